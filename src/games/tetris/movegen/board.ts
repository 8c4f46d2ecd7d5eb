import { Grid } from '../engine/Grid';

/**
 * A stack as one integer for each column. The bot counts `x` from the left wall and `y` up from the floor,
 * and bit `y` of column `x` is set where that cell is filled.
 */
export type Board = Int32Array;

const WIDTH = Grid.WIDTH;
/** All that a positive 32-bit integer holds. The rows above are out of any piece's reach. */
const ROWS = 31;

export function emptyBoard(): Board {
  return new Int32Array(WIDTH);
}

/** `picture` lists rows from the top of the stack down to the floor. */
export function boardOf(picture: readonly string[]): Board {
  const board = emptyBoard();
  for (const line of picture.slice(-ROWS))
    for (let x = 0; x < WIDTH; x++) board[x] = (board[x] << 1) | (line[x] === '.' ? 0 : 1);
  return board;
}

/** Turns a grid's row into a `y`, and back. */
export function flipped(row: number): number {
  return Grid.HEIGHT - 1 - row;
}

/** The mask of the lowest `count` rows. */
export function rowsBelow(count: number): number {
  return ~(-1 << count);
}

/** One more than the highest row in a mask. */
export function heightOf(rows: number): number {
  return 32 - Math.clz32(rows);
}

/** The bits set in each 16-bit number. JavaScript has no instruction for it, and a table beats arithmetic. */
const BITS = new Uint8Array(1 << 16);
for (let i = 1; i < BITS.length; i++) BITS[i] = BITS[i >> 1] + (i & 1);

export function countOf(rows: number): number {
  return BITS[rows & 0xffff] + BITS[rows >>> 16];
}

export function stackHeight(board: Board): number {
  let rows = 0;
  for (let x = 0; x < WIDTH; x++) rows |= board[x];
  return heightOf(rows);
}

/** Removes the full rows, and gives their mask. */
export function clearFullRows(board: Board): number {
  let full = -1;
  for (let x = 0; x < WIDTH; x++) full &= board[x];
  for (let rows = full; rows !== 0;) {
    const below = rowsBelow(heightOf(rows) - 1);
    for (let x = 0; x < WIDTH; x++) board[x] = (board[x] & below) | ((board[x] >>> 1) & ~below);
    rows &= below;
  }
  return full;
}
