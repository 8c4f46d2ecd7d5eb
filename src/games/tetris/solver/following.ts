// Showing a perfect clear to a player who is making it.

import { Grid } from '../engine/Grid';
import type { Placement } from '../movegen/placement';
import { type ClearQuestion, type ClearStep, holdsFor, type PerfectClear } from './findClear';

/** What is left of a clear, if the position is on its way and has the pieces to finish it. */
export function restOf({ lines, steps }: PerfectClear, position: ClearQuestion): PerfectClear | undefined {
  const reached = steps.findIndex(({ board }) => String(board) === String(position.board));
  if (reached < 0) return undefined;
  const rest = steps.slice(reached);
  const holds = holdsFor(
    rest.map(({ played }) => played.kind),
    position,
  );
  return (
    holds && {
      verdict: 'found',
      lines: lines - steps.slice(0, reached).flatMap(rowsFilledBy).length,
      steps: rest.map((step, index) => ({ ...step, hold: holds[index] })),
    }
  );
}

/** Every piece where it lies on the first board. One that comes after a clear may be in two parts. */
export function overlayOf(steps: readonly ClearStep[]): Placement[] {
  // For each row of the board as it is by then, the row that it was at first.
  let origins = Array.from({ length: Grid.HEIGHT }, (_, row) => row);
  return steps.map((step) => {
    const cells = step.played.cells.map(({ row, col }) => ({ row: origins[row], col }));
    const filled = rowsFilledBy(step);
    origins = [...filled.map(() => -1), ...origins.filter((_, row) => !filled.includes(row))];
    return { ...step.played, cells };
  });
}

function rowsFilledBy({ board, played }: ClearStep): number[] {
  return new Grid(board).place(played).clearFullRows();
}
