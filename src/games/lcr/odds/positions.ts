import * as v from 'valibot';
import { InputError } from '../../../core/errors';
import { sum } from '../../../core/numbers';
import { iterableSchema, validateArgument, withDefaults } from '../../../core/schemas';
import { formatInteger } from '../../../text/format';
import { getHouseRules, type RuleNameInput, ruleNameInputSchema } from '../model/houseRules';
import { MAX_POT, PLAYER_COUNT_RANGE, STARTING_CHIPS_RANGE } from '../model/LcrSetup';
import { THROW_COUNT } from './rolls';
import type { LcrPosition } from './types';

const MAX_TOTAL_CHIPS = PLAYER_COUNT_RANGE.max * STARTING_CHIPS_RANGE.max;

/** Returns the number of ways to distribute up to `chips` chips among `seats` seats. */
export function countPositions(seats: number, chips: number): number {
  let count = 1;
  for (let seat = 1; seat <= seats; seat++) count = (count * (chips + seat)) / seat;
  return count;
}

/** Games with up to this many positions are solved exactly by default: six players with three chips each. */
export const AUTO_SOLVED_POSITIONS = countPositions(6, 6 * 3);

/** The largest game that is ever solved exactly: eight players with three chips each. */
export const MAX_SOLVED_POSITIONS = countPositions(8, 8 * 3);

/** Under `wild` every total stays in memory and is solved many times, so the limit is seven players. */
const MAX_WILD_POSITIONS = countPositions(7, 7 * 3);

export function countChipsWithPot({ chips, pot }: LcrPosition): number {
  return sum(chips) + pot;
}

/**
 * Estimates how many passes the solver needs under `wild`. Each pass multiplies the error by the chance that three Ws
 * come before the game ends, and a chip takes two rolls of three dice to reach the pot.
 */
export function estimateWildPasses(allChips: number): number {
  return Math.log(1e-11) / Math.log1p(-Math.exp((-2 * allChips) / THROW_COUNT));
}

/**
 * Returns whether a `wild` game fits within `maxPositions`. A game that needs more passes is allowed fewer positions.
 */
function isSolvableUnderWild(seats: number, allChips: number, maxPositions: number): boolean {
  const extraPasses = Math.max(1, estimateWildPasses(allChips) / estimateWildPasses(7 * 3));
  return countPositions(seats, allChips) * extraPasses <= Math.min(maxPositions, MAX_WILD_POSITIONS);
}

/** Returns the most chips, including the pot, that are ever solved exactly under `wild`. */
export function getMaxWildChips(seats: number): number {
  let max = 0;
  while (isSolvableUnderWild(seats, max + 1, MAX_SOLVED_POSITIONS)) max++;
  return max;
}

/**
 * Returns how many of a position's chips the solver can cover within `maxPositions`. Under `wild` it covers all or
 * none, because the pot can come back into play at any time.
 */
export function getSolvableChips(position: LcrPosition, maxPositions: number): number {
  const { chips, rules } = position;
  const total = sum(chips);
  if (getHouseRules(rules).isWild)
    return isSolvableUnderWild(chips.length, countChipsWithPot(position), maxPositions) ? total : 0;
  let covered = 0;
  while (covered < total && countPositions(chips.length, covered + 1) <= maxPositions) covered++;
  return covered;
}

export function isSolvable(position: LcrPosition, maxPositions: number = AUTO_SOLVED_POSITIONS): boolean {
  return getSolvableChips(position, maxPositions) === sum(position.chips);
}

/** Returns whether a player has already won. */
export function isWon({ chips, rules }: LcrPosition): boolean {
  return !getHouseRules(rules).needsDots && chips.filter((held) => held > 0).length === 1;
}

function checkPosition({ chips, turn, pot }: LcrPosition): void {
  const seats = chips.length;
  if (!isIntegerBetween(seats, PLAYER_COUNT_RANGE.min, PLAYER_COUNT_RANGE.max)) {
    throw new InputError(
      `Give the chips of ${PLAYER_COUNT_RANGE.min} to ${PLAYER_COUNT_RANGE.max} players, not of ${seats}.`,
    );
  }
  for (const held of chips) {
    if (!isIntegerBetween(held, 0, Infinity)) {
      throw new InputError(`A player cannot hold ${held} chips. Use a whole number, 0 or more.`);
    }
  }
  const total = sum(chips);
  if (!isIntegerBetween(total, 1, MAX_TOTAL_CHIPS)) {
    throw new InputError(
      `The players must hold 1 to ${formatInteger(MAX_TOTAL_CHIPS)} chips in all, not ${formatInteger(total)}.`,
    );
  }
  if (!isIntegerBetween(turn, 0, seats - 1)) {
    throw new InputError(`There is no seat ${turn} to roll. Seats count from 0 to ${seats - 1}.`);
  }
  if (!isIntegerBetween(pot, 0, MAX_POT)) {
    throw new InputError(`The pot must hold 0 to ${formatInteger(MAX_POT)} chips, not ${pot}.`);
  }
}

function isIntegerBetween(value: number, min: number, max: number): boolean {
  return Number.isInteger(value) && value >= min && value <= max;
}

/** A position, as passed to `computeOdds` or `simulate`. */
export interface OddsQuery {
  /** Each seat's chips, in the order of play. */
  readonly chips: readonly number[];
  /** The seat that rolls next, counted from 0. The default is 0. */
  readonly turn?: number;
  /** The house rules. The default is `standard`. */
  readonly rules?: RuleNameInput;
  /** The chips in the pot, which matter only under `wild`. The default is 0. */
  readonly pot?: number;
}

const QUERY_DEFAULTS = { chips: undefined, turn: 0, rules: 'standard', pot: 0 };

// The schema checks only the types. `checkPosition` checks the limits, with messages that state them.
const querySchema = v.object({
  chips: iterableSchema(v.number()),
  turn: v.number(),
  rules: ruleNameInputSchema,
  pot: v.number(),
});

/** Validates a query and fills in its defaults. */
export function parseOddsQuery(query: OddsQuery): LcrPosition {
  const position = validateArgument(querySchema, withDefaults(QUERY_DEFAULTS, query, 'position'), 'position');
  checkPosition(position);
  return position;
}
