import type { Goal } from '../modes/Mode';
import type { RecordedPlacement, ReviewInput } from '../replays/placements';
import { type Timing, timingOf } from './timing';

/** One player's placements under review, with all that is known of them before any search. */
export interface Subject {
  readonly pieces: readonly RecordedPlacement[];
  readonly goal: Goal;
  readonly timing: Timing | undefined;
}

/** The part of a match or a race to review. */
export interface ReviewScope {
  /** An index into the players. The default is the first. */
  readonly player?: number;
  /** Counted from 1. The default is every round. */
  readonly round?: number;
}

export function subjectOf({ players, goal }: ReviewInput, { player = 0, round }: ReviewScope = {}): Subject {
  const pieces = players[player].pieces.filter(
    (piece) => round === undefined || round === (piece.round ?? 1),
  );
  return { pieces, goal, timing: timingOf(pieces, goal) };
}
