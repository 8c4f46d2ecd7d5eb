import { type CliCommand, requireFullScreen } from '../../command/Command';
import type { Flags } from '../../command/Flags';
import { runFullScreen } from '../fullScreen';
import { createServices } from '../program';

/** The command `lcr-tui`, which opens the menu. */
export const menuCommand: CliCommand = { run };

function run(flags: Flags): void {
  const services = createServices(flags);
  requireFullScreen('The menu', 'Without one, try lcr-tui lcr --plain or lcr-tui --help.');
  runFullScreen(services);
}
