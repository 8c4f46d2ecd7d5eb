import type { EditCommand } from '../../engine/commands';
import type { Game } from '../../engine/Game';
import { Grid } from '../../engine/Grid';
import type { ClearQuery } from '../../solver/findClear';

/** Together with the piece in play, this is enough to fill four rows and leave one piece in hold. */
const LOOKAHEAD_PIECES = 10;

/** A position in the sandbox, in the form that the perfect-clear solver takes. */
export interface SandboxPosition extends ClearQuery {
  /** The number of pieces in the queue that the player can see. */
  readonly visibleCount: number;
}

/** Returns a game's current position, or the position that it would have after `edit`. */
export function getSandboxPosition(game: Game, edit?: EditCommand): SandboxPosition {
  const grid = new Grid(edit?.board ?? game.grid.snapshot());
  grid.clearFullRows();
  const inPlay = game.piece ? [game.piece.kind] : [];
  return {
    rules: game.rules,
    board: grid.snapshot(),
    held: (edit ?? game).held,
    isHoldUsed: !edit && !game.canHold,
    queue: edit?.queue ?? [...inPlay, ...game.foresee(LOOKAHEAD_PIECES)],
    visibleCount: edit?.queue?.length ?? inPlay.length + game.knownQueue.length,
  };
}
