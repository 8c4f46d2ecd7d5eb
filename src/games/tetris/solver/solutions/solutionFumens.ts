import { formatInteger } from '../../../../text/format';
import { toFumenLink, writeFumen } from '../../boards/writeFumen';
import { toGreyBoard } from '../../engine/Grid';
import type { ClearProblem } from '../ClearProblem';
import { formatQueueShare } from '../shares';
import { getSolutionMoves, type Solution } from './findSolutions';
import { drawTiles } from './tiles';

/** Returns a solution as a fumen with a page for each piece, in an order that one of its queues can play. */
export function writeSolutionFumen(
  problem: ClearProblem,
  solution: Solution,
  queues: readonly string[],
): string {
  const moves = getSolutionMoves(problem, solution, queues);
  return writeFumen(
    moves.map((played, index) => ({ board: index === 0 ? problem.board : undefined, played })),
  );
}

/** Returns the link to a fumen that has a page for each solution, with its share of `total` queues. */
export function writeSolutionsLink(
  { board }: ClearProblem,
  solutions: readonly Solution[],
  total: number,
): string {
  const pages = solutions.map(({ tiles, queueCount }) => ({
    board: drawTiles(toGreyBoard(board), tiles),
    comment: `${formatQueueShare(queueCount, total)} (${formatInteger(queueCount)} of ${formatInteger(total)})`,
  }));
  return toFumenLink(writeFumen(pages));
}
