import { MenuView } from '../app/menu/MenuView';
import type { InitialView, Services } from '../command/Command';
import { printWarning } from '../command/output';
import { GAMES } from '../games';
import { ProcessGuard, waitForForeground } from '../terminal/ProcessGuard';
import { Terminal } from '../terminal/Terminal';
import { App } from '../ui/App';
import { Dialog } from '../ui/widgets/Dialog';

/** Shows the menu, with the command's view on top of it, and reports any problems with the user's files. */
export function showFirstScreen(app: App, initialView?: InitialView): void {
  app.start(new MenuView(app, GAMES), initialView?.(app));
  const { problems, file } = app.settings;
  const warnings = [...app.conflictCopies, ...problems];
  if (warnings.length === 1) app.notify(warnings[0], 'warning');
  else if (app.conflictCopies.length > 0) app.open(new Dialog(app, 'Check your files', warnings));
  else if (problems.length > 0) app.open(new Dialog(app, 'Check your settings file', [file, ...problems]));
}

/** Takes over the terminal, and runs the full-screen app. */
export function runFullScreen(services: Services, initialView?: InitialView): void {
  const { stdin: input, stdout: output, env } = process;
  // In the background, these two calls stop the process. They come before the guard, whose handlers would keep a
  // signal from ending a stopped process.
  waitForForeground();
  input.setRawMode(true);
  // The guard comes before the screen is touched, so that a signal during start-up waits until the terminal can be
  // restored.
  const guard = new ProcessGuard(() => ({ app, terminal }), printWarning);
  const terminal = new Terminal({ input, output, env }, services.clock);
  const app: App = new App({
    ...services,
    terminal,
    quit: (exitMessage) => guard.exit(exitMessage?.line, exitMessage?.code),
    suspend: guard.suspend,
  });
  try {
    showFirstScreen(app, initialView);
    if (services.warnings?.length) app.notify(services.warnings.join(' '), 'warning');
  } catch (error) {
    guard.fail(error);
  }
}
