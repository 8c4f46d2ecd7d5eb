import type { MovePlan } from '../src/games/tetris/bot/Bot';
import { createMovePlan, getRootMoves } from '../src/games/tetris/bot/search/RootMove';
import { Grid } from '../src/games/tetris/engine/Grid';
import { clearFullRows, countBits, getMaskHeight, toBitboard } from '../src/games/tetris/movegen/Bitboard';
import type { GameState } from '../src/games/tetris/movegen/GameState';
import { getShape, getY, type PackedPlacement, placePiece } from '../src/games/tetris/movegen/placement';

const WALL = (1 << Grid.HEIGHT) - 1;

/**
 * Chooses a move as the baseline bot does: by Pierre Dellacherie's six features and weights, one piece at a time,
 * without hold.
 */
export function dellacherie(state: GameState): MovePlan | undefined {
  const openings = getRootMoves({ ...state, canHold: false });
  const scores = openings.map(({ placement }) => evaluate(state, placement));
  const best = openings[scores.indexOf(Math.max(...scores))];
  return best && createMovePlan(state, best, openings.length);
}

function evaluate(state: GameState, placement: PackedPlacement): number {
  const board = toBitboard(state.board);
  placePiece(board, placement);
  const cleared = clearFullRows(board);
  const heights = getShape(placement).cells.map(({ y }) => getY(placement) + y);
  const landingHeight = (Math.min(...heights) + Math.max(...heights)) / 2;
  const erodedCells = countBits(cleared) * heights.filter((y) => (cleared >> y) & 1).length;

  const columns = [WALL, ...board, WALL];
  let rowTransitions = countBits(board[Grid.WIDTH - 1] ^ WALL);
  let columnTransitions = 0;
  let holes = 0;
  let wells = 0;
  for (let x = 1; x <= Grid.WIDTH; x++) {
    const column = columns[x];
    rowTransitions += countBits(column ^ columns[x - 1]);
    columnTransitions += countBits(column ^ ((column << 1) | 1));
    holes += getMaskHeight(column) - countBits(column);
    // A well n cells deep counts 1 + 2 + ... + n.
    for (let well = ~column & columns[x - 1] & columns[x + 1]; well !== 0; well &= well >> 1)
      wells += countBits(well);
  }
  return erodedCells - landingHeight - rowTransitions - columnTransitions - 4 * holes - wells;
}
