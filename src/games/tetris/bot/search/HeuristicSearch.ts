import type { PieceType } from '../../engine/geometry';
import { hasHold } from '../../engine/rules/RuleSet';
import type { GameState } from '../../movegen/GameState';
import type { PackedPlacement } from '../../movegen/placement';
import type { BotStrength, MovePlan } from '../Bot';
import { Beam } from './Beam';
import { evaluateNode, getReward } from './evaluation';
import { createMovePlan, getRootMoves, type RootMove } from './RootMove';
import { type SearchMove, SearchNode } from './SearchNode';
import { getWeights } from './tunings';
import type { Weights } from './weights';

/** The best root move that a search found. */
export interface SearchResult {
  readonly rootMove: RootMove;
  /** The best sequence of moves, starting with the root move, and its value. */
  readonly moves: readonly SearchMove[];
  readonly value: number;
  readonly nodeCount: number;
}

/** With fewer nodes than this at each depth, a shallower search plays better. */
const MIN_NODES_PER_DEPTH = 200;
/**
 * Roughly the fewest children that a node has. It bounds the number of parents that a depth has the budget to expand.
 */
const MIN_BRANCHING_FACTOR = 30;
/** The value of a node that finishes the game, which takes the place of its evaluation. */
const FINISH_VALUE = 100;
/**
 * Earlier rewards grow by this factor with every piece, so that the search prefers the sooner of two equal rewards.
 */
const REWARD_GROWTH = 1.02;

// All searches share the beam, so that its nodes are allocated once.
const beam = new Beam();

/** A beam search through the visible pieces, which evaluates nodes by weighted board features. */
export class HeuristicSearch {
  private nodeCount: number = 0;
  /** The moves that led to the node that is being expanded. */
  private earlierMoves: readonly SearchMove[] = [];

  constructor(
    private readonly state: GameState,
    private readonly strength: BotStrength,
    private readonly weights: Weights = getWeights(state.rules, strength.goal),
  ) {}

  /** Returns the best of `rootMoves`, or undefined if there are none. */
  findBest(rootMoves: readonly RootMove[]): SearchResult | undefined {
    const { state, strength } = this;
    // If hold is empty, the first preview is already the spare piece.
    const previews = state.held ? state.next : state.next.slice(1);
    const queue = previews.slice(0, Math.floor(strength.effort / MIN_NODES_PER_DEPTH));
    this.nodeCount = 0;
    let best = this.expandRoot(rootMoves);
    if (best.length === 0) return undefined;
    for (const [depth, kind] of queue.entries()) {
      if (best[0].remaining <= 0) break;
      const deeper = this.expandDepth(
        best,
        kind,
        (strength.effort - this.nodeCount) / (queue.length - depth),
      );
      if (deeper.length === 0) break;
      beam.recycle(best);
      best = deeper;
    }
    beam.recycle(best);
    const [{ rootMoveIndex, moves, value }] = best;
    return { rootMove: rootMoves[rootMoveIndex], moves, value, nodeCount: this.nodeCount };
  }

  private expandRoot(rootMoves: readonly RootMove[]): SearchNode[] {
    const root = SearchNode.fromGameState(this.state, this.strength.goal);
    beam.startDepth(rootMoves.length);
    this.earlierMoves = [];
    rootMoves.forEach(({ placement, spare }, index) => {
      root.rootMoveIndex = index;
      this.evaluateChild(root, placement, spare);
    });
    return beam.takeNodes();
  }

  /** Plays one more piece from each parent, best first, until about `budget` nodes have been evaluated. */
  private expandDepth(parents: readonly SearchNode[], next: PieceType, budget: number): SearchNode[] {
    const limit = this.nodeCount + budget;
    const canHold = hasHold(this.state.rules);
    beam.startDepth(Math.ceil(budget / MIN_BRANCHING_FACTOR));
    for (const parent of parents) {
      if (this.nodeCount >= limit) break;
      this.earlierMoves = parent.moves;
      if (canHold && parent.spare !== next) this.expandNode(parent, next, parent.spare);
      this.expandNode(parent, parent.spare, next);
    }
    return beam.takeNodes();
  }

  private expandNode(parent: SearchNode, kind: PieceType, spare: PieceType): void {
    for (const placement of parent.findPlacements(kind)) this.evaluateChild(parent, placement, spare);
  }

  private evaluateChild(parent: SearchNode, placement: PackedPlacement, spare: PieceType): void {
    const node = beam.candidate.setToChild(this.state.rules, parent, placement, spare);
    node.earlierMoves = this.earlierMoves;
    node.totalReward = REWARD_GROWTH * parent.totalReward + getReward(node, placement, this.weights);
    node.value = node.totalReward + (node.remaining <= 0 ? FINISH_VALUE : evaluateNode(node, this.weights));
    this.nodeCount++;
    beam.offerCandidate();
  }
}

/** Returns the heuristic bot's move. The same arguments always give the same move. Only tuning passes `weights`. */
export function planWithHeuristics(
  state: GameState,
  strength: BotStrength,
  weights?: Weights,
): MovePlan | undefined {
  const result = new HeuristicSearch(state, strength, weights).findBest(getRootMoves(state));
  return result && createMovePlan(state, result.rootMove, result.nodeCount);
}
