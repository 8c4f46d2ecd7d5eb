import { MenuView } from '../app/menu/MenuView';
import { InitialView, type Services } from '../command/Command';
import { warn } from '../command/output';
import { GAMES } from '../games';
import { awaitForeground, ProcessGuard } from '../terminal/ProcessGuard';
import { Terminal } from '../terminal/Terminal';
import { App } from '../ui/App';
import { Dialog } from '../ui/widgets/Dialog';

/** Puts the menu on the app, and over it the view that the command asked for. */
export function showFirstScreen(app: App, opening?: InitialView): void {
  app.start(new MenuView(app, GAMES), opening?.(app));
  const { problems, file } = app.settings;
  const warnings = [...app.conflictCopies, ...problems];
  if (warnings.length === 1) app.notify(warnings[0], 'warning');
  else if (app.conflictCopies.length > 0) app.open(new Dialog(app, 'Check your files', warnings));
  else if (problems.length > 0) app.open(new Dialog(app, 'Check your settings file', [file, ...problems]));
}

export function runFullScreen(services: Services, opening?: InitialView): void {
  const { stdin: input, stdout: output, env } = process;
  // In the background these stop the process, which a signal can end only while it has no guard.
  awaitForeground();
  input.setRawMode(true);
  // Before the screen is touched, so that a signal during start-up waits until it can be given back.
  const guard = new ProcessGuard(() => ({ tenant: app, terminal }), warn);
  const terminal = new Terminal({ input, output, env }, services.clock);
  const app: App = new App({
    ...services,
    terminal,
    quit: (parting) => guard.exit(parting?.line, parting?.code),
    suspend: guard.suspend,
  });
  try {
    showFirstScreen(app, opening);
    if (services.warnings?.length) app.notify(services.warnings.join(' '), 'warning');
  } catch (error) {
    guard.fail(error);
  }
}
