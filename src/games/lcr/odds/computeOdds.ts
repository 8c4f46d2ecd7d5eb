import * as v from 'valibot';
import { InputError } from '../../../core/errors';
import { runToEnd } from '../../../core/generators';
import { sum } from '../../../core/numbers';
import { looseBooleanSchema, looseSeedSchema, validateArgument, withDefaults } from '../../../core/schemas';
import { formatCount } from '../../../text/format';
import { rulesOf } from '../model/houseRules';
import { newSolution, sharedSolution } from './exact/solutions';
import { DEFAULT_MARGIN, effortFor, isWorthSolving, oddsSteps, type Progress } from './oddsSteps';
import { allChipsOf, isSolvable, isWon, MOST_POSITIONS, mostWildChips, solvableChips } from './positions';
import { type OddsQuery, positionFrom } from './query';
import type { Odds, Position } from './types';

export type { OddsQuery };

export interface OddsOptions {
  /** Insist on an exact answer, and throw if the table is too large for one. */
  readonly exact?: boolean;
  /** The 95% half-width that an estimate aims for. At a huge table the answer may state a wider one. */
  readonly margin?: number;
  readonly seed?: number;
  /** Told how much of the work is done, from 0 to 1. */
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
 * Each player's chance to win: exact for games no larger than six players with three chips each,
 * and otherwise an estimate that is the same for the same seed.
 */
export function computeOdds(query: OddsQuery, given: OddsOptions = {}): Odds {
  const position = positionFrom(query);
  // A number is the index that `positions.map(computeOdds)` passes.
  const { onProgress, ...options } = validateArgument(
    optionsSchema,
    withDefaults(NO_OPTIONS, typeof given === 'number' ? {} : given, 'options'),
    'options',
  );
  const odds = runToEnd(stepsFor(position, options), ({ done }) => onProgress?.(done));
  onProgress?.(1);
  return odds;
}

function stepsFor(
  position: Position,
  { exact = false, margin = DEFAULT_MARGIN, seed }: OddsOptions,
): Generator<Progress, Odds> {
  if (!(margin > 0 && margin <= 1)) {
    throw new InputError(`The margin must be above 0 and at most 1, not ${margin}.`);
  }
  const effort = effortFor(position, margin, seed);
  const inFull = { ...effort, solvedChips: sum(position.chips) };
  if (isWorthSolving(position, margin) || isWon(position))
    return oddsSteps(position, sharedSolution(position), inFull);
  if (!exact) return oddsSteps(position, sharedSolution(position), effort);
  checkSolvable(position);
  // Hundreds of megabytes, so not one to share and keep.
  return oddsSteps(position, newSolution(position, false), inFull);
}

/** Throws if the table is too large for an exact answer, even for one who insists. */
export function checkSolvable(position: Position): void {
  if (isWon(position) || isSolvable(position, MOST_POSITIONS)) return;
  const { chips, rules } = position;
  const [limit, given, counting] = rulesOf(rules).isWild
    ? [mostWildChips(chips.length), allChipsOf(position), 'under wild, the pot included']
    : [solvableChips(position, MOST_POSITIONS), sum(chips), 'in all'];
  const reach = `${formatCount(chips.length, 'player')} go up to ${formatCount(limit, 'chip')} ${counting}`;
  throw new InputError(`Exact odds for ${reach}, not ${given}. Ask for an estimate instead.`);
}
