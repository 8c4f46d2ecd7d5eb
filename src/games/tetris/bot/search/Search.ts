import type { PieceType } from '../../engine/geometry';
import { hasHold } from '../../engine/rules/RuleSet';
import type { GameState } from '../../movegen/GameState';
import { getMoveGenerator } from '../../movegen/MoveGenerator';
import type { PackedPlacement } from '../../movegen/placement';
import type { Strength } from '../types';
import { Beam } from './Beam';
import { outlookOf, rewardFor } from './evaluation';
import type { Opening } from './openings';
import { type Move, Position } from './Position';
import { type Weights, WEIGHTS } from './weights';

export interface Verdict {
  readonly opening: Opening;
  /** The best line of play that starts with it, and its value. */
  readonly line: readonly Move[];
  readonly value: number;
  readonly positions: number;
}

/** With fewer positions than this at each depth, a shallower search plays better. */
const LEAST_A_DEPTH = 200;
/** About the fewest positions that follow from one, which bounds how many a depth can use. */
const LEAST_BRANCHING = 30;
const FINISH = 100;
/** What is earned grows a little with every piece, so that of two equal lines of play the prompt one wins. */
const INTEREST = 1.02;

// Shared by all searches, so that its buffers are made once.
const beam = new Beam();

/** A beam search through the pieces in sight. */
export class Search {
  private positions: number = 0;
  /** The moves that led to the position whose branches are being tried. */
  private earlier: readonly Move[] = [];

  constructor(
    private readonly sight: GameState,
    private readonly strength: Strength,
    private readonly weights: Weights = WEIGHTS[strength.goal],
  ) {}

  /** The best of `openings`, if there are any. */
  choose(openings: readonly Opening[]): Verdict | undefined {
    const { sight, strength } = this;
    // With hold empty, the first preview has already become the spare.
    const known = sight.held ? sight.next : sight.next.slice(1);
    const queue = known.slice(0, Math.floor(strength.effort / LEAST_A_DEPTH));
    this.positions = 0;
    let best = this.begin(openings);
    if (best.length === 0) return undefined;
    for (const [depth, kind] of queue.entries()) {
      if (best[0].left <= 0) break;
      const deeper = this.deepen(best, kind, (strength.effort - this.positions) / (queue.length - depth));
      if (deeper.length === 0) break;
      beam.recycle(best);
      best = deeper;
    }
    beam.recycle(best);
    const [{ opening, line, value }] = best;
    return { opening: openings[opening], line, value, positions: this.positions };
  }

  private begin(openings: readonly Opening[]): Position[] {
    const present = Position.of(this.sight, this.strength.goal);
    beam.open(openings.length);
    this.earlier = [];
    openings.forEach(({ placement, spare }, index) => {
      present.opening = index;
      this.consider(present, placement, spare);
    });
    return beam.close();
  }

  /** Plays one more piece from the best positions, for as long as this depth's share of the effort lasts. */
  private deepen(parents: readonly Position[], next: PieceType, share: number): Position[] {
    const limit = this.positions + share;
    const canSwap = hasHold(this.sight.rules);
    beam.open(Math.ceil(share / LEAST_BRANCHING));
    for (const parent of parents) {
      if (this.positions >= limit) break;
      this.earlier = parent.line;
      if (canSwap && parent.spare !== next) this.branch(parent, next, parent.spare);
      this.branch(parent, parent.spare, next);
    }
    return beam.close();
  }

  private branch(parent: Position, kind: PieceType, spare: PieceType): void {
    for (const placement of getMoveGenerator(this.sight.rules).findPlacementsFromSpawn(parent.board, kind))
      this.consider(parent, placement, spare);
  }

  private consider(parent: Position, placement: PackedPlacement, spare: PieceType): void {
    const position = beam.draft.follow(this.sight.rules, parent, placement, spare);
    position.earlier = this.earlier;
    position.earned = INTEREST * parent.earned + rewardFor(position, placement, this.weights);
    position.value = position.earned + (position.left <= 0 ? FINISH : outlookOf(position, this.weights));
    this.positions++;
    beam.offer();
  }
}
