// What a picture of an opener adds to a board.

import { InputError } from '../../../core/errors';
import { type Location, PIECE_TYPES, type PieceType } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import { modernRules } from '../engine/rules/modern';
import type { RuleSet } from '../engine/rules/RuleSet';
import { toBitboard } from '../movegen/Bitboard';
import { getMoveGenerator } from '../movegen/MoveGenerator';
import { PIECE_SHAPES } from '../movegen/PieceShape';
import {
  type PackedPlacement,
  type Placement,
  toPackedPlacement,
  unpackPlacement,
} from '../movegen/placement';
import { type Picture, TWINS } from './Opener';

/** The rules for which opener diagrams are drawn. */
export const OPENER_RULES: RuleSet = modernRules;
/** One for each bag of the longest opener. */
const MOST_OF_A_KIND = 7;

/** Every place where a new piece can lock, once for each spin with which it can. */
export function placesFor(kind: PieceType, rows: Picture): PackedPlacement[] {
  return getMoveGenerator(OPENER_RULES).findPlacementsFromSpawn(toBitboard(rows), kind);
}

function cellsOf(picture: Picture): (Location & { readonly mark: string })[] {
  return picture
    .flatMap((line, index) =>
      [...line].map((mark, col) => ({ row: Grid.HEIGHT - picture.length + index, col, mark })),
    )
    .filter(({ mark }) => mark !== '.');
}

/** With its full rows still there. */
export function withPieces(board: Picture, pieces: readonly Placement[]): Picture {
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

/** Removes what floats: each group of touching cells that neither stands on the floor nor has a cell of `board`. */
export function withoutInsets(picture: Picture, board: Picture): Picture {
  const [drawn, before, kept] = [new Grid(picture), new Grid(board), new Grid()];
  const keep = (row: number, col: number): void => {
    const cell = drawn.get(row, col);
    if (!cell || kept.get(row, col)) return;
    kept.set(row, col, cell);
    keep(row - 1, col);
    keep(row + 1, col);
    keep(row, col - 1);
    keep(row, col + 1);
  };
  for (const { row, col } of cellsOf(picture))
    if (row === Grid.HEIGHT - 1 || before.get(row, col)) keep(row, col);
  return kept.snapshot();
}

/** A piece may be drawn in two parts, around a row that is cleared before it comes. */
export function piecesAdded(picture: Picture, board: Picture): Placement[] {
  return PIECE_TYPES.flatMap((kind) => {
    const groups = piecesIn(kind, cellsAdded(kind, picture, board), picture);
    if (!groups) throw new InputError(`the ${kind} cells do not make whole ${kind} pieces`);
    return groups.map((cells) => ({ kind, cells, spin: 'none' as const }));
  });
}

/** Corrects pieces that have their mirror's colour, as when a diagram was flipped by hand. */
export function withTwinsCorrected(picture: Picture, board: Picture): Picture {
  const corrected = PIECE_TYPES.flatMap((kind) => {
    const [twin, cells] = [TWINS[kind], cellsAdded(kind, picture, board)];
    const isTwin = twin && !piecesIn(kind, cells, picture) && piecesIn(twin, cells, picture);
    return isTwin ? [{ kind: twin, cells, spin: 'none' as const }] : [];
  });
  return withPieces(picture, corrected);
}

function cellsAdded(kind: PieceType, picture: Picture, board: Picture): Location[] {
  const grid = new Grid(board);
  return cellsOf(picture)
    .filter(({ row, col, mark }) => mark === kind && grid.isFree(row, col))
    .map(({ row, col }) => ({ row, col }));
}

/** Cuts some cells of a picture into whole pieces of one kind, if that can be done. */
function piecesIn(kind: PieceType, cells: Location[], picture: Picture): Location[][] | undefined {
  if (cells.length === 4) return isShape(kind, closedUp(cells)) ? [cells] : undefined;
  // The search is slow to fail on a large block of one colour, which no opener has.
  if (cells.length % 4 !== 0 || cells.length > 4 * MOST_OF_A_KIND) return undefined;
  return tiling(kind, cells, new Grid(picture).clearFullRows());
}

/** The T-spin that clears most rows, if any clears one. */
export function bestSpinOn(board: Picture): Placement | undefined {
  const lines = (landing: Placement): number => fullRowsIn(withPieces(board, [landing]));
  const spins = placesFor('T', board).map(unpackPlacement);
  return spins
    .filter((landing) => landing.spin === 'full' && lines(landing) > 0)
    .sort((a, b) => lines(b) - lines(a))
    .at(0);
}

function isShape(kind: PieceType, cells: readonly Location[]): boolean {
  const bottom = Math.max(...cells.map(({ row }) => row));
  const onFloor = cells.map(({ row, col }) => ({ row: row - bottom + Grid.HEIGHT - 1, col }));
  return toPackedPlacement({ kind, cells: onFloor, spin: 'none' }) !== undefined;
}

function closedUp(cells: readonly Location[]): Location[] {
  const rows = [...new Set(cells.map(({ row }) => row))];
  return cells.map(({ row, col }) => ({ row: rows.indexOf(row), col }));
}

/** Cuts cells, given in reading order, into pieces of one kind. Pieces that skip no full row are tried first. */
function tiling(
  kind: PieceType,
  cells: readonly Location[],
  fullRows: readonly number[],
): Location[][] | undefined {
  if (cells.length === 0) return [];
  const [first] = cells;
  for (const rows of rowsFrom(first.row, 4, fullRows)) {
    for (const form of PIECE_SHAPES.filter(
      ({ id, canonicalId, kind: own }) => own === kind && id === canonicalId,
    )) {
      const [head] = form.cells.toSorted((a, b) => b.y - a.y || a.x - b.x);
      if (rows.length !== head.y + 1) continue;
      const piece = cells.filter(({ row, col }) =>
        form.cells.some(({ x, y }) => row === rows[head.y - y] && col === first.col + x - head.x),
      );
      const others = cells.filter((cell) => !piece.includes(cell));
      const rest = piece.length === 4 && tiling(kind, others, fullRows);
      if (rest) return [piece, ...rest];
    }
  }
  return undefined;
}

/** Each list of at most `most` rows, from `top` down, that would be neighbours if some full rows were cleared. */
function rowsFrom(top: number, most: number, fullRows: readonly number[]): number[][] {
  const lists = [[top]];
  for (let next = top + 1; most > 1; next++) {
    lists.push(...rowsFrom(next, most - 1, fullRows).map((rows) => [top, ...rows]));
    if (!fullRows.includes(next)) break;
  }
  const gaps = (rows: readonly number[]): number => rows[rows.length - 1] - top + 1 - rows.length;
  return lists.sort((a, b) => gaps(a) - gaps(b));
}
