import { MenuView } from '../app/menu/MenuView';
import { warn } from '../command/output';
import { InputError } from '../core/errors';
import { GAMES } from '../games';
import { hasFullScreen } from '../terminal/abilities';
import { awaitForeground, ProcessGuard } from '../terminal/ProcessGuard';
import { Terminal } from '../terminal/Terminal';
import { App } from '../ui/App';
import type { Shell, View } from '../ui/View';
import { Dialog } from '../ui/widgets/Dialog';
import type { Basics } from './services';

export type Opening = (shell: Shell) => View;

/** `cure` says what works without one. */
export function requireFullScreen(what: string, cure: string = 'Run it in one, without a pipe.'): void {
  if (!hasFullScreen()) throw new InputError(`${what} needs a full-screen terminal. ${cure}`);
}

/** Puts the menu on the app, and over it the view that the command asked for. */
export function showFirstScreen(app: App, opening?: Opening): void {
  app.start(new MenuView(app, GAMES), opening?.(app));
  const { problems, file } = app.settings;
  const warnings = [...app.conflictCopies, ...problems];
  if (warnings.length === 1) app.notify(warnings[0], 'warning');
  else if (app.conflictCopies.length > 0) app.open(new Dialog(app, 'Check your files', warnings));
  else if (problems.length > 0) app.open(new Dialog(app, 'Check your settings file', [file, ...problems]));
}

export function runFullScreen(basics: Basics, opening?: Opening): void {
  const { stdin: input, stdout: output, env } = process;
  // In the background these stop the process, which a signal can end only while it has no guard.
  awaitForeground();
  input.setRawMode(true);
  // Before the screen is touched, so that a signal during start-up waits until it can be given back.
  const guard = new ProcessGuard(() => ({ tenant: app, terminal }), warn);
  const terminal = new Terminal({ input, output, env }, basics.clock);
  const app: App = new App({
    ...basics,
    terminal,
    quit: (parting) => guard.exit(parting?.line, parting?.code),
    suspend: guard.suspend,
  });
  try {
    showFirstScreen(app, opening);
    if (basics.warnings?.length) app.notify(basics.warnings.join(' '), 'warning');
  } catch (error) {
    guard.fail(error);
  }
}
