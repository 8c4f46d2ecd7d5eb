import { PIECE_TYPES } from '../engine/geometry';
import type { RuleSet } from '../engine/rules/RuleSet';
import { createBitboard, getMaskBelow, getMaskHeight } from '../movegen/Bitboard';
import { getMoveGenerator, type MoveGenerator } from '../movegen/MoveGenerator';
import { PIECE_SHAPES } from '../movegen/PieceShape';
import { packPlacement, withoutSpin } from '../movegen/placement';
import {
  BITS_A_HALF,
  compactness,
  FLOOR,
  HALF,
  isSplitUnevenly,
  MOST_LINES,
  rowsOf,
  slid,
  type Space,
  stackUnder,
  uncovered,
  withoutRows,
} from './space';
import { SpaceIndex, withRoom } from './SpaceIndex';

/** A form in the bottom left corner of a space. */
interface Outline {
  readonly form: number;
  readonly cells: number;
  /** Where each cell is, in bits. */
  readonly offsets: readonly number[];
  /** The cells of a half at which its corner can be, without its top running over into the next column. */
  readonly corners: number;
}

const OUTLINES: readonly (readonly Outline[])[] = PIECE_TYPES.map((kind) =>
  PIECE_SHAPES.filter((form) => form.kind === kind && form.id === form.canonicalId).map(({ id, cells }) => {
    const offsets = cells.map(({ x, y }) => x * MOST_LINES + y);
    return {
      form: id,
      cells: offsets.reduce((mask, offset) => mask | (1 << offset), 0),
      offsets,
      corners: getMaskBelow(MOST_LINES - Math.max(...cells.map(({ y }) => y))) * FLOOR,
    };
  }),
);

/** Ends a list of successors. No space has this number. */
export const END = 0;
/** The number of the space with nothing left to fill. */
export const CLEARED = 1;

// A successor is a space's number, over eight bits for a tuck: a place under the stack that the piece is not yet known
// to reach. Those are 0, or else 1 more than its outline's index times CORNERS, plus its corner.
const TUCK_BITS = 8;
const TUCK = getMaskBelow(TUCK_BITS);
const CORNERS = 2 * BITS_A_HALF;
/** A search must stop short of more spaces than a successor can name. */
export const MOST_SPACES = 16_000_000;

export function spaceIn(successor: number): number {
  return successor >>> TUCK_BITS;
}

// A space's record: where its successors for each kind of piece start, and then these.
const LEFT = PIECE_TYPES.length;
const RIGHT = LEFT + 1;
const COMPACTNESS = LEFT + 2;
const RECORD = LEFT + 3;

const LONGEST_LIST = 4 * CORNERS;
const HIGH_ABOVE = 2 * MOST_LINES;

/** Numbers the spaces that a search meets, and remembers what each piece can make of each. */
export class SpaceGraph {
  /** Every list of successors, one after another. It is replaced as it grows. */
  lists: Int32Array = new Int32Array(4096);
  private listsEnd: number = 1;
  private records: Int32Array = new Int32Array(256 * RECORD);
  private readonly numbers = new SpaceIndex();
  private readonly finder: MoveGenerator;
  private readonly stack = createBitboard();

  constructor(rules: RuleSet) {
    this.finder = getMoveGenerator(rules);
    this.numberOf(0, 0);
  }

  /** The highest number given. */
  get size(): number {
    return this.numbers.size;
  }

  numberOf(left: number, right: number): number {
    const known = this.numbers.get(left, right);
    if (known !== END) return known;
    const space = this.size + 1;
    this.numbers.add(left, right, space);
    this.records = withRoom(this.records, (space + 1) * RECORD);
    this.records[space * RECORD + LEFT] = left;
    this.records[space * RECORD + RIGHT] = right;
    this.records[space * RECORD + COMPACTNESS] = compactness(left, right);
    return space;
  }

  spaceAt(space: number): Space {
    return [this.records[space * RECORD + LEFT], this.records[space * RECORD + RIGHT]];
  }

  /** Where in `lists` the spaces start that a piece may leave, the most promising first. `kind` is an index. */
  successors(space: number, kind: number): number {
    return this.records[space * RECORD + kind] || this.expand(space, kind);
  }

  /** The spaces that a piece is sure to be able to leave, the most promising first. */
  spacesAfter(space: number, kind: number): number[] {
    const spaces: number[] = [];
    for (let at = this.successors(space, kind); this.lists[at] !== END;)
      if (this.confirm(space, kind, at)) spaces.push(spaceIn(this.lists[at++]));
    return spaces;
  }

  /**
   * Whether the piece can get to a successor's place. If not, that is struck from its list.
   * Following a piece's moves is slow, so it is put off until a clear depends on it.
   */
  confirm(space: number, kind: number, at: number): boolean {
    const { lists } = this;
    const tuck = (lists[at] & TUCK) - 1;
    if (tuck < 0) return true;
    const { form } = OUTLINES[kind][Math.floor(tuck / CORNERS)];
    const corner = tuck % CORNERS;
    const place = packPlacement(form, Math.floor(corner / MOST_LINES), corner % MOST_LINES);
    const stack = stackUnder(...this.spaceAt(space), this.stack);
    const isReached = this.finder
      .findPlacements(stack, packPlacement(form, 0, HIGH_ABOVE))
      .some((one) => withoutSpin(one) === place);
    if (isReached) lists[at] &= ~TUCK;
    else lists.copyWithin(at, at + 1, lists.indexOf(END, at) + 1);
    return isReached;
  }

  /** Moves a successor to the start of its list, to be tried first from now on. */
  promote(start: number, at: number): void {
    const { lists } = this;
    const successor = lists[at];
    for (let i = at; i > start; i--) lists[i] = lists[i - 1];
    lists[start] = successor;
  }

  private expand(space: number, kind: number): number {
    const left = this.records[space * RECORD + LEFT];
    const right = this.records[space * RECORD + RIGHT];
    const rows = rowsOf(left | right);
    const coveredLeft = left ^ uncovered(left, rows);
    const coveredRight = right ^ uncovered(right, rows);
    const start = this.listsEnd;
    this.lists = withRoom(this.lists, start + LONGEST_LIST);

    for (let index = 0; index < OUTLINES[kind].length; index++) {
      const outline = OUTLINES[kind][index];
      for (let half = 0; half < 2; half++) {
        let rests = half === 0 ? restsOf(outline, left, right) : restsOf(outline, right, 0);
        for (; rests !== 0; rests &= rests - 1) {
          const bit = getMaskHeight(rests & -rests) - 1;
          const inHalf = (outline.cells << bit) & HALF;
          const onLeft = half === 0 ? inHalf : 0;
          const onRight = half === 0 ? outline.cells >>> (BITS_A_HALF - bit) : inHalf;
          const full = rows & ~rowsOf((left ^ onLeft) | (right ^ onRight));
          const nextLeft = withoutRows(left ^ onLeft, full);
          const nextRight = withoutRows(right ^ onRight, full);
          if (isSplitUnevenly(nextLeft, nextRight)) continue;
          const isTuck = (onLeft & coveredLeft) | (onRight & coveredRight);
          const tuck = isTuck ? 1 + index * CORNERS + half * BITS_A_HALF + bit : 0;
          this.insert(start, this.numberOf(nextLeft, nextRight), tuck);
        }
      }
    }
    this.lists[this.listsEnd++] = END;
    this.records[space * RECORD + kind] = start;
    return start;
  }

  /** Into the last list, which stays sorted. */
  private insert(start: number, space: number, tuck: number): void {
    const { lists, records } = this;
    const worth = records[space * RECORD + COMPACTNESS];
    let at = this.listsEnd++;
    for (; at > start && records[spaceIn(lists[at - 1]) * RECORD + COMPACTNESS] < worth; at--)
      lists[at] = lists[at - 1];
    lists[at] = (space << TUCK_BITS) | tuck;
  }
}

/** The cells of a half at which a form's corner can be, so that it fits and cannot fall. */
function restsOf({ offsets, corners }: Outline, half: number, beyond: number): number {
  const fits =
    corners &
    slid(half, beyond, offsets[0]) &
    slid(half, beyond, offsets[1]) &
    slid(half, beyond, offsets[2]) &
    slid(half, beyond, offsets[3]);
  return fits & ~((fits << 1) & ~FLOOR);
}
