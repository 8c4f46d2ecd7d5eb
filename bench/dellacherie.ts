import { openingsOf, planFor } from '../src/games/tetris/bot/search/openings';
import type { Plan } from '../src/games/tetris/bot/types';
import { Grid } from '../src/games/tetris/engine/Grid';
import { boardOf, clearFullRows, countOf, heightOf } from '../src/games/tetris/movegen/board';
import { formOf, type PackedPlacement, stamp, yOf } from '../src/games/tetris/movegen/placement';
import type { GameState } from '../src/games/tetris/movegen/sight';

const WALL = (1 << Grid.HEIGHT) - 1;

/** The baseline: Pierre Dellacherie's six features and weights, one piece at a time, without hold. */
export function dellacherie(sight: GameState): Plan | undefined {
  const openings = openingsOf({ ...sight, canHold: false });
  const scores = openings.map(({ placement }) => scoreOf(sight, placement));
  const best = openings[scores.indexOf(Math.max(...scores))];
  return best && planFor(sight, best, openings.length);
}

function scoreOf(sight: GameState, placement: PackedPlacement): number {
  const board = boardOf(sight.board);
  stamp(board, placement);
  const cleared = clearFullRows(board);
  const heights = formOf(placement).cells.map(({ y }) => yOf(placement) + y);
  const landingHeight = (Math.min(...heights) + Math.max(...heights)) / 2;
  const erodedCells = countOf(cleared) * heights.filter((y) => (cleared >> y) & 1).length;

  const columns = [WALL, ...board, WALL];
  let rowTransitions = countOf(board[Grid.WIDTH - 1] ^ WALL);
  let columnTransitions = 0;
  let holes = 0;
  let wells = 0;
  for (let x = 1; x <= Grid.WIDTH; x++) {
    const column = columns[x];
    rowTransitions += countOf(column ^ columns[x - 1]);
    columnTransitions += countOf(column ^ ((column << 1) | 1));
    holes += heightOf(column) - countOf(column);
    // A well n cells deep counts 1 + 2 + ... + n.
    for (let well = ~column & columns[x - 1] & columns[x + 1]; well !== 0; well &= well >> 1)
      wells += countOf(well);
  }
  return erodedCells - landingHeight - rowTransitions - columnTransitions - 4 * holes - wells;
}
