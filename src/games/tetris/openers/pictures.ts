// Operations on opener pictures, mainly to work out which pieces a picture adds to a board.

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
import { MIRROR_PIECES, type OpenerPicture } from './Opener';

/** The rule set by which opener diagrams are read and checked. An opener may be practised under another. */
export const OPENER_RULES: RuleSet = modernRules;
/** One piece for each bag of the longest opener. */
const MAX_PIECES_PER_TYPE = 7;

/** Returns every placement that a new piece can reach, once for each spin type with which it can lock there. */
export function findOpenerPlacements(
  kind: PieceType,
  rows: OpenerPicture,
  rules: RuleSet = OPENER_RULES,
): PackedPlacement[] {
  return getMoveGenerator(rules).findPlacementsFromSpawn(toBitboard(rows), kind);
}

function getFilledCells(picture: OpenerPicture): (Location & { readonly mark: string })[] {
  return picture
    .flatMap((line, index) =>
      [...line].map((mark, col) => ({ row: Grid.HEIGHT - picture.length + index, col, mark })),
    )
    .filter(({ mark }) => mark !== '.');
}

/** Returns the board with the pieces added. Full rows are not cleared. */
export function addPiecesToPicture(board: OpenerPicture, pieces: readonly Placement[]): OpenerPicture {
  return pieces.reduce((grid, piece) => grid.place(piece), new Grid(board)).snapshot();
}

export function removeFullRows(picture: OpenerPicture): OpenerPicture {
  return picture.filter((row) => row.includes('.'));
}

export function countFullRows(picture: OpenerPicture): number {
  return picture.length - removeFullRows(picture).length;
}

/**
 * Returns whether `picture` contains all of `board`, in grey or in the original colours, and has no other grey cells.
 */
export function continuesBoard(picture: OpenerPicture, board: OpenerPicture): boolean {
  const [before, after] = [new Grid(board), new Grid(picture)];
  return (
    getFilledCells(board).every(({ row, col, mark }) => [mark, '#'].includes(after.line(row)[col])) &&
    getFilledCells(picture).every(({ row, col, mark }) => mark !== '#' || !before.isFree(row, col))
  );
}

/**
 * Removes floating insets: each group of connected cells that neither touches the floor nor includes a cell of
 * `board`.
 */
export function removeInsets(picture: OpenerPicture, board: OpenerPicture): OpenerPicture {
  const [drawn, before, kept] = [new Grid(picture), new Grid(board), new Grid()];
  const keepConnected = (row: number, col: number): void => {
    const cell = drawn.get(row, col);
    if (!cell || kept.get(row, col)) return;
    kept.set(row, col, cell);
    keepConnected(row - 1, col);
    keepConnected(row + 1, col);
    keepConnected(row, col - 1);
    keepConnected(row, col + 1);
  };
  for (const { row, col } of getFilledCells(picture))
    if (row === Grid.HEIGHT - 1 || before.get(row, col)) keepConnected(row, col);
  return kept.snapshot();
}

/**
 * Returns the pieces that `picture` adds to `board`. Throws an `InputError` if the new cells do not form whole
 * pieces.
 * A piece may be drawn in two parts, around a row that is cleared before the piece is placed.
 */
export function getAddedPieces(picture: OpenerPicture, board: OpenerPicture): Placement[] {
  return PIECE_TYPES.flatMap((kind) => {
    const groups = splitIntoPieces(kind, getAddedCells(kind, picture, board), picture);
    if (!groups) throw new InputError(`the ${kind} cells do not make whole ${kind} pieces`);
    return groups.map((cells) => ({ kind, cells, spin: 'none' as const }));
  });
}

/**
 * Recolours pieces that are drawn in the colour of their mirror image, as happens when a diagram is flipped by hand.
 */
export function correctMirroredColours(picture: OpenerPicture, board: OpenerPicture): OpenerPicture {
  const corrected = PIECE_TYPES.flatMap((kind) => {
    const [mirrorType, cells] = [MIRROR_PIECES[kind], getAddedCells(kind, picture, board)];
    const isMirrorColoured =
      mirrorType && !splitIntoPieces(kind, cells, picture) && splitIntoPieces(mirrorType, cells, picture);
    return isMirrorColoured ? [{ kind: mirrorType, cells, spin: 'none' as const }] : [];
  });
  return addPiecesToPicture(picture, corrected);
}

function getAddedCells(kind: PieceType, picture: OpenerPicture, board: OpenerPicture): Location[] {
  const grid = new Grid(board);
  return getFilledCells(picture)
    .filter(({ row, col, mark }) => mark === kind && grid.isFree(row, col))
    .map(({ row, col }) => ({ row, col }));
}

/** Splits cells of a picture into whole pieces of one type. Returns undefined if that is impossible. */
function splitIntoPieces(
  kind: PieceType,
  cells: Location[],
  picture: OpenerPicture,
): Location[][] | undefined {
  if (cells.length === 4) return isShape(kind, removeRowGaps(cells)) ? [cells] : undefined;
  // The search takes long to fail on a large block of one colour, and no opener has such a block.
  if (cells.length % 4 !== 0 || cells.length > 4 * MAX_PIECES_PER_TYPE) return undefined;
  return findTiling(kind, cells, new Grid(picture).clearFullRows());
}

/** Returns the T-spin that clears the most rows, or undefined if none clears a row. */
export function findBestSpin(board: OpenerPicture): Placement | undefined {
  const countLines = (placement: Placement): number => countFullRows(addPiecesToPicture(board, [placement]));
  const spins = findOpenerPlacements('T', board).map(unpackPlacement);
  return spins
    .filter((placement) => placement.spin === 'full' && countLines(placement) > 0)
    .sort((a, b) => countLines(b) - countLines(a))
    .at(0);
}

function isShape(kind: PieceType, cells: readonly Location[]): boolean {
  const bottom = Math.max(...cells.map(({ row }) => row));
  const onFloor = cells.map(({ row, col }) => ({ row: row - bottom + Grid.HEIGHT - 1, col }));
  return toPackedPlacement({ kind, cells: onFloor, spin: 'none' }) !== undefined;
}

function removeRowGaps(cells: readonly Location[]): Location[] {
  const rows = [...new Set(cells.map(({ row }) => row))];
  return cells.map(({ row, col }) => ({ row: rows.indexOf(row), col }));
}

/** Splits cells, given in reading order, into pieces of one type. Pieces that skip no full row are tried first. */
function findTiling(
  kind: PieceType,
  cells: readonly Location[],
  fullRows: readonly number[],
): Location[][] | undefined {
  if (cells.length === 0) return [];
  const [first] = cells;
  for (const rows of getRowSequences(first.row, 4, fullRows)) {
    for (const shape of PIECE_SHAPES.filter(
      ({ id, canonicalId, kind: shapeKind }) => shapeKind === kind && id === canonicalId,
    )) {
      const [head] = shape.cells.toSorted((a, b) => b.y - a.y || a.x - b.x);
      if (rows.length !== head.y + 1) continue;
      const piece = cells.filter(({ row, col }) =>
        shape.cells.some(({ x, y }) => row === rows[head.y - y] && col === first.col + x - head.x),
      );
      const others = cells.filter((cell) => !piece.includes(cell));
      const rest = piece.length === 4 && findTiling(kind, others, fullRows);
      if (rest) return [piece, ...rest];
    }
  }
  return undefined;
}

/**
 * Returns every list of up to `maxRows` rows, from `top` down, that would be adjacent if some full rows were cleared.
 */
function getRowSequences(top: number, maxRows: number, fullRows: readonly number[]): number[][] {
  const lists = [[top]];
  for (let next = top + 1; maxRows > 1; next++) {
    lists.push(...getRowSequences(next, maxRows - 1, fullRows).map((rows) => [top, ...rows]));
    if (!fullRows.includes(next)) break;
  }
  const countGaps = (rows: readonly number[]): number => rows[rows.length - 1] - top + 1 - rows.length;
  return lists.sort((a, b) => countGaps(a) - countGaps(b));
}
