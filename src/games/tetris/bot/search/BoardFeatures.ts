import { Grid } from '../../engine/Grid';
import {
  type Bitboard,
  clearFullRows,
  countBits,
  createBitboard,
  getMaskBelow,
  getMaskHeight,
} from '../../movegen/Bitboard';
import { getShapeId } from '../../movegen/PieceShape';
import { getShape, type PackedPlacement, packPlacement, placePiece } from '../../movegen/placement';
import { getMiniSlotFinder, type SlotContext } from './MiniSlotFinder';

const WIDTH = Grid.WIDTH;
const MAX_SLOTS = 2;
/** Beyond this many cells, more cover over a hole makes little difference. */
const MAX_COVER = 6;

/**
 * Measures the features of a stack that the bot evaluates. A slot that is ready for a spin counts as already
 * played, so that its roof is not a flaw but the holes under it are.
 */
export class BoardFeatures {
  /** The height of the stack before any slot is played. */
  maxHeight: number = 0;
  /** The number of T-spin slots, indexed by the lines that they would clear now. */
  readonly slots: Int32Array = new Int32Array(4);
  /** The number of slots for mini spins, and the total wait for their pieces. */
  miniSlots: number = 0;
  miniSlotWait: number = 0;
  /** The number of empty cells with a filled cell somewhere above, and the number of rows that have such a hole. */
  holes: number = 0;
  holeRows: number = 0;
  /** The number of holes that are open to one side, so that a tuck may fill them. */
  overhangs: number = 0;
  /**
   * The number of filled cells above the highest row of holes, above the second highest, and above each column's own
   * highest hole.
   */
  firstCover: number = 0;
  secondCover: number = 0;
  cover: number = 0;
  /** The lowest column, and the number of rows that are full except for that column. */
  well: number = 0;
  wellRows: number = 0;
  /**
   * The sum of the height differences between neighbouring columns, and the sum of their squares. Both skip the well.
   */
  bumpiness: number = 0;
  squaredBumpiness: number = 0;
  /** The total depth of the other gaps that are one column wide, not counting their first row. Few pieces fit them. */
  pits: number = 0;
  /** The number of changes between filled and empty cells along the rows. */
  transitions: number = 0;

  private readonly heights = new Int32Array(WIDTH);
  private readonly boardAfterSpin = createBitboard();
  private readonly trialBoard = createBitboard();
  private height: number = 0;
  private holeMask: number = 0;

  /** Overwrites the features with those of `board`. The slots for mini spins are counted only if `context` is given. */
  measure(board: Bitboard, context?: SlotContext): this {
    const { heights } = this;
    this.measureHeights(board);
    this.maxHeight = this.height;
    let stack = this.playSlots(board);
    this.miniSlots = this.miniSlotWait = 0;
    if (context && this.holeMask !== 0) stack = this.playMiniSlots(stack, context);
    this.measureHoles(stack, heights);
    this.measureWell(stack, heights);
    this.measureSurface(heights);
    return this;
  }

  private measureHeights(board: Bitboard): void {
    let filled = 0;
    let holeMask = 0;
    for (let x = 0; x < WIDTH; x++) {
      const height = getMaskHeight(board[x]);
      this.heights[x] = height;
      filled |= board[x];
      holeMask |= ~board[x] & getMaskBelow(height);
    }
    this.height = getMaskHeight(filled);
    this.holeMask = holeMask;
  }

  /** Counts the T-spin slots, and returns the stack after those that clear two or more lines are played. */
  private playSlots(board: Bitboard): Bitboard {
    const { slots, boardAfterSpin, trialBoard } = this;
    slots[0] = slots[1] = slots[2] = slots[3] = 0;
    let stack = board;
    for (let played = 0; played < MAX_SLOTS && this.holeMask !== 0; played++) {
      const slot = findTSpinSlot(stack, this.heights);
      if (slot === undefined) break;
      for (let x = 0; x < WIDTH; x++) trialBoard[x] = stack[x];
      placePiece(trialBoard, slot);
      const lines = countBits(clearFullRows(trialBoard));
      slots[lines]++;
      if (lines < 2) break;
      for (let x = 0; x < WIDTH; x++) boardAfterSpin[x] = trialBoard[x];
      stack = boardAfterSpin;
      this.measureHeights(stack);
    }
    return stack;
  }

  /** Counts the slots for mini spins, and returns the stack after they are played. */
  private playMiniSlots(board: Bitboard, context: SlotContext): Bitboard {
    const finder = getMiniSlotFinder(context.rules);
    const { boardAfterSpin } = this;
    let stack = board;
    while (this.miniSlots < MAX_SLOTS && this.holeMask !== 0) {
      const slot = finder.find(stack, this.heights, context);
      if (slot === undefined) break;
      this.miniSlots++;
      this.miniSlotWait += context.getWait(getShape(slot).kind);
      for (let x = 0; x < WIDTH; x++) boardAfterSpin[x] = stack[x];
      stack = boardAfterSpin;
      placePiece(stack, slot);
      clearFullRows(stack);
      this.measureHeights(stack);
    }
    return stack;
  }

  private measureHoles(board: Bitboard, heights: Int32Array): void {
    const { holeMask } = this;
    this.holes = this.holeRows = this.overhangs = this.firstCover = this.secondCover = this.cover = 0;
    if (holeMask === 0) return;
    this.holeRows = countBits(holeMask);
    const first = getMaskHeight(holeMask);
    const second = getMaskHeight(holeMask & getMaskBelow(first - 1));
    for (let x = 0; x < WIDTH; x++) {
      const holes = ~board[x] & getMaskBelow(heights[x]);
      if (holes === 0) continue;
      const left = x > 1 ? branchlessMax(heights[x - 1], heights[x - 2]) : this.height;
      const right = x < WIDTH - 2 ? branchlessMax(heights[x + 1], heights[x + 2]) : this.height;
      const top = getMaskHeight(holes);
      this.holes += countBits(holes);
      this.overhangs += countBits(holes >>> branchlessMin(left, right));
      this.cover += branchlessMin(MAX_COVER, heights[x] - top);
      if (top === first) this.firstCover += heights[x] - top;
      else if (top === second) this.secondCover += heights[x] - top;
    }
  }

  private measureWell(board: Bitboard, heights: Int32Array): void {
    // The height is in the high bits and the column in the low bits, so that one minimum finds both.
    let lowest = heights[0] << 4;
    for (let x = 1; x < WIDTH; x++) lowest = branchlessMin(lowest, (heights[x] << 4) | x);
    const well = lowest & 15;
    const wall = getMaskBelow(this.height);
    let readyRows = -1;
    let transitions = countBits(board[0] ^ wall) + countBits(board[WIDTH - 1] ^ wall);
    for (let x = 0; x < WIDTH; x++) {
      if (x !== well) readyRows &= board[x];
      if (x > 0) transitions += countBits(board[x] ^ board[x - 1]);
    }
    this.well = well;
    this.wellRows = countBits(readyRows >>> heights[well]);
    // Even a row with a single gap has two transitions, so those do not count.
    this.transitions = transitions - 2 * this.height;
  }

  private measureSurface(heights: Int32Array): void {
    const { well, height } = this;
    let bumpiness = 0;
    let squaredBumpiness = 0;
    let pits = 0;
    let previous = heights[well === 0 ? 1 : 0];
    for (let x = 0; x < WIDTH; x++) {
      if (x === well) continue;
      const step = heights[x] - previous;
      previous = heights[x];
      bumpiness += branchlessAbs(step);
      squaredBumpiness += step * step;
      const rim = branchlessMin(x > 0 ? heights[x - 1] : height, x < WIDTH - 1 ? heights[x + 1] : height);
      pits += branchlessMax(0, rim - heights[x] - 1);
    }
    this.bumpiness = bumpiness;
    this.squaredBumpiness = squaredBumpiness;
    this.pits = pits;
  }
}

// Column heights defeat branch prediction, so these functions avoid the branches that `Math` takes.

function branchlessMin(a: number, b: number): number {
  return b + ((a - b) & ((a - b) >> 31));
}

function branchlessMax(a: number, b: number): number {
  return a - ((a - b) & ((a - b) >> 31));
}

function branchlessAbs(a: number): number {
  return (a ^ (a >> 31)) - (a >> 31);
}

const [POINTING_RIGHT, POINTING_DOWN, POINTING_LEFT] = ([1, 2, 3] as const).map((facing) =>
  getShapeId('T', facing),
);

/**
 * Returns the placement of a T in a slot that is shaped for a T-spin, if the surface has one. For speed it only
 * matches patterns; the move generator decides whether a T can really get there.
 */
function findTSpinSlot(board: Bitboard, heights: Int32Array): PackedPlacement | undefined {
  for (let roof = 0; roof < WIDTH; roof++) {
    const isSolid = (board[roof] & (board[roof] + 1)) === 0;
    if (isSolid) continue;
    const slot =
      findSlotBesideRoof(board, heights, roof - 1, 1) ?? findSlotBesideRoof(board, heights, roof + 1, -1);
    if (slot !== undefined) return slot;
  }
  return undefined;
}

function findSlotBesideRoof(
  board: Bitboard,
  heights: Int32Array,
  x: number,
  side: number,
): PackedPlacement | undefined {
  if (x < 1 || x >= WIDTH - 1) return undefined;
  if (isDoubleSlot(board, heights, x, side))
    return packPlacement(POINTING_DOWN, x - 1, heights[x - side] - 1);
  if (!isTripleSlot(board, heights, x, side)) return undefined;
  return side > 0
    ? packPlacement(POINTING_LEFT, x, heights[x] - 3)
    : packPlacement(POINTING_RIGHT, x - 1, heights[x] - 3);
}

/**
 * Returns whether there is a slot for a T-spin double. `x` is the middle column, and the roof is in column `x + side`.
 * ```
 * ..#
 * ...
 * #.#
 * ```
 */
function isDoubleSlot(board: Bitboard, heights: Int32Array, x: number, side: number): boolean {
  const bottom = heights[x - side] - 1;
  return heights[x] <= bottom && ((board[x + side] >>> bottom) & 0b111) === 0b101;
}

/**
 * Returns whether there is a slot for a T-spin triple. `x` is the second column, and the roof is in column `x + side`.
 * ```
 * ..#
 * ...#
 *  #.#
 *  ..#
 *  #.#
 * ```
 */
function isTripleSlot(board: Bitboard, heights: Int32Array, x: number, side: number): boolean {
  const bottom = heights[x] - 3;
  if (bottom < 0 || ((board[x + side] >>> bottom) & 0b11111) !== 0b10000) return false;
  if (board[x] >>> bottom !== 0b101 || heights[x - side] > heights[x]) return false;
  const back = x + 2 * side;
  return back < 0 || back >= WIDTH || ((board[back] >>> bottom) & 0b1111) === 0b1111;
}
