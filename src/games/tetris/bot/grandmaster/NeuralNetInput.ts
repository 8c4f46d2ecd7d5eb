import { PIECE_TYPES } from '../../engine/geometry';
import { Grid } from '../../engine/Grid';
import {
  type Bitboard,
  countBits,
  getMaskBelow,
  getCentreHeight,
  getMaskHeight,
} from '../../movegen/Bitboard';
import { BoardFeatures } from '../search/BoardFeatures';
import { SearchNode } from '../search/SearchNode';
import { getExpectedWait, type UpcomingPieces } from '../UpcomingPieces';

/**
 * The network's input, stored as the list of its active rows. Each feature has a block of rows, with one row for each
 * possible value. The blocks follow the order in which the features are added, so changing the features requires a
 * newly trained network.
 */
export class NeuralNetInput {
  readonly activeRows: Int32Array = new Int32Array(64);
  count: number = 0;
  /** The first row of the next feature's block. */
  blockStart: number = 0;

  reset(blockStart: number): void {
    this.count = 0;
    this.blockStart = blockStart;
  }

  /** Adds a feature with `valueCount` possible values. Any higher value counts as the highest. */
  addFeature(value: number, valueCount: number): void {
    this.activeRows[this.count++] = this.blockStart + (value < valueCount ? value : valueCount - 1);
    this.blockStart += valueCount;
  }

  /** Adds a feature whose value is usually 0. That value activates no row, so it costs the network no time. */
  addFeatureIfPositive(value: number, valueCount: number): void {
    if (value > 0) this.addFeature(value, valueCount);
    else this.blockStart += valueCount;
  }

  /** Adds one value of a feature that can have several at once. Call `endFeature` after the last. */
  addValue(value: number): void {
    this.activeRows[this.count++] = this.blockStart + value;
  }

  endFeature(valueCount: number): void {
    this.blockStart += valueCount;
  }
}

const WIDTH = Grid.WIDTH;
const MAX_STEP = 4;
const STEP_VALUES = 2 * MAX_STEP + 1;
const HEIGHT_VALUES = 24;
const WAIT_VALUES = 11;
const ENCODED_PREVIEWS = 3;

const features = new BoardFeatures();
const heights = new Int32Array(WIDTH);

/** Encodes the pieces to come, which take the first rows of the input. */
export function encodeUpcomingPieces(input: NeuralNetInput, upcoming: UpcomingPieces): void {
  const { queue, bag } = upcoming;
  input.reset(0);
  for (let index = 0; index < ENCODED_PREVIEWS; index++)
    input.addFeature(PIECE_TYPES.indexOf(queue[index]) + 1, PIECE_TYPES.length + 1);
  if (queue.length === 0) for (const kind of bag) input.addValue(PIECE_TYPES.indexOf(kind));
  input.endFeature(PIECE_TYPES.length);
  input.addFeature(Math.floor(getExpectedWait('T', upcoming)), WAIT_VALUES);
  input.addFeature(Math.floor(getExpectedWait('I', upcoming)), WAIT_VALUES);
}

/**
 * Encodes a node. `waitForT` is the number of pieces until the next T, on which the value of a T-spin slot depends.
 */
export function encodeNode(input: NeuralNetInput, node: SearchNode, waitForT: number): void {
  const { board, spare, hasBackToBack, combo } = node;
  features.measure(board);
  for (let x = 0; x < WIDTH; x++) heights[x] = getMaskHeight(board[x]);
  input.reset(UPCOMING_ROW_COUNT);
  input.addFeature(2 * PIECE_TYPES.indexOf(spare) + Number(hasBackToBack), 2 * PIECE_TYPES.length);
  input.addFeatureIfPositive(combo + 1, 10);
  encodeDanger(input, node);
  encodeSurface(input);
  encodeSlots(input, spare === 'T' ? 0 : 1 + waitForT);
  encodeFlaws(input);
  encodeCells(input, board);
}

function encodeDanger(input: NeuralNetInput, { board, risenGarbage, incoming }: SearchNode): void {
  input.addFeature(features.maxHeight + risenGarbage, HEIGHT_VALUES);
  input.addFeature(getCentreHeight(board) + risenGarbage + incoming, HEIGHT_VALUES);
  input.addFeatureIfPositive(risenGarbage, 12);
  input.addFeatureIfPositive(incoming, 12);
}

/** Encodes the shape of every three neighbouring columns, the well, the bumpiness and the pits. */
function encodeSurface(input: NeuralNetInput): void {
  let previousStep = clampValue(heights[1] - heights[0] + MAX_STEP, STEP_VALUES);
  for (let x = 2; x < WIDTH; x++) {
    const step = clampValue(heights[x] - heights[x - 1] + MAX_STEP, STEP_VALUES);
    input.addFeature(previousStep * STEP_VALUES + step, STEP_VALUES * STEP_VALUES);
    previousStep = step;
  }
  input.addFeature(features.well * 7 + clampValue(features.wellRows, 7), WIDTH * 7);
  input.addFeature(features.bumpiness, 28);
  input.addFeatureIfPositive(features.pits, 10);
}

function encodeSlots(input: NeuralNetInput, waitForT: number): void {
  for (let lines = 0; lines < features.slots.length; lines++)
    if (features.slots[lines] > 0)
      input.addValue(
        (2 * lines + features.slots[lines] - 1) * WAIT_VALUES + clampValue(waitForT, WAIT_VALUES),
      );
  input.endFeature(2 * features.slots.length * WAIT_VALUES);
}

function encodeFlaws(input: NeuralNetInput): void {
  input.addFeature(features.transitions >> 1, 28);
  input.addFeatureIfPositive(features.holeRows, 18);
  input.addFeatureIfPositive(features.holes - features.holeRows, 10);
  input.addFeatureIfPositive(features.overhangs, 6);
  input.addFeatureIfPositive(features.firstCover, 12);
  input.addFeatureIfPositive(features.secondCover, 12);
}

function encodeCells(input: NeuralNetInput, board: Bitboard): void {
  let [cells, caves, highest, highestColumn] = [0, 0, 0, 0];
  for (let x = 0; x < WIDTH; x++) {
    const holes = ~board[x] & getMaskBelow(heights[x]);
    cells += countBits(board[x]);
    if (holes === 0) continue;
    caves += countBits(holes & ~(holes >>> 1));
    const top = getMaskHeight(holes);
    if (top > highest) {
      highest = top;
      highestColumn = x;
    }
    encodeOverhang(input, board, x, top);
  }
  input.endFeature(3 * 3 * 5 * 5);
  input.addFeature(cells >> 2, 50);
  input.addFeatureIfPositive(caves, 14);
  encodeHighestHole(input, board, highestColumn, highest);
}

/**
 * Encodes a hole that is open to one side: the thickness of its roof, its depth, and the heights to its left and
 * right.
 */
function encodeOverhang(input: NeuralNetInput, board: Bitboard, x: number, top: number): void {
  const left = x > 0 ? clampValue(top - heights[x - 1] + 1, 5) : 0;
  const right = x < WIDTH - 1 ? clampValue(top - heights[x + 1] + 1, 5) : 0;
  if (left < 2 && right < 2) return;
  const shape = 3 * clampValue(heights[x] - top - 1, 3) + clampValue(getHoleDepth(board[x], top) - 1, 3);
  input.addValue((shape * 5 + left) * 5 + right);
}

/** Encodes the highest hole: its column, its depth, and the number of cells to fill before it is uncovered. */
function encodeHighestHole(input: NeuralNetInput, board: Bitboard, column: number, top: number): void {
  const roof = board[column] & ~getMaskBelow(top);
  let gaps = 0;
  if (top > 0) for (let x = 0; x < WIDTH; x++) gaps += countBits(roof & ~board[x]);
  input.addFeatureIfPositive(
    top > 0 ? 1 + column * 5 + clampValue(getHoleDepth(board[column], top) - 1, 5) : 0,
    1 + WIDTH * 5,
  );
  input.addFeatureIfPositive(gaps, 24);
}

function getHoleDepth(column: number, top: number): number {
  return top - getMaskHeight(column & getMaskBelow(top));
}

/** Clamps a value to the range from 0 to `valueCount - 1`. */
function clampValue(value: number, valueCount: number): number {
  return Math.max(0, Math.min(value, valueCount - 1));
}

function countRows(encode: (input: NeuralNetInput) => void): number {
  const input = new NeuralNetInput();
  encode(input);
  return input.blockStart;
}

const UPCOMING_ROW_COUNT = countRows((input) => encodeUpcomingPieces(input, { queue: [], bag: PIECE_TYPES }));
/** The number of rows in the network's input. */
export const INPUT_ROW_COUNT = countRows((input) => encodeNode(input, new SearchNode(), 0));
