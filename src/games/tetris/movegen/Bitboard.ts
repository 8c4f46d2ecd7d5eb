import { Grid } from '../engine/Grid';

/**
 * A stack, stored as one integer for each column. Bit `y` of column `x` is set if that cell is filled. `x` counts
 * from the left wall, and `y` counts up from the floor.
 */
export type Bitboard = Int32Array;

const WIDTH = Grid.WIDTH;
/** The number of rows that fit in a positive 32-bit integer. No piece can reach the rows above them. */
const MAX_ROWS = 31;

export function createBitboard(): Bitboard {
  return new Int32Array(WIDTH);
}

/** Converts rows of text, listed from the top of the stack down to the floor, to a bitboard. */
export function toBitboard(rows: readonly string[]): Bitboard {
  const board = createBitboard();
  for (const line of rows.slice(-MAX_ROWS))
    for (let x = 0; x < WIDTH; x++) board[x] = (board[x] << 1) | (line[x] === '.' ? 0 : 1);
  return board;
}

/** Converts a grid row, which counts down, to a `y`, which counts up. It also converts a `y` to a row. */
export function flipRow(row: number): number {
  return Grid.HEIGHT - 1 - row;
}

/** Returns the mask of the lowest `count` rows. */
export function getMaskBelow(count: number): number {
  return ~(-1 << count);
}

/** Returns one more than the highest row in a mask, or 0 for an empty mask. */
export function getMaskHeight(mask: number): number {
  return 32 - Math.clz32(mask);
}

/** The number of bits set in each 16-bit number. JavaScript has no popcount, and a table is faster than arithmetic. */
const BIT_COUNTS = new Uint8Array(1 << 16);
for (let i = 1; i < BIT_COUNTS.length; i++) BIT_COUNTS[i] = BIT_COUNTS[i >> 1] + (i & 1);

export function countBits(mask: number): number {
  return BIT_COUNTS[mask & 0xffff] + BIT_COUNTS[mask >>> 16];
}

export function getStackHeight(board: Bitboard): number {
  let rows = 0;
  for (let x = 0; x < WIDTH; x++) rows |= board[x];
  return getMaskHeight(rows);
}

/** Returns the height of the four columns where pieces spawn. */
export function getCentreHeight(board: Bitboard): number {
  return getMaskHeight(board[3] | board[4] | board[5] | board[6]);
}

/** Removes the full rows from the board, and returns their mask. */
export function clearFullRows(board: Bitboard): number {
  let full = -1;
  for (let x = 0; x < WIDTH; x++) full &= board[x];
  for (let rows = full; rows !== 0;) {
    const below = getMaskBelow(getMaskHeight(rows) - 1);
    for (let x = 0; x < WIDTH; x++) board[x] = (board[x] & below) | ((board[x] >>> 1) & ~below);
    rows &= below;
  }
  return full;
}

/** Returns a mask of rows after the rows in `removed` have been cleared, and those above them have moved down. */
export function removeRowsFromMask(mask: number, removed: number): number {
  if (mask === 0 || removed === 0) return mask;
  const below = getMaskBelow(getMaskHeight(removed) - 1);
  return removeRowsFromMask((mask & below) | ((mask >>> 1) & ~below), removed & below);
}
