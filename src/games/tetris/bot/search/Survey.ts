import { Grid } from '../../engine/Grid';
import {
  type Bitboard,
  clearFullRows,
  countBits,
  createBitboard,
  getMaskBelow,
  getMaskHeight,
} from '../../movegen/Bitboard';
import { placePiece } from '../../movegen/placement';
import { findSlot } from './slots';

const WIDTH = Grid.WIDTH;
const MOST_SLOTS = 2;
/** Beyond this many cells, more cover over a hole makes little difference. */
const DEEPEST_COVER = 6;

/**
 * The features of a stack. A slot that is ready for a T-spin is taken as played,
 * so that its roof does not count as a flaw and what lies under it does.
 */
export class Survey {
  /** The height of the stack as it stands, and of the columns where pieces appear. */
  peak: number = 0;
  middlePeak: number = 0;
  /** T-spin slots, by the lines they would clear now. */
  readonly slots: Int32Array = new Int32Array(4);
  /** Empty cells with a filled one somewhere above, and the rows that have any. */
  holes: number = 0;
  holeRows: number = 0;
  /** The holes that are open to one side, so that a tuck may fill them. */
  overhangs: number = 0;
  /** Filled cells over the highest row of holes, over the next, and over each column's own highest hole. */
  firstCover: number = 0;
  secondCover: number = 0;
  cover: number = 0;
  /** The lowest column, and the rows that are full but for it. */
  well: number = 0;
  wellRows: number = 0;
  /** The steps between neighbouring columns, passing over the well: their sum, and that of their squares. */
  bumps: number = 0;
  cliffs: number = 0;
  /** The depth of other gaps one column wide, beyond their first row. Few pieces fit them. */
  pits: number = 0;
  /** Changes between filled and empty along the rows. */
  transitions: number = 0;

  private readonly heights = new Int32Array(WIDTH);
  private readonly spun = createBitboard();
  private readonly trial = createBitboard();
  private height: number = 0;
  private holeMask: number = 0;

  take(board: Bitboard): this {
    const { heights } = this;
    this.measureSkyline(board);
    this.peak = this.height;
    this.middlePeak = getMaskHeight(board[3] | board[4] | board[5] | board[6]);
    const stack = this.playSlots(board);
    this.measureHoles(stack, heights);
    this.measureWell(stack, heights);
    this.measureSurface(heights);
    return this;
  }

  private measureSkyline(board: Bitboard): void {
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

  private playSlots(board: Bitboard): Bitboard {
    const { slots, spun, trial } = this;
    slots[0] = slots[1] = slots[2] = slots[3] = 0;
    let stack = board;
    for (let played = 0; played < MOST_SLOTS && this.holeMask !== 0; played++) {
      const slot = findSlot(stack, this.heights);
      if (slot === undefined) break;
      for (let x = 0; x < WIDTH; x++) trial[x] = stack[x];
      placePiece(trial, slot);
      const lines = countBits(clearFullRows(trial));
      slots[lines]++;
      if (lines < 2) break;
      for (let x = 0; x < WIDTH; x++) spun[x] = trial[x];
      stack = spun;
      this.measureSkyline(stack);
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
      const left = x > 1 ? greater(heights[x - 1], heights[x - 2]) : this.height;
      const right = x < WIDTH - 2 ? greater(heights[x + 1], heights[x + 2]) : this.height;
      const top = getMaskHeight(holes);
      this.holes += countBits(holes);
      this.overhangs += countBits(holes >>> lesser(left, right));
      this.cover += lesser(DEEPEST_COVER, heights[x] - top);
      if (top === first) this.firstCover += heights[x] - top;
      else if (top === second) this.secondCover += heights[x] - top;
    }
  }

  private measureWell(board: Bitboard, heights: Int32Array): void {
    // The height in the high bits and the column in the low ones, so that one minimum finds both.
    let lowest = heights[0] << 4;
    for (let x = 1; x < WIDTH; x++) lowest = lesser(lowest, (heights[x] << 4) | x);
    const well = lowest & 15;
    const wall = getMaskBelow(this.height);
    let ready = -1;
    let transitions = countBits(board[0] ^ wall) + countBits(board[WIDTH - 1] ^ wall);
    for (let x = 0; x < WIDTH; x++) {
      if (x !== well) ready &= board[x];
      if (x > 0) transitions += countBits(board[x] ^ board[x - 1]);
    }
    this.well = well;
    this.wellRows = countBits(ready >>> heights[well]);
    // Every row has two, however tidy it is.
    this.transitions = transitions - 2 * this.height;
  }

  private measureSurface(heights: Int32Array): void {
    const { well, height } = this;
    let bumps = 0;
    let cliffs = 0;
    let pits = 0;
    let previous = heights[well === 0 ? 1 : 0];
    for (let x = 0; x < WIDTH; x++) {
      if (x === well) continue;
      const step = heights[x] - previous;
      previous = heights[x];
      bumps += magnitude(step);
      cliffs += step * step;
      const rim = lesser(x > 0 ? heights[x - 1] : height, x < WIDTH - 1 ? heights[x + 1] : height);
      pits += greater(0, rim - heights[x] - 1);
    }
    this.bumps = bumps;
    this.cliffs = cliffs;
    this.pits = pits;
  }
}

// The heights of a stack defeat branch prediction, so these do without the branches that `Math` takes.

function lesser(a: number, b: number): number {
  return b + ((a - b) & ((a - b) >> 31));
}

function greater(a: number, b: number): number {
  return a - ((a - b) & ((a - b) >> 31));
}

function magnitude(a: number): number {
  return (a ^ (a >> 31)) - (a >> 31);
}
