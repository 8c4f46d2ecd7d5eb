import type { CliCommand } from '../../command/Command';
import type { Flags } from '../../command/Flags';
import { reviewCommand } from '../../games/tetris/review/command';
import { isTetrioFile } from '../../games/tetris/tetrio/commands/isTetrioFile';

/** Returns the `lcr-tui review` command that suits the file. */
export function loadReviewCommand(flags: Flags): CliCommand {
  if (!isTetrioFile(flags.getText('file') ?? '')) return reviewCommand;
  return (
    require('../../games/tetris/imports/commands/review') as typeof import('../../games/tetris/imports/commands/review')
  ).tetrioReviewCommand;
}
