import type { RuleSet } from '../../engine/rules/RuleSet';
import type { Goal } from '../../modes/Mode';
import { FULL_EFFORT } from '../../modes/opponents';
import { DIG_WEIGHTS, MODERN_WEIGHTS, TETRIO_WEIGHTS, type Weights } from './weights';

/** How the bot plays for attack under one rule set. */
export interface Tuning {
  readonly weights: Weights;
  /** The effort of the Master and of the coach. It is lower where a position takes longer to evaluate. */
  readonly fullEffort: number;
  /** If this is set, the Grandmaster does without its network, and searches with the weights at this effort. */
  readonly grandmasterEffort?: number;
  /**
   * Whether the search knows that only so many rows of garbage rise on one lock. The modern weights and the network
   * were made for a search in which they all rise at once.
   */
  readonly knowsGarbageCap: boolean;
}

const MODERN_TUNING: Tuning = { weights: MODERN_WEIGHTS, fullEffort: FULL_EFFORT, knowsGarbageCap: false };

const TETRIO_TUNING: Tuning = {
  weights: TETRIO_WEIGHTS,
  fullEffort: 18_000,
  grandmasterEffort: 30_000,
  knowsGarbageCap: true,
};

/**
 * Returns the tuning that suits a rule set. It goes by the rules and not by their id, because a TETR.IO room may change
 * any of the league's rules. TETR.IO's tuning pays only where mini spins of any piece store a surge.
 */
export function getTuning({ attack, spins }: RuleSet): Tuning {
  return attack.surgeFrom !== undefined && spins.immobilePieces.length > 0 ? TETRIO_TUNING : MODERN_TUNING;
}

/** Returns the weights with which the bot and the coach play for a goal. */
export function getWeights(rules: RuleSet, goal: Goal): Weights {
  return goal === 'attack' ? getTuning(rules).weights : DIG_WEIGHTS;
}

/** Returns the positions that the Master and the coach search for each piece. */
export function getFullEffort(rules: RuleSet, goal: Goal): number {
  return goal === 'attack' ? getTuning(rules).fullEffort : FULL_EFFORT;
}
