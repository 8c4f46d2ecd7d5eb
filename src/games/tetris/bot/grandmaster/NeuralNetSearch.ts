import type { PieceType } from '../../engine/geometry';
import { hasHold, type RuleSet } from '../../engine/rules/RuleSet';
import { getStackHeight } from '../../movegen/Bitboard';
import { getMoveGenerator } from '../../movegen/MoveGenerator';
import type { PackedPlacement } from '../../movegen/placement';
import { Beam } from '../search/Beam';
import type { SearchMove, SearchNode } from '../search/SearchNode';
import type { UpcomingPieces } from '../UpcomingPieces';
import { DISCOUNT, isLosingNode, LOSS_VALUE, type NeuralNetEvaluator } from './NeuralNetEvaluator';

/** With fewer nodes than this at each depth, a shallower search plays better. */
const MIN_NODES_PER_DEPTH = 200;
/** A host may show many more previews than this, which would spread the effort too thin. */
const MAX_DEPTH = 6;
/**
 * Roughly the fewest children that a node has. It bounds the number of parents that a depth has the budget to expand.
 */
const MIN_BRANCHING_FACTOR = 12;
/** A placement this many lines of attack behind the best placement of its piece is skipped on the next turn. */
const PRUNING_MARGIN = 2.5;
/**
 * From this height, clearing a row of garbage earns a bonus, which decays with every piece that it is put off. The
 * search assumes no new attacks, so without the bonus it would delay digging for as long as it sees a way down.
 */
const DANGER_HEIGHT = 15;
const DIG_BONUS = 5;
const DIG_BONUS_DECAY = 0.5;
/**
 * The share of the bonus that the player's own rows earn. They lie on top of the garbage and must be cleared first.
 */
const OWN_ROW_BONUS_SHARE = 0.5;

/**
 * A beam search that evaluates nodes with the network. It remembers which placements were promising, and tries only
 * those when it meets the same node on the next turn.
 */
export class NeuralNetSearch {
  nodeCount: number = 0;
  private readonly beam = new Beam();
  /**
   * The promising placements, by a hash of node and piece. A collision can mislead the search, but never affects
   * which root moves are tried.
   */
  private shortlists = new Map<number, readonly PackedPlacement[]>();
  private previousShortlists = new Map<number, readonly PackedPlacement[]>();
  private readonly values: number[] = [];
  /** The factor by which rewards at the current depth are multiplied. */
  private discount: number = 1;
  private isInDanger: boolean = false;
  private digBonus: number = 0;

  constructor(
    private readonly evaluator: NeuralNetEvaluator,
    private readonly rules: RuleSet,
  ) {}

  /** Returns the index of the best of `moves`, which must not be empty. */
  findBest(root: SearchNode, moves: readonly SearchMove[], upcoming: UpcomingPieces, effort: number): number {
    const { beam } = this;
    const depthCount = Math.min(upcoming.queue.length, Math.floor(effort / MIN_NODES_PER_DEPTH), MAX_DEPTH);
    this.nodeCount = 0;
    this.isInDanger = root.garbageRows > 0 && getStackHeight(root.board) >= DANGER_HEIGHT;
    this.previousShortlists = this.shortlists;
    this.shortlists = new Map();
    this.startDepth(0, upcoming, depthCount > 0 ? moves.length : 1);
    moves.forEach(({ placement, spare }, index) => {
      root.rootMoveIndex = index;
      this.evaluateChild(root, placement, spare);
    });
    let best = beam.takeNodes();
    for (let depth = 0; depth < depthCount; depth++) {
      const budget = (effort - this.nodeCount) / (depthCount - depth);
      this.startDepth(depth + 1, upcoming, Math.max(1, Math.ceil(budget / MIN_BRANCHING_FACTOR)));
      const deeper = this.expandDepth(best, upcoming.queue[depth], this.nodeCount + budget);
      if (deeper.length === 0) break;
      beam.recycle(best);
      best = deeper;
    }
    beam.recycle(best);
    return best[0].rootMoveIndex;
  }

  private startDepth(depth: number, { queue, bag }: UpcomingPieces, width: number): void {
    this.evaluator.setUpcomingPieces({ queue: queue.slice(depth), bag });
    this.discount = DISCOUNT ** depth;
    this.digBonus = this.isInDanger ? DIG_BONUS * DIG_BONUS_DECAY ** depth : 0;
    this.beam.startDepth(width);
  }

  private expandDepth(parents: readonly SearchNode[], next: PieceType, limit: number): SearchNode[] {
    const canHold = hasHold(this.rules);
    for (const parent of parents) {
      if (this.nodeCount >= limit) break;
      if (isLosingNode(parent)) continue;
      if (canHold && parent.spare !== next) this.expandNode(parent, next, parent.spare);
      this.expandNode(parent, parent.spare, next);
    }
    return this.beam.takeNodes();
  }

  private expandNode(parent: SearchNode, kind: PieceType, spare: PieceType): void {
    const { values } = this;
    const key = parent.hash ^ (kind.charCodeAt(0) << 8) ^ (parent.incoming << 16);
    const placements =
      this.previousShortlists.get(key) ??
      getMoveGenerator(this.rules).findPlacementsFromSpawn(parent.board, kind);
    let best = -Infinity;
    for (let i = 0; i < placements.length; i++) {
      values[i] = this.evaluateChild(parent, placements[i], spare);
      best = Math.max(best, values[i]);
    }
    this.shortlists.set(
      key,
      placements.filter((_, i) => values[i] >= best - PRUNING_MARGIN),
    );
  }

  private evaluateChild(parent: SearchNode, placement: PackedPlacement, spare: PieceType): number {
    const node = this.beam.candidate.setToChild(this.rules, parent, placement, spare);
    const evaluation = isLosingNode(node) ? LOSS_VALUE : this.evaluator.evaluate(node);
    const rowsDug = node.progress + OWN_ROW_BONUS_SHARE * (node.lines - node.progress);
    node.totalReward = parent.totalReward + this.discount * (node.attack + this.digBonus * rowsDug);
    const value = (node.value = node.totalReward + this.discount * DISCOUNT * evaluation);
    this.nodeCount++;
    this.beam.offerCandidate();
    return value;
  }
}
