// A space is the cells that a perfect clear has still to fill. It is two integers, for the left and the right five
// columns, with six bits to a column and the floor lowest. A row leaves the space when it fills, so every row of a
// space has a cell in it, and a finished clear is two zeros.

import { type Bitboard, countBits, getMaskBelow, getMaskHeight } from '../movegen/Bitboard';

export const DEFAULT_CLEAR_LINES = 4;
export const MAX_CLEAR_LINES = 6;
const COLUMNS_PER_HALF = 5;
export const BITS_PER_HALF = COLUMNS_PER_HALF * MAX_CLEAR_LINES;
const COLUMN_MASK = getMaskBelow(MAX_CLEAR_LINES);
export const HALF_MASK = getMaskBelow(BITS_PER_HALF);
/** The lowest cell of each column of a half. Multiplied by a mask of rows, it gives every cell of those rows. */
export const FLOOR_MASK = HALF_MASK / COLUMN_MASK;

export type Space = readonly [left: number, right: number];

/** Returns the empty cells of a board's lowest `lines` rows, none of which may be full. */
export function getSpace(board: Bitboard, lines: number): Space {
  const getHalf = (firstColumn: number): number => {
    let cells = 0;
    for (let x = 0; x < COLUMNS_PER_HALF; x++)
      cells |= (~board[firstColumn + x] & getMaskBelow(lines)) << (x * MAX_CLEAR_LINES);
    return cells;
  };
  return [getHalf(0), getHalf(COLUMNS_PER_HALF)];
}

/** Returns the number of pieces that fill a space. It is not a whole number if pieces cannot fill the space. */
export function countPiecesToFill([left, right]: Space): number {
  return (countBits(left) + countBits(right)) / 4;
}

/** Overwrites `board` with the stack whose empty cells are this space, and returns it. */
export function writeStack(left: number, right: number, board: Bitboard): Bitboard {
  const rows = getRowMask(left | right);
  for (let x = 0; x < COLUMNS_PER_HALF; x++) {
    board[x] = ~(left >>> (x * MAX_CLEAR_LINES)) & rows;
    board[x + COLUMNS_PER_HALF] = ~(right >>> (x * MAX_CLEAR_LINES)) & rows;
  }
  return board;
}

/** Returns the mask of the rows in which a half has a cell. */
export function getRowMask(half: number): number {
  return (half | (half >>> 6) | (half >>> 12) | (half >>> 18) | (half >>> 24)) & COLUMN_MASK;
}

/** Removes rows from a half, and lets the rows above them fall. */
export function removeRows(half: number, rows: number): number {
  for (let remaining = rows; remaining !== 0;) {
    const below = getMaskBelow(getMaskHeight(remaining) - 1);
    half = (half & (below * FLOOR_MASK)) | ((half >>> 1) & (((COLUMN_MASK >>> 1) & ~below) * FLOOR_MASK));
    remaining &= below;
  }
  return half;
}

/** Returns the cells of a half that have no block above them. */
export function getUncoveredCells(half: number, rows: number): number {
  let covered = ~half & (rows * FLOOR_MASK);
  covered |= (covered >>> 1) & (0b011111 * FLOOR_MASK);
  covered |= (covered >>> 2) & (0b001111 * FLOOR_MASK);
  covered |= (covered >>> 4) & (0b000011 * FLOOR_MASK);
  return half & ~covered;
}

/** Returns the left half as it would be if the whole space moved `bits` bits towards the left wall. */
export function shiftLeftHalf(left: number, right: number, bits: number): number {
  return ((left >>> bits) | (right << (BITS_PER_HALF - bits))) & HALF_MASK;
}

/**
 * Returns whether a part of the space is cut off and has a number of cells that is not a multiple of four.
 * No piece can cross between two columns that share no row, whichever rows are cleared.
 */
export function isSplitUnevenly(left: number, right: number): boolean {
  const [leftLinks, rightLinks] = [
    left & shiftLeftHalf(left, right, MAX_CLEAR_LINES),
    right & (right >>> MAX_CLEAR_LINES),
  ];
  for (let bits = 0; bits < BITS_PER_HALF; bits += MAX_CLEAR_LINES) {
    if (
      ((leftLinks >>> bits) & COLUMN_MASK) === 0 &&
      countBits(left & getMaskBelow(bits + MAX_CLEAR_LINES)) & 3
    )
      return true;
    if (((rightLinks >>> bits) & COLUMN_MASK) === 0 && countBits((right >>> bits) >>> MAX_CLEAR_LINES) & 3)
      return true;
  }
  return false;
}

/**
 * Counts the pairs of cells that touch, because a compact space can be filled in the most ways.
 * Horizontal pairs count double, which halves the search.
 */
export function getCompactness(left: number, right: number): number {
  const horizontalPairs =
    countBits(left & shiftLeftHalf(left, right, MAX_CLEAR_LINES)) +
    countBits(right & (right >>> MAX_CLEAR_LINES));
  const verticalPairs =
    countBits(left & (left << 1) & ~FLOOR_MASK) + countBits(right & (right << 1) & ~FLOOR_MASK);
  return 2 * horizontalPairs + verticalPairs;
}
