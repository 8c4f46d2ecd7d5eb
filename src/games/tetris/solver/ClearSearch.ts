import { PIECE_TYPES, type PieceType } from '../engine/geometry';
import { hasHold, type RuleSet } from '../engine/rules/RuleSet';
import {
  CLEARED_SPACE,
  EmptySpaceGraph,
  END_OF_LIST,
  getSuccessorSpace,
  MAX_SPACES,
} from './EmptySpaceGraph';
import { ensureCapacity } from './EmptySpaceMap';
import { countPiecesToFill, type Space } from './space';

/** The result of a search: it found a perfect clear, proved that there is none, or gave up. */
export type ClearStatus = 'found' | 'none' | 'unknown';

/** One piece of a solution, and the space that it leaves. */
export interface ClearMove {
  readonly kind: PieceType;
  readonly spaceAfter: Space;
}

/**
 * The number of a piece's placements that each pass tries. A bad first move hides a vast tree with no clear in it, so
 * narrow passes try many good starts before a wide pass tries everything.
 */
const PASS_WIDTHS = [1, 2, 3, 5, 8, 1000];
// What is known about a position fits in four bits: the number of passes that failed, or one of these values.
const UNSOLVABLE = PASS_WIDTHS.length;
const SOLVED = UNSOLVABLE + 1;
const GAVE_UP = UNSOLVABLE + 2;
/** Takes the place of a piece's index where the queue has no piece. */
const NO_PIECE = PIECE_TYPES.length;

/**
 * Searches one space for a perfect clear, with one queue after another. Results for one queue speed up the next.
 *
 * With hold there are always two pieces to choose from, and it does not matter which is in hold. So a position is a
 * space and the spare piece, and the space alone tells how many pieces have been played.
 */
export class ClearSearch {
  private readonly graph: EmptySpaceGraph;
  private readonly root: number;
  private readonly pieceCount: number;
  /** The piece that is spare at the start, followed by the piece that arrives before each move. */
  private readonly queue: Int32Array;
  /** For each index in the queue, a number that changes whenever the queue from that index on changes. */
  private readonly suffixVersions: Int32Array;
  /** Two numbers for each space: a suffix version, and the result for each spare piece under that version. */
  private memo: Int32Array = new Int32Array(512);
  private readonly solutionKinds: Int32Array;
  private readonly solutionSpaces: Int32Array;
  private pass: number = 0;
  private limit: number = 0;
  private isSpareLocked: boolean = false;
  /** The mask of the spare pieces with which a clear may end. */
  private readonly savedKinds: number;
  /** The last index in the queue at which a piece that may be saved arrives. */
  private lastSaveDepth: number = 0;

  /** With `saves`, a clear counts only if it leaves one of those pieces over. */
  constructor(
    space: Space,
    private readonly rules: RuleSet,
    private readonly saves?: readonly PieceType[],
  ) {
    this.savedKinds = saves?.reduce((mask, kind) => mask | (1 << PIECE_TYPES.indexOf(kind)), 0) ?? -1;
    this.graph = new EmptySpaceGraph(rules);
    this.root = this.graph.getId(...space);
    this.pieceCount = countPiecesToFill(space);
    this.queue = new Int32Array(this.pieceCount + 1).fill(-1);
    this.suffixVersions = new Int32Array(this.pieceCount + 1);
    this.solutionKinds = new Int32Array(this.pieceCount);
    this.solutionSpaces = new Int32Array(this.pieceCount);
  }

  /** The number of spaces visited so far. The search's time and memory are proportional to it. */
  get size(): number {
    return this.graph.size;
  }

  /** The moves of the last clear that was found. */
  get moves(): ClearMove[] {
    return [...this.solutionKinds].map((kind, depth) => ({
      kind: PIECE_TYPES[kind],
      spaceAfter: this.graph.getSpace(this.solutionSpaces[depth]),
    }));
  }

  /**
   * Searches for a clear with a queue, and gives up when `size` passes `limit`. If `isHoldUsed`, the queue starts
   * with a held piece that cannot be played first.
   */
  solve(queue: readonly PieceType[], limit: number, isHoldUsed: boolean = false): ClearStatus {
    this.setQueue(queue, isHoldUsed !== this.isSpareLocked);
    this.limit = Math.min(limit, MAX_SPACES);
    this.isSpareLocked = isHoldUsed;
    for (this.pass = 0; ; this.pass++) {
      const result = this.search(this.root, this.queue[0], 1);
      if (result === SOLVED) return 'found';
      if (result === UNSOLVABLE) return 'none';
      if (result === GAVE_UP) return 'unknown';
    }
  }

  private setQueue(queue: readonly PieceType[], isChanged: boolean): void {
    const first = hasHold(this.rules) ? 0 : 1;
    for (let depth = this.pieceCount; depth >= 0; depth--) {
      const kind =
        depth >= first && depth - first < queue.length ? PIECE_TYPES.indexOf(queue[depth - first]) : NO_PIECE;
      isChanged ||= kind !== this.queue[depth];
      this.queue[depth] = kind;
      if (isChanged) this.suffixVersions[depth]++;
    }
    if (!this.saves) return;
    if (hasHold(this.rules)) this.lastSaveDepth = this.queue.findLastIndex((kind) => this.isSaved(kind));
    // Without hold, what is left over is the piece after those that are played.
    else this.lastSaveDepth = this.saves.includes(queue[this.pieceCount]) ? this.pieceCount + 1 : 0;
  }

  private isSaved(kind: number): boolean {
    return (this.savedKinds & (1 << kind)) !== 0;
  }

  private search(space: number, spare: number, depth: number): number {
    if (depth > this.lastSaveDepth && !this.isSaved(spare)) return UNSOLVABLE;
    if (space === CLEARED_SPACE) return SOLVED;
    const memoOffset = 2 * space;
    if (memoOffset >= this.memo.length) this.memo = ensureCapacity(this.memo, memoOffset + 2);
    if (this.memo[memoOffset] !== this.suffixVersions[depth]) {
      this.memo[memoOffset] = this.suffixVersions[depth];
      this.memo[memoOffset + 1] = 0;
    }
    const known = (this.memo[memoOffset + 1] >>> (4 * spare)) & 0b1111;
    if (known > this.pass) return known;
    if (this.graph.size > this.limit) return GAVE_UP;

    const nextKind = this.queue[depth];
    let result = this.tryPiece(space, nextKind, spare, depth);
    if (result <= UNSOLVABLE && spare !== nextKind && !(this.isSpareLocked && depth === 1)) {
      const swapped = this.tryPiece(space, spare, nextKind, depth);
      result = swapped > UNSOLVABLE ? swapped : Math.min(result, swapped);
    }
    if (result <= UNSOLVABLE) this.memo[memoOffset + 1] ^= (known ^ result) << (4 * spare);
    return result;
  }

  private tryPiece(space: number, kind: number, spare: number, depth: number): number {
    if (kind === NO_PIECE) return UNSOLVABLE;
    const { graph } = this;
    const start = graph.getSuccessorsStart(space, kind);
    let fewestFailedPasses = UNSOLVABLE;
    for (let i = start; graph.lists[i] !== END_OF_LIST;) {
      if (i - start === PASS_WIDTHS[this.pass]) return this.pass + 1;
      const next = getSuccessorSpace(graph.lists[i]);
      const result = this.search(next, spare, depth + 1);
      if (result === SOLVED) {
        // An unreachable successor is removed from the list, so the next successor is now at `i`.
        if (!graph.confirmReachable(space, kind, i)) continue;
        this.solutionKinds[depth - 1] = kind;
        this.solutionSpaces[depth - 1] = next;
        graph.moveToFront(start, i);
      }
      if (result > UNSOLVABLE) return result;
      fewestFailedPasses = Math.min(fewestFailedPasses, result);
      i++;
    }
    return fewestFailedPasses;
  }
}
