import { PIECE_TYPES } from '../engine/geometry';
import type { RuleSet } from '../engine/rules/RuleSet';
import { createBitboard, getMaskBelow, getMaskHeight } from '../movegen/Bitboard';
import { getMoveGenerator, type MoveGenerator } from '../movegen/MoveGenerator';
import { PIECE_SHAPES } from '../movegen/PieceShape';
import { packPlacement, withoutSpin } from '../movegen/placement';
import { EmptySpaceMap, ensureCapacity } from './EmptySpaceMap';
import {
  BITS_PER_HALF,
  FLOOR_MASK,
  getCompactness,
  getRowMask,
  getUncoveredCells,
  HALF_MASK,
  isSplitUnevenly,
  MAX_CLEAR_LINES,
  removeRows,
  shiftLeftHalf,
  type Space,
  writeStack,
} from './space';

/** The cells of a piece shape, as a mask in the bottom left corner of a space. */
interface ShapeMask {
  readonly shapeId: number;
  readonly cells: number;
  /** The bit offset of each cell. */
  readonly offsets: readonly number[];
  /** The cells of a half at which the shape's corner can be without its top overflowing into the next column. */
  readonly corners: number;
}

const SHAPE_MASKS: readonly (readonly ShapeMask[])[] = PIECE_TYPES.map((kind) =>
  PIECE_SHAPES.filter((shape) => shape.kind === kind && shape.id === shape.canonicalId).map(
    ({ id, cells }) => {
      const offsets = cells.map(({ x, y }) => x * MAX_CLEAR_LINES + y);
      return {
        shapeId: id,
        cells: offsets.reduce((mask, offset) => mask | (1 << offset), 0),
        offsets,
        corners: getMaskBelow(MAX_CLEAR_LINES - Math.max(...cells.map(({ y }) => y))) * FLOOR_MASK,
      };
    },
  ),
);

/** Ends a list of successors. No space has this id. */
export const END_OF_LIST = 0;
/** The id of the space with nothing left to fill. */
export const CLEARED_SPACE = 1;

// A successor is a space's id followed by eight bits for a tuck: a placement under the stack that the piece is not
// yet known to reach. The bits are 0 for no tuck, or else 1 + (index of the shape mask) * CORNER_COUNT + corner.
const TUCK_BITS = 8;
const TUCK_MASK = getMaskBelow(TUCK_BITS);
const CORNER_COUNT = 2 * BITS_PER_HALF;
/** The maximum number of spaces in a search, so that every id fits in a successor. */
export const MAX_SPACES = 16_000_000;

export function getSuccessorSpace(successor: number): number {
  return successor >>> TUCK_BITS;
}

// A space's record holds the start of its list of successors for each kind of piece, followed by these fields.
const LEFT = PIECE_TYPES.length;
const RIGHT = LEFT + 1;
const COMPACTNESS = LEFT + 2;
const RECORD_SIZE = LEFT + 3;

const MAX_LIST_LENGTH = 4 * CORNER_COUNT;
const START_HEIGHT = 2 * MAX_CLEAR_LINES;

/** Gives an id to each space that a search visits, and caches the spaces that each piece can turn it into. */
export class EmptySpaceGraph {
  /** Every list of successors, one after another. The array is replaced as it grows. */
  lists: Int32Array = new Int32Array(4096);
  private listsEnd: number = 1;
  private records: Int32Array = new Int32Array(256 * RECORD_SIZE);
  private readonly ids = new EmptySpaceMap();
  private readonly generator: MoveGenerator;
  private readonly stack = createBitboard();

  constructor(rules: RuleSet) {
    this.generator = getMoveGenerator(rules);
    this.getId(0, 0);
  }

  /** The number of spaces, which is also the highest id. */
  get size(): number {
    return this.ids.size;
  }

  /** Returns the id of a space, adding the space to the graph if it is new. */
  getId(left: number, right: number): number {
    const knownId = this.ids.get(left, right);
    if (knownId !== END_OF_LIST) return knownId;
    const space = this.size + 1;
    this.ids.add(left, right, space);
    this.records = ensureCapacity(this.records, (space + 1) * RECORD_SIZE);
    this.records[space * RECORD_SIZE + LEFT] = left;
    this.records[space * RECORD_SIZE + RIGHT] = right;
    this.records[space * RECORD_SIZE + COMPACTNESS] = getCompactness(left, right);
    return space;
  }

  getSpace(space: number): Space {
    return [this.records[space * RECORD_SIZE + LEFT], this.records[space * RECORD_SIZE + RIGHT]];
  }

  /**
   * Returns the position in `lists` of the spaces that a piece may leave, most promising first. `kind` is an index
   * into `PIECE_TYPES`.
   */
  getSuccessorsStart(space: number, kind: number): number {
    return this.records[space * RECORD_SIZE + kind] || this.expand(space, kind);
  }

  /** Returns the ids of the spaces that a piece can leave by a reachable placement, most promising first. */
  getReachableSpaces(space: number, kind: number): number[] {
    const spaces: number[] = [];
    for (let position = this.getSuccessorsStart(space, kind); this.lists[position] !== END_OF_LIST;)
      if (this.confirmReachable(space, kind, position))
        spaces.push(getSuccessorSpace(this.lists[position++]));
    return spaces;
  }

  /**
   * Returns whether the piece can reach a successor's placement, and removes the successor from its list if not.
   * Move generation is slow, so it is put off until a clear depends on it.
   */
  confirmReachable(space: number, kind: number, position: number): boolean {
    const { lists } = this;
    const tuck = (lists[position] & TUCK_MASK) - 1;
    if (tuck < 0) return true;
    const { shapeId } = SHAPE_MASKS[kind][Math.floor(tuck / CORNER_COUNT)];
    const corner = tuck % CORNER_COUNT;
    const target = packPlacement(shapeId, Math.floor(corner / MAX_CLEAR_LINES), corner % MAX_CLEAR_LINES);
    const stack = writeStack(...this.getSpace(space), this.stack);
    const isReachable = this.generator
      .findPlacements(stack, packPlacement(shapeId, 0, START_HEIGHT))
      .some((placement) => withoutSpin(placement) === target);
    if (isReachable) lists[position] &= ~TUCK_MASK;
    else lists.copyWithin(position, position + 1, lists.indexOf(END_OF_LIST, position) + 1);
    return isReachable;
  }

  /** Moves a successor to the start of its list, to be tried first from now on. */
  moveToFront(start: number, position: number): void {
    const { lists } = this;
    const successor = lists[position];
    for (let i = position; i > start; i--) lists[i] = lists[i - 1];
    lists[start] = successor;
  }

  /** Builds the list of successors for a space and a piece, and returns its position in `lists`. */
  private expand(space: number, kind: number): number {
    const left = this.records[space * RECORD_SIZE + LEFT];
    const right = this.records[space * RECORD_SIZE + RIGHT];
    const rows = getRowMask(left | right);
    const coveredLeft = left ^ getUncoveredCells(left, rows);
    const coveredRight = right ^ getUncoveredCells(right, rows);
    const start = this.listsEnd;
    this.lists = ensureCapacity(this.lists, start + MAX_LIST_LENGTH);

    for (let index = 0; index < SHAPE_MASKS[kind].length; index++) {
      const mask = SHAPE_MASKS[kind][index];
      for (let half = 0; half < 2; half++) {
        let resting = half === 0 ? getRestingCorners(mask, left, right) : getRestingCorners(mask, right, 0);
        for (; resting !== 0; resting &= resting - 1) {
          const bit = getMaskHeight(resting & -resting) - 1;
          const inHalf = (mask.cells << bit) & HALF_MASK;
          const onLeft = half === 0 ? inHalf : 0;
          const onRight = half === 0 ? mask.cells >>> (BITS_PER_HALF - bit) : inHalf;
          const full = rows & ~getRowMask((left ^ onLeft) | (right ^ onRight));
          const nextLeft = removeRows(left ^ onLeft, full);
          const nextRight = removeRows(right ^ onRight, full);
          if (isSplitUnevenly(nextLeft, nextRight)) continue;
          const isTuck = (onLeft & coveredLeft) | (onRight & coveredRight);
          const tuck = isTuck ? 1 + index * CORNER_COUNT + half * BITS_PER_HALF + bit : 0;
          this.insertSorted(start, this.getId(nextLeft, nextRight), tuck);
        }
      }
    }
    this.lists[this.listsEnd++] = END_OF_LIST;
    this.records[space * RECORD_SIZE + kind] = start;
    return start;
  }

  /** Inserts a successor into the last list, keeping that list sorted by compactness. */
  private insertSorted(start: number, space: number, tuck: number): void {
    const { lists, records } = this;
    const compactness = records[space * RECORD_SIZE + COMPACTNESS];
    let index = this.listsEnd++;
    for (
      ;
      index > start && records[getSuccessorSpace(lists[index - 1]) * RECORD_SIZE + COMPACTNESS] < compactness;
      index--
    )
      lists[index] = lists[index - 1];
    lists[index] = (space << TUCK_BITS) | tuck;
  }
}

/** Returns the cells of a half at which a shape's corner can be, so that the shape fits and cannot fall. */
function getRestingCorners({ offsets, corners }: ShapeMask, half: number, nextHalf: number): number {
  const fits =
    corners &
    shiftLeftHalf(half, nextHalf, offsets[0]) &
    shiftLeftHalf(half, nextHalf, offsets[1]) &
    shiftLeftHalf(half, nextHalf, offsets[2]) &
    shiftLeftHalf(half, nextHalf, offsets[3]);
  return fits & ~((fits << 1) & ~FLOOR_MASK);
}
