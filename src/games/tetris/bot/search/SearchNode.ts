import { PIECE_TYPES, type PieceType } from '../../engine/geometry';
import { Grid } from '../../engine/Grid';
import { cancelAttack, getAttack, getAttackPackets, getStoredAttack } from '../../engine/rules/attack';
import { modernRules } from '../../engine/rules/modern';
import type { RuleSet } from '../../engine/rules/RuleSet';
import { type Clear, describeClear, getStreaksWithoutClear, type Streaks } from '../../engine/rules/scoring';
import type { Goal } from '../../modes/Mode';
import {
  type Bitboard,
  clearFullRows,
  countBits,
  createBitboard,
  getMaskBelow,
  getStackHeight,
  removeRowsFromMask,
  toBitboard,
} from '../../movegen/Bitboard';
import type { GameState } from '../../movegen/GameState';
import { getMoveGenerator } from '../../movegen/MoveGenerator';
import { getShape, getSpin, type PackedPlacement, placePiece } from '../../movegen/placement';
import { PieceWaits } from './PieceWaits';
import { getTuning } from './tunings';

const WIDTH = Grid.WIDTH;
/** More lines or pieces than any search meets. `Infinity` would be slower, because it is not a small integer. */
const UNLIMITED = 1000;
const FULL_BAG_WAITS = new PieceWaits({ queue: [], bag: PIECE_TYPES });

/** One move in a search. */
export interface SearchMove {
  readonly placement: PackedPlacement;
  /** The piece that was not played, and is available on the next turn. */
  readonly spare: PieceType;
}

/** A game state in the bot's search. A search visits millions of them, so nodes are mutable and are reused. */
export class SearchNode implements Streaks {
  rules: RuleSet = modernRules;
  readonly board: Bitboard = createBitboard();
  /** The piece that can be played instead of the next in the queue: the held piece, or else the falling piece. */
  spare: PieceType = 'I';
  waits: PieceWaits = FULL_BAG_WAITS;
  combo: number = -1;
  backToBackChain: number = 0;
  incoming: number = 0;
  /** The most rows of garbage that rise on one lock. */
  garbageCap: number = UNLIMITED;
  /** The pieces placed and the rows sent, as far as they decide whether an attack cancels double. */
  pieces: number = UNLIMITED;
  sentRows: number = 0;
  /**
   * The rows of garbage that have risen during the search. Their holes are unknown, so they count as a higher floor.
   */
  risenGarbage: number = 0;
  /** The lines still to clear to finish the game. */
  remaining: number = 0;
  /** The rows of garbage on the board if only those count as progress, as in Dig. Otherwise it is -1. */
  garbageRows: number = -1;
  /** A bit for each row that has garbage in it, from the floor up. Clearing such a row may earn a bonus. */
  garbageMask: number = 0;
  /** The multiplier of every attack. A search is too short for it to change. */
  attackMultiplier: number = 1;

  /** The lines that the last placement cleared, the attack that it sent, and the lines that count towards the goal. */
  lines: number = 0;
  attack: number = 0;
  progress: number = 0;
  /**
   * The attack of the last placement, with a surge counted as it is stored instead of when it is released. It is negative
   * for a clear that ends a chain too short for a surge.
   */
  earnedAttack: number = 0;

  /**
   * Set by the search: the root move that leads here, the sum of the rewards on the way, and that sum plus the
   * evaluation of this node.
   */
  rootMoveIndex: number = 0;
  totalReward: number = 0;
  value: number = 0;
  /** The placement that led here, and the moves before it. */
  placement: PackedPlacement = 0;
  earlierMoves: readonly SearchMove[] = [];

  /** Creates the root node of a search. */
  static fromGameState(state: GameState, goal: Goal): SearchNode {
    const node = new SearchNode();
    node.rules = state.rules;
    node.board.set(toBitboard(state.board));
    node.spare = state.held ?? state.pose.kind;
    node.waits = PieceWaits.fromGameState(state);
    node.combo = state.combo;
    node.backToBackChain = state.backToBackChain;
    node.incoming = state.incoming;
    if (getTuning(state.rules).knowsGarbageCap) node.garbageCap = state.rules.garbage.cap;
    Object.assign(node, state.opener);
    node.remaining = goal === 'attack' ? UNLIMITED : (state.remaining ?? UNLIMITED);
    if (goal === 'garbage') node.garbageRows = state.board.filter((row) => row.includes('#')).length;
    node.garbageMask = state.board.reduce((mask, row) => (mask << 1) | Number(row.includes('#')), 0);
    node.attackMultiplier = state.attackMultiplier ?? 1;
    return node;
  }

  /** The moves from the root to this node. */
  get moves(): SearchMove[] {
    return [...this.earlierMoves, { placement: this.placement, spare: this.spare }];
  }

  /** Whether the next difficult clear would be back-to-back. */
  get hasBackToBack(): boolean {
    return this.backToBackChain > 0;
  }

  /** The rows that the back-to-back chain has stored towards a surge. */
  get storedAttack(): number {
    return getStoredAttack(this.rules, this.backToBackChain, this.attackMultiplier);
  }

  /** A number that almost always differs between different nodes. A chain's length counts only if it stores a surge. */
  get hash(): number {
    let hash =
      this.spare.charCodeAt(0) +
      ((this.combo + 1) << 8) +
      (this.hasBackToBack ? 128 : 0) +
      (this.risenGarbage << 16) +
      (this.storedAttack << 22);
    for (let x = 0; x < WIDTH; x++) {
      hash = Math.imul(hash, 0x9e3779b1);
      hash = (hash ^ (hash >>> 15)) + this.board[x];
    }
    return Math.imul(hash, 0x85ebca6b);
  }

  /** Returns the placements of a new piece on this node's board. */
  findPlacements(kind: PieceType): PackedPlacement[] {
    return getMoveGenerator(this.rules).findPlacementsFromSpawn(this.board, kind, this.combo >= 0);
  }

  /** Returns the average number of pieces that must be played before one of a kind can be. */
  getWait(kind: PieceType): number {
    return this.waits.get(kind, this.spare);
  }

  /** Overwrites this node with the result of playing `placement` on `parent`. */
  setToChild(rules: RuleSet, parent: SearchNode, placement: PackedPlacement, spare: PieceType): this {
    const { board } = this;
    for (let x = 0; x < WIDTH; x++) board[x] = parent.board[x];
    placePiece(board, placement);
    const clearedRows = clearFullRows(board);
    this.rules = rules;
    this.spare = spare;
    this.waits = parent.waits.next;
    this.placement = placement;
    this.rootMoveIndex = parent.rootMoveIndex;
    this.garbageMask = parent.garbageMask;
    this.attackMultiplier = parent.attackMultiplier;
    this.garbageCap = parent.garbageCap;
    this.pieces = parent.pieces + 1;
    this.sentRows = parent.sentRows;
    this.incoming = parent.incoming;
    if (clearedRows === 0) this.updateWithoutClear(parent);
    else this.updateAfterClear(rules, parent, placement, clearedRows);
    this.remaining = parent.remaining - this.progress;
    this.garbageRows = parent.garbageRows < 0 ? -1 : parent.garbageRows - this.progress;
    return this;
  }

  private updateWithoutClear(parent: SearchNode): void {
    this.lines = this.attack = this.earnedAttack = this.progress = 0;
    this.setStreaks(getStreaksWithoutClear(parent));
    const rising = Math.min(parent.incoming, parent.garbageCap);
    this.incoming -= rising;
    this.risenGarbage = parent.risenGarbage + rising;
  }

  private updateAfterClear(
    rules: RuleSet,
    parent: SearchNode,
    placement: PackedPlacement,
    clearedRows: number,
  ): void {
    const lines = countBits(clearedRows);
    const spin = getSpin(placement);
    const perfect = parent.risenGarbage === 0 && getStackHeight(this.board) === 0;
    this.lines = lines;
    const garbageLines = countBits(clearedRows & parent.garbageMask);
    this.garbageMask = removeRowsFromMask(parent.garbageMask, clearedRows);
    const clear = describeClear(rules, parent, {
      kind: getShape(placement).kind,
      lines,
      spin,
      perfect,
      garbageLines,
    });
    this.setStreaks(clear);
    this.attack = getAttack(rules, clear, this.attackMultiplier);
    this.earnedAttack = this.attack + this.storedAttack - parent.storedAttack;
    this.progress =
      parent.garbageRows < 0 ? lines : countBits(clearedRows & getMaskBelow(parent.garbageRows));
    if (this.incoming > 0) this.cancelIncoming(clear, parent.pieces);
    this.risenGarbage = parent.risenGarbage;
  }

  private cancelIncoming(clear: Clear, pieces: number): void {
    for (const rows of getAttackPackets(this.rules, clear, this.attackMultiplier)) {
      const context = { waitingRows: this.incoming, pieces, sentRows: this.sentRows };
      const { cancelled, sent } = cancelAttack(this.rules, rows, context);
      this.incoming -= cancelled;
      this.sentRows += sent;
    }
  }

  private setStreaks({ combo, backToBackChain }: Streaks): void {
    this.combo = combo;
    this.backToBackChain = backToBackChain;
  }
}
