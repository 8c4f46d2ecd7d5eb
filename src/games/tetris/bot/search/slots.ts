import { Grid } from '../../engine/Grid';
import type { Bitboard } from '../../movegen/Bitboard';
import { getShapeId } from '../../movegen/PieceShape';
import { type PackedPlacement, packPlacement } from '../../movegen/placement';

const WIDTH = Grid.WIDTH;
const [POINTING_RIGHT, POINTING_DOWN, POINTING_LEFT] = ([1, 2, 3] as const).map((facing) =>
  getShapeId('T', facing),
);

/**
 * A place on the surface that is shaped for a T-spin. This goes by the look of the stack, which is quick;
 * the move search has the last word when the T comes.
 */
export function findSlot(board: Bitboard, heights: Int32Array): PackedPlacement | undefined {
  for (let roof = 0; roof < WIDTH; roof++) {
    const isSolid = (board[roof] & (board[roof] + 1)) === 0;
    if (isSolid) continue;
    const slot = slotBeside(board, heights, roof - 1, 1) ?? slotBeside(board, heights, roof + 1, -1);
    if (slot !== undefined) return slot;
  }
  return undefined;
}

function slotBeside(
  board: Bitboard,
  heights: Int32Array,
  x: number,
  side: number,
): PackedPlacement | undefined {
  if (x < 1 || x >= WIDTH - 1) return undefined;
  if (isRoofedNotch(board, heights, x, side))
    return packPlacement(POINTING_DOWN, x - 1, heights[x - side] - 1);
  if (!isRoofedShaft(board, heights, x, side)) return undefined;
  return side > 0
    ? packPlacement(POINTING_LEFT, x, heights[x] - 3)
    : packPlacement(POINTING_RIGHT, x - 1, heights[x] - 3);
}

/**
 * For a double. Column `x` is the middle one, and the roof is on its `side`.
 * ```
 * ..#
 * ...
 * #.#
 * ```
 */
function isRoofedNotch(board: Bitboard, heights: Int32Array, x: number, side: number): boolean {
  const bottom = heights[x - side] - 1;
  return heights[x] <= bottom && ((board[x + side] >>> bottom) & 0b111) === 0b101;
}

/**
 * For a triple. Column `x` is the second one.
 * ```
 * ..#
 * ...#
 *  #.#
 *  ..#
 *  #.#
 * ```
 */
function isRoofedShaft(board: Bitboard, heights: Int32Array, x: number, side: number): boolean {
  const bottom = heights[x] - 3;
  if (bottom < 0 || ((board[x + side] >>> bottom) & 0b11111) !== 0b10000) return false;
  if (board[x] >>> bottom !== 0b101 || heights[x - side] > heights[x]) return false;
  const back = x + 2 * side;
  return back < 0 || back >= WIDTH || ((board[back] >>> bottom) & 0b1111) === 0b1111;
}
