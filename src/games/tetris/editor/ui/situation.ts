import type { EditCommand } from '../../engine/commands';
import type { Game } from '../../engine/Game';
import { Grid } from '../../engine/Grid';
import type { ClearQuery } from '../../solver/findClear';

/** With the piece in play, enough for four rows and a hold. */
const FORESIGHT = 10;

/** A position in the sandbox. */
export interface Situation extends ClearQuery {
  /** How many pieces of the queue the player can see. */
  readonly seen: number;
}

/** A game as it is, or as it would be after an edit. */
export function situationOf(game: Game, edit?: EditCommand): Situation {
  const grid = new Grid(edit?.board ?? game.grid.snapshot());
  grid.clearFullRows();
  const inPlay = game.piece ? [game.piece.kind] : [];
  return {
    rules: game.rules,
    board: grid.snapshot(),
    held: (edit ?? game).held,
    isHoldUsed: !edit && !game.canHold,
    queue: edit?.queue ?? [...inPlay, ...game.foresee(FORESIGHT)],
    seen: edit?.queue?.length ?? inPlay.length + game.knownQueue.length,
  };
}
