import { causeOf } from '../../../core/errors';
import type { Shell, View } from '../../../ui/View';
import type { MatchSetup } from '../model/Match';
import type { Setup } from '../model/setup';
import type { TetrisReplay } from '../placements';

/** The ways from one Tetris screen to another, so that the screens need not import each other. */
export interface Routes {
  solo(setup: Setup): View;
  versus(setup: MatchSetup): View;
  replay(replay: TetrisReplay): View;
  review(replay: TetrisReplay): View;
}

/** A fault in the bot's thread is reported, and the game goes on. */
export function botTrouble(shell: Shell): (error: unknown) => void {
  return (error) => shell.notify(`The computer player stopped: ${causeOf(error)}`, 'warning');
}
