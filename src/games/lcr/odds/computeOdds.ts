import * as v from 'valibot';
import { InputError } from '../../../core/errors';
import { runToEnd } from '../../../core/generators';
import { sum } from '../../../core/numbers';
import { looseBooleanSchema, looseSeedSchema, validateArgument, withDefaults } from '../../../core/schemas';
import { formatCount } from '../../../text/format';
import { getHouseRules } from '../model/houseRules';
import { createSolver, getCachedSolver } from './exact/OddsSolver';
import {
  computeOddsInSteps,
  DEFAULT_ODDS_MARGIN,
  getEffort,
  isWorthSolving,
  type OddsProgress,
} from './oddsSteps';
import {
  countChipsWithPot,
  getMaxWildChips,
  getSolvableChips,
  isSolvable,
  isWon,
  MAX_SOLVED_POSITIONS,
  type OddsQuery,
  parseOddsQuery,
} from './positions';
import type { LcrPosition, Odds } from './types';

export type { OddsQuery };

/** The options of `computeOdds`. */
export interface OddsOptions {
  /** Requires an exact answer. `computeOdds` throws if the table is too large for one. */
  readonly exact?: boolean;
  /**
   * The half-width of the 95% confidence interval that an estimate aims for. At a very large table the result may
   * have a wider margin.
   */
  readonly margin?: number;
  /** The seed for an estimate's trial games. The default is 0. */
  readonly seed?: number;
  /** Called with the fraction of the work that is done, from 0 to 1. */
  readonly onProgress?: (done: number) => void;
}

const NO_OPTIONS = { exact: undefined, margin: undefined, seed: undefined, onProgress: undefined };
const optionsSchema = v.object({
  exact: v.optional(looseBooleanSchema),
  margin: v.optional(v.number()),
  seed: v.optional(looseSeedSchema),
  onProgress: v.nullish(v.function()),
});

/**
 * Computes each player's chance to win. The result is exact for games no larger than six players with three chips
 * each. For larger games it is an estimate, which is always the same for the same seed.
 */
export function computeOdds(query: OddsQuery, rawOptions: OddsOptions = {}): Odds {
  const position = parseOddsQuery(query);
  // A number here is the index that `positions.map(computeOdds)` passes, so ignore it.
  const { onProgress, ...options } = validateArgument(
    optionsSchema,
    withDefaults(NO_OPTIONS, typeof rawOptions === 'number' ? {} : rawOptions, 'options'),
    'options',
  );
  const odds = runToEnd(createSteps(position, options), ({ done }) => onProgress?.(done));
  onProgress?.(1);
  return odds;
}

function createSteps(
  position: LcrPosition,
  { exact = false, margin = DEFAULT_ODDS_MARGIN, seed }: OddsOptions,
): Generator<OddsProgress, Odds> {
  if (!(margin > 0 && margin <= 1)) {
    throw new InputError(`The margin must be above 0 and at most 1, not ${margin}.`);
  }
  const effort = getEffort(position, margin, seed);
  const exactEffort = { ...effort, solvedChips: sum(position.chips) };
  if (isWorthSolving(position, margin) || isWon(position))
    return computeOddsInSteps(position, getCachedSolver(position), exactEffort);
  if (!exact) return computeOddsInSteps(position, getCachedSolver(position), effort);
  checkSolvable(position);
  // A solver of this size takes hundreds of megabytes, so it is not cached.
  return computeOddsInSteps(position, createSolver(position, false), exactEffort);
}

/** Throws an InputError if the table is too large to solve exactly, even with the `exact` option. */
export function checkSolvable(position: LcrPosition): void {
  if (isWon(position) || isSolvable(position, MAX_SOLVED_POSITIONS)) return;
  const { chips, rules } = position;
  const [limit, actual, scope] = getHouseRules(rules).isWild
    ? [getMaxWildChips(chips.length), countChipsWithPot(position), 'under wild, the pot included']
    : [getSolvableChips(position, MAX_SOLVED_POSITIONS), sum(chips), 'in all'];
  const limitText = `${formatCount(chips.length, 'player')} go up to ${formatCount(limit, 'chip')} ${scope}`;
  throw new InputError(`Exact odds for ${limitText}, not ${actual}. Ask for an estimate instead.`);
}
