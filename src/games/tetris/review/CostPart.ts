import type { Weights } from '../bot/search/weights';
import type { Goal } from '../modes/Mode';
import type { GameState } from '../movegen/GameState';
import type { LockResult } from '../replays/placements';
import type { MoveEffect, StackMeasures } from './stackMeasures';
import type { Variation, VariationStep } from './Variation';

/** A variation, with the effect of its first move and the stack that its last move leaves. */
export interface MeasuredVariation extends Variation, MoveEffect {
  readonly move: VariationStep;
  readonly finalStack: StackMeasures;
}

export interface ReasonContext {
  readonly state: GameState;
  readonly goal: Goal;
  readonly before: StackMeasures;
  readonly played: MeasuredVariation;
  readonly better: MeasuredVariation;
  /** What the player really locked from here on, for as many pieces as the better variation has. */
  readonly actual: readonly LockResult[];
}

/** Returns a sentence that is true of the played move and false of the better move, if it has one. */
type Explanation = (context: ReasonContext) => string | false;

export type Feature = keyof Weights;

/** The kinds into which Records sorts mistakes. They are stored by these names. */
export type MistakeKind =
  | 'Missed attack'
  | 'Spin set-ups'
  | 'Back-to-back'
  | 'Unused surge'
  | 'The well'
  | 'Holes'
  | 'Rough surface'
  | 'Stack too high'
  | 'Missed finish';

/** Why a move was a mistake. */
export interface MistakeReason {
  readonly kind: MistakeKind;
  /** One sentence that explains the mistake. */
  readonly reason: string;
}

/** One part of a cost: the share of it that comes from some of the bot's weights. */
export interface CostPart {
  readonly kind: MistakeKind;
  readonly features: readonly Feature[];
  /** Explains the part by the move itself. */
  readonly explainMove?: Explanation;
  /** Explains the part by the best follow-up. */
  readonly explainFollowUp?: Explanation;
}

export function isTrueOnlyOfPlayed(
  played: MeasuredVariation,
  better: MeasuredVariation,
  test: (variation: MeasuredVariation) => boolean,
): boolean {
  return test(played) && !test(better);
}
