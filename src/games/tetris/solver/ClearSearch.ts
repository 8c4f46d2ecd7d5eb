import { PIECE_TYPES, type PieceType } from '../engine/geometry';
import { hasHold, type RuleSet } from '../engine/rules/RuleSet';
import { piecesFor, type Space } from './space';
import { CLEARED, END, MOST_SPACES, SpaceGraph, spaceIn } from './SpaceGraph';
import { withRoom } from './SpaceIndex';

export type Verdict = 'found' | 'none' | 'unknown';

/** A piece, and the space that it leaves. */
export interface Move {
  readonly kind: PieceType;
  readonly leaves: Space;
}

/**
 * How many of a piece's places each pass tries. A bad first move hides a vast tree with no clear in it,
 * so narrow passes look at many good starts before a wide one looks at everything.
 */
const WIDTHS = [1, 2, 3, 5, 8, 1000];
// What is known of a position, in four bits: a number of passes that failed, or one of these.
const NEVER = WIDTHS.length;
const CLEARS = NEVER + 1;
const GAVE_UP = NEVER + 2;
/** In place of a kind's index. */
const NOTHING = PIECE_TYPES.length;

/**
 * Searches one space for a perfect clear, with one queue after another. What it learns from one speeds up the next.
 *
 * With hold there are always two pieces to choose from, and it does not matter which is in hold. So a position is a
 * space and the piece that was passed over, and the space alone tells how many pieces have been played.
 */
export class ClearSearch {
  private readonly graph: SpaceGraph;
  private readonly root: number;
  private readonly pieces: number;
  /** The piece that is spare at the start, and then the one that comes before each move. */
  private readonly queue: Int32Array;
  /** For each place in the queue, a number that changes when the queue from there on does. */
  private readonly tails: Int32Array;
  /** For each space, a tail, and what is known under that tail with each spare piece. */
  private notes: Int32Array = new Int32Array(512);
  private readonly kinds: Int32Array;
  private readonly spaces: Int32Array;
  private pass: number = 0;
  private limit: number = 0;
  private isSpareBarred: boolean = false;

  constructor(
    space: Space,
    private readonly rules: RuleSet,
  ) {
    this.graph = new SpaceGraph(rules);
    this.root = this.graph.numberOf(...space);
    this.pieces = piecesFor(space);
    this.queue = new Int32Array(this.pieces + 1).fill(-1);
    this.tails = new Int32Array(this.pieces + 1);
    this.kinds = new Int32Array(this.pieces);
    this.spaces = new Int32Array(this.pieces);
  }

  /** How many spaces it has met. Its time and memory go with this. */
  get size(): number {
    return this.graph.size;
  }

  /** The clear that was last found. */
  get moves(): Move[] {
    return [...this.kinds].map((kind, at) => ({
      kind: PIECE_TYPES[kind],
      leaves: this.graph.spaceAt(this.spaces[at]),
    }));
  }

  /** Gives up when `size` passes `limit`. If `isHoldUsed`, the queue starts with a held piece that cannot go first. */
  solve(queue: readonly PieceType[], limit: number, isHoldUsed: boolean = false): Verdict {
    this.take(queue, isHoldUsed !== this.isSpareBarred);
    this.limit = Math.min(limit, MOST_SPACES);
    this.isSpareBarred = isHoldUsed;
    for (this.pass = 0; ; this.pass++) {
      const result = this.search(this.root, this.queue[0], 1);
      if (result === CLEARS) return 'found';
      if (result === NEVER) return 'none';
      if (result === GAVE_UP) return 'unknown';
    }
  }

  private take(queue: readonly PieceType[], isChanged: boolean): void {
    const first = hasHold(this.rules) ? 0 : 1;
    for (let at = this.pieces; at >= 0; at--) {
      const kind =
        at >= first && at - first < queue.length ? PIECE_TYPES.indexOf(queue[at - first]) : NOTHING;
      isChanged ||= kind !== this.queue[at];
      this.queue[at] = kind;
      if (isChanged) this.tails[at]++;
    }
  }

  private search(space: number, spare: number, at: number): number {
    if (space === CLEARED) return CLEARS;
    const note = 2 * space;
    if (note >= this.notes.length) this.notes = withRoom(this.notes, note + 2);
    if (this.notes[note] !== this.tails[at]) {
      this.notes[note] = this.tails[at];
      this.notes[note + 1] = 0;
    }
    const known = (this.notes[note + 1] >>> (4 * spare)) & 0b1111;
    if (known > this.pass) return known;
    if (this.graph.size > this.limit) return GAVE_UP;

    const coming = this.queue[at];
    let result = this.play(space, coming, spare, at);
    if (result <= NEVER && spare !== coming && !(this.isSpareBarred && at === 1)) {
      const swapped = this.play(space, spare, coming, at);
      result = swapped > NEVER ? swapped : Math.min(result, swapped);
    }
    if (result <= NEVER) this.notes[note + 1] ^= (known ^ result) << (4 * spare);
    return result;
  }

  private play(space: number, kind: number, spare: number, at: number): number {
    if (kind === NOTHING) return NEVER;
    const { graph } = this;
    const start = graph.successors(space, kind);
    let least = NEVER;
    for (let i = start; graph.lists[i] !== END;) {
      if (i - start === WIDTHS[this.pass]) return this.pass + 1;
      const next = spaceIn(graph.lists[i]);
      const result = this.search(next, spare, at + 1);
      if (result === CLEARS) {
        // A successor that is struck out leaves its place to the next.
        if (!graph.confirm(space, kind, i)) continue;
        this.kinds[at - 1] = kind;
        this.spaces[at - 1] = next;
        graph.promote(start, i);
      }
      if (result > NEVER) return result;
      least = Math.min(least, result);
      i++;
    }
    return least;
  }
}
