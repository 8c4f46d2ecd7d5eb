// What a picture of an opener adds to a board.

import { InputError } from '../../../../core/errors';
import { boardOf } from '../../bot/moves/board';
import { FORMS } from '../../bot/moves/forms';
import { MoveFinder } from '../../bot/moves/MoveFinder';
import { landingOf, type Placement, placementOfLanding } from '../../bot/moves/placement';
import type { Landing } from '../../bot/types';
import { type Kind, KINDS, type Location } from '../../engine/geometry';
import { Grid } from '../../engine/Grid';
import type { Picture } from './Opener';

const finder = new MoveFinder();

/** Every place where a new piece can lock, once for each spin with which it can. */
export function placesFor(kind: Kind, rows: Picture): Placement[] {
  return finder.findFor(boardOf(rows), kind);
}

function cellsOf(picture: Picture): (Location & { readonly mark: string })[] {
  return picture
    .flatMap((line, index) =>
      [...line].map((mark, col) => ({ row: Grid.HEIGHT - picture.length + index, col, mark })),
    )
    .filter(({ mark }) => mark !== '.');
}

/** With its full rows still there. */
export function withPieces(board: Picture, pieces: readonly Landing[]): Picture {
  return pieces.reduce((grid, piece) => grid.place(piece), new Grid(board)).snapshot();
}

export function cleared(picture: Picture): Picture {
  return picture.filter((row) => row.includes('.'));
}

export function fullRowsIn(picture: Picture): number {
  return picture.length - cleared(picture).length;
}

/** Whether `picture` has all of `board`, in grey or in its own colours, and nothing else in grey. */
export function continues(picture: Picture, board: Picture): boolean {
  const [before, after] = [new Grid(board), new Grid(picture)];
  return (
    cellsOf(board).every(({ row, col, mark }) => [mark, '#'].includes(after.line(row)[col])) &&
    cellsOf(picture).every(({ row, col, mark }) => mark !== '#' || !before.isFree(row, col))
  );
}

/** A piece may be drawn in two parts, around a row that is cleared before it comes. */
export function piecesAdded(picture: Picture, board: Picture): Landing[] {
  const grid = new Grid(board);
  const added = cellsOf(picture).filter(({ row, col }) => grid.isFree(row, col));
  return KINDS.flatMap((kind) => {
    const cells = added.filter(({ mark }) => mark === kind).map(({ row, col }) => ({ row, col }));
    const groups = cells.length === 4 ? [cells] : tiling(kind, cells);
    if (!groups?.every((group) => isShape(kind, closedUp(group))))
      throw new InputError(`its ${kind} cells do not make whole ${kind} pieces`);
    return groups.map((group) => ({ kind, cells: group, spin: 'none' as const }));
  });
}

/** The T-spin that clears most rows, if any clears one. */
export function bestSpinOn(board: Picture): Landing | undefined {
  const lines = (landing: Landing): number => fullRowsIn(withPieces(board, [landing]));
  const spins = placesFor('T', board).map(landingOf);
  return spins
    .filter((landing) => landing.spin === 'full' && lines(landing) > 0)
    .sort((a, b) => lines(b) - lines(a))
    .at(0);
}

function isShape(kind: Kind, cells: readonly Location[]): boolean {
  const bottom = Math.max(...cells.map(({ row }) => row));
  const onFloor = cells.map(({ row, col }) => ({ row: row - bottom + Grid.HEIGHT - 1, col }));
  return placementOfLanding({ kind, cells: onFloor, spin: 'none' }) !== undefined;
}

function closedUp(cells: readonly Location[]): Location[] {
  const rows = [...new Set(cells.map(({ row }) => row))];
  return cells.map(({ row, col }) => ({ row: rows.indexOf(row), col }));
}

/** Cuts cells, given in reading order, into pieces of one kind. */
function tiling(kind: Kind, cells: readonly Location[]): Location[][] | undefined {
  if (cells.length === 0) return [];
  const [first] = cells;
  for (const form of FORMS.filter(({ id, twin, kind: own }) => own === kind && id === twin)) {
    const [head] = form.cells.toSorted((a, b) => b.y - a.y || a.x - b.x);
    const piece = cells.filter(({ row, col }) =>
      form.cells.some(({ x, y }) => row === first.row + head.y - y && col === first.col + x - head.x),
    );
    const rest =
      piece.length === 4 &&
      tiling(
        kind,
        cells.filter((cell) => !piece.includes(cell)),
      );
    if (rest) return [piece, ...rest];
  }
  return undefined;
}
