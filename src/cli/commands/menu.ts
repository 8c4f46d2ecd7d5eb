import { type CliCommand, requireFullScreen } from '../../command/Command';
import type { Flags } from '../../command/Flags';
import { runFullScreen } from '../fullScreen';
import { basicsFor } from '../services';

/** `lcr-tui`. */
export const menuCommand: CliCommand = { run };

function run(flags: Flags): void {
  const services = basicsFor(flags);
  requireFullScreen('The menu', 'Without one, try lcr-tui lcr --plain or lcr-tui --help.');
  runFullScreen(services);
}
