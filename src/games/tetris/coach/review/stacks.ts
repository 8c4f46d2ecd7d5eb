// Cells of the stack, as a game goes on.

import { hasCell, type Location, STEPS } from '../../engine/geometry';
import { Grid } from '../../engine/Grid';
import type { PlayedPiece } from '../playedPieces';

/** Empty, with a block somewhere above it. */
export function isHole({ row, col }: Location, stack: Grid): boolean {
  if (!stack.isFree(row, col)) return false;
  for (let above = Grid.HEIGHT - stack.stackHeight; above < row; above++)
    if (!stack.isFree(above, col)) return true;
  return false;
}

/** The cells that a piece put under a roof or walled in; or, if there are none, the holes that it buried deeper. */
export function coveredBy(piece: PlayedPiece): Location[] {
  const [before, after] = [new Grid(piece.sight.board), stackWith(piece)];
  const sky = Grid.HEIGHT - after.stackHeight - 1;
  const stillOpen = openCells(after, sky);
  const covered = openCells(before, sky).filter(
    (cell) => isHole(cell, after) && !(isHole(cell, before) && hasCell(stillOpen, cell)),
  );
  if (covered.length > 0) return covered;
  return piece.played.cells.flatMap(({ row, col }) =>
    Array.from({ length: Grid.HEIGHT - row }, (_, down) => ({ row: row + down, col }))
      .filter((cell) => isHole(cell, after))
      .slice(0, 1),
  );
}

/** Once the piece has locked, and its rows are cleared. */
export function stackAfter(piece: PlayedPiece): Grid {
  const stack = stackWith(piece);
  stack.clearFullRows();
  return stack;
}

export function afterClear(cells: readonly Location[], rows: readonly number[]): Location[] {
  return cells
    .filter(({ row }) => !rows.includes(row))
    .map(({ row, col }) => ({ row: row + rows.filter((cleared) => cleared > row).length, col }));
}

/** The rows of garbage that came between two pieces, if the second was played on the stack that the first left. */
export function rowsRisen(piece: PlayedPiece, next: PlayedPiece): number | undefined {
  const left = stackAfter(piece).snapshot();
  const { board } = next.sight;
  const isSame = !piece.sequel && left.every((line, at) => line === board[at]);
  return isSame ? board.length - left.length : undefined;
}

function stackWith({ sight, played }: PlayedPiece): Grid {
  return new Grid(sight.board).place(played);
}

/** Those that a path of empty cells joins to the row `sky`. */
function openCells(stack: Grid, sky: number): Location[] {
  const open = [{ row: sky, col: 0 }];
  for (const { row, col } of open) {
    for (const [rows, cols] of [...Object.values(STEPS), [-1, 0]]) {
      const cell = { row: row + rows, col: col + cols };
      if (cell.row >= sky && stack.isFree(cell.row, cell.col) && !hasCell(open, cell)) open.push(cell);
    }
  }
  return open;
}
