// A space is the cells that a perfect clear has still to fill. It is two integers, for the left and the right five
// columns, with six bits to a column and the floor lowest. A row leaves the space when it fills, so every row of a
// space has a cell in it, and a finished clear is two zeros.

import { type Bitboard, countBits, getMaskBelow, getMaskHeight } from '../movegen/Bitboard';

export const MOST_LINES = 6;
const COLUMNS_A_HALF = 5;
export const BITS_A_HALF = COLUMNS_A_HALF * MOST_LINES;
const COLUMN = getMaskBelow(MOST_LINES);
export const HALF = getMaskBelow(BITS_A_HALF);
/** The lowest cell of each column of a half. Times a mask of rows, it gives those rows. */
export const FLOOR = HALF / COLUMN;

export type Space = readonly [left: number, right: number];

/** The empty cells of a board's lowest rows, none of which may be full. */
export function spaceOf(board: Bitboard, lines: number): Space {
  const half = (first: number): number => {
    let cells = 0;
    for (let x = 0; x < COLUMNS_A_HALF; x++)
      cells |= (~board[first + x] & getMaskBelow(lines)) << (x * MOST_LINES);
    return cells;
  };
  return [half(0), half(COLUMNS_A_HALF)];
}

/** Not a whole number, if pieces cannot fill it. */
export function piecesFor([left, right]: Space): number {
  return (countBits(left) + countBits(right)) / 4;
}

/** Writes the stack that leaves this space. */
export function stackUnder(left: number, right: number, board: Bitboard): Bitboard {
  const rows = rowsOf(left | right);
  for (let x = 0; x < COLUMNS_A_HALF; x++) {
    board[x] = ~(left >>> (x * MOST_LINES)) & rows;
    board[x + COLUMNS_A_HALF] = ~(right >>> (x * MOST_LINES)) & rows;
  }
  return board;
}

/** The mask of the rows in which a half has a cell. */
export function rowsOf(half: number): number {
  return (half | (half >>> 6) | (half >>> 12) | (half >>> 18) | (half >>> 24)) & COLUMN;
}

/** Takes rows out of a half, and lets those above them fall. */
export function withoutRows(half: number, rows: number): number {
  for (let left = rows; left !== 0;) {
    const below = getMaskBelow(getMaskHeight(left) - 1);
    half = (half & (below * FLOOR)) | ((half >>> 1) & (((COLUMN >>> 1) & ~below) * FLOOR));
    left &= below;
  }
  return half;
}

/** The cells of a half that have none of the stack above them. */
export function uncovered(half: number, rows: number): number {
  let shade = ~half & (rows * FLOOR);
  shade |= (shade >>> 1) & (0b011111 * FLOOR);
  shade |= (shade >>> 2) & (0b001111 * FLOOR);
  shade |= (shade >>> 4) & (0b000011 * FLOOR);
  return half & ~shade;
}

/** The left half, as it would be if the whole space moved so many bits towards the left wall. */
export function slid(left: number, right: number, bits: number): number {
  return ((left >>> bits) | (right << (BITS_A_HALF - bits))) & HALF;
}

/**
 * Whether a part of the space is cut off with a number of cells that pieces cannot fill.
 * No piece ever crosses between two columns that share no row, however the rows clear.
 */
export function isSplitUnevenly(left: number, right: number): boolean {
  const [leftLinks, rightLinks] = [left & slid(left, right, MOST_LINES), right & (right >>> MOST_LINES)];
  for (let bits = 0; bits < BITS_A_HALF; bits += MOST_LINES) {
    if (((leftLinks >>> bits) & COLUMN) === 0 && countBits(left & getMaskBelow(bits + MOST_LINES)) & 3)
      return true;
    if (((rightLinks >>> bits) & COLUMN) === 0 && countBits((right >>> bits) >>> MOST_LINES) & 3) return true;
  }
  return false;
}

/**
 * Counts the pairs of cells that touch, since a space in one lump can be filled in the most ways.
 * Pairs side by side count double, which halves the search.
 */
export function compactness(left: number, right: number): number {
  const beside = countBits(left & slid(left, right, MOST_LINES)) + countBits(right & (right >>> MOST_LINES));
  const above = countBits(left & (left << 1) & ~FLOOR) + countBits(right & (right << 1) & ~FLOOR);
  return 2 * beside + above;
}
