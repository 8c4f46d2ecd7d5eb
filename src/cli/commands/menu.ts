import { requireFullScreen } from '../../command/Command';
import type { Flags } from '../../command/Flags';
import { runFullScreen } from '../fullScreen';
import { basicsFor } from '../services';

export function run(flags: Flags): void {
  const basics = basicsFor(flags);
  requireFullScreen('The menu', 'Without one, try lcr-tui lcr --plain or lcr-tui --help.');
  runFullScreen(basics);
}
