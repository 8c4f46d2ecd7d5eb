import { InputError } from '../../../core/errors';
import { sum } from '../../../core/numbers';
import { formatInteger } from '../../../text/format';
import { rulesOf } from '../model/houseRules';
import { CHIPS, LARGEST_POT, PLAYERS } from '../model/table';
import { THROWS } from './rolls';
import type { Position } from './types';

const MOST_CHIPS = PLAYERS.max * CHIPS.max;

/** The ways to lay out up to `chips` chips on `seats` seats. */
export function positionCount(seats: number, chips: number): number {
  let count = 1;
  for (let seat = 1; seat <= seats; seat++) count = (count * (chips + seat)) / seat;
  return count;
}

/** Games of up to this many positions are solved without being asked: six players with three chips each. */
export const USUAL_POSITIONS = positionCount(6, 6 * 3);

/** No larger game is ever solved: eight players with three chips each. */
export const MOST_POSITIONS = positionCount(8, 8 * 3);

/** Under `wild` every total stays in memory and is solved many times, so the limit is seven players. */
const MOST_WILD_POSITIONS = positionCount(7, 7 * 3);

/** The chips on the table and in the pot. */
export function allChipsOf({ chips, pot }: Position): number {
  return sum(chips) + pot;
}

/**
 * About how many passes the solver needs under `wild`. Each leaves of the error the chance that three Ws
 * come before the end, and a chip takes two rolls of three dice to reach the pot.
 */
export function wildPasses(allChips: number): number {
  return Math.log(1e-11) / Math.log1p(-Math.exp((-2 * allChips) / THROWS));
}

/** More passes leave room for fewer positions. */
function fitsUnderWild(seats: number, allChips: number, positions: number): boolean {
  const extraPasses = Math.max(1, wildPasses(allChips) / wildPasses(7 * 3));
  return positionCount(seats, allChips) * extraPasses <= Math.min(positions, MOST_WILD_POSITIONS);
}

/** The most chips, the pot included, that are ever solved under `wild`. */
export function mostWildChips(seats: number): number {
  let most = 0;
  while (fitsUnderWild(seats, most + 1, MOST_POSITIONS)) most++;
  return most;
}

/**
 * How many of a position's chips the solver can cover with so many positions.
 * Under `wild` it is all or none, since the pot can come back at any time.
 */
export function solvableChips(position: Position, positions: number): number {
  const { chips, rules } = position;
  const total = sum(chips);
  if (rulesOf(rules).isWild) return fitsUnderWild(chips.length, allChipsOf(position), positions) ? total : 0;
  let covered = 0;
  while (covered < total && positionCount(chips.length, covered + 1) <= positions) covered++;
  return covered;
}

export function isSolvable(position: Position, positions: number = USUAL_POSITIONS): boolean {
  return solvableChips(position, positions) === sum(position.chips);
}

/** Whether one player has already won. */
export function isWon({ chips, rules }: Position): boolean {
  return !rulesOf(rules).needsDots && chips.filter((held) => held > 0).length === 1;
}

export function checkPosition({ chips, turn, pot }: Position): void {
  const seats = chips.length;
  if (!isWithin(seats, PLAYERS.min, PLAYERS.max)) {
    throw new InputError(`Give the chips of ${PLAYERS.min} to ${PLAYERS.max} players, not of ${seats}.`);
  }
  for (const held of chips) {
    if (!isWithin(held, 0, Infinity)) {
      throw new InputError(`A player cannot hold ${held} chips. Use a whole number, 0 or more.`);
    }
  }
  const total = sum(chips);
  if (!isWithin(total, 1, MOST_CHIPS)) {
    throw new InputError(
      `The players must hold 1 to ${formatInteger(MOST_CHIPS)} chips in all, not ${formatInteger(total)}.`,
    );
  }
  if (!isWithin(turn, 0, seats - 1)) {
    throw new InputError(`There is no seat ${turn} to roll. Seats count from 0 to ${seats - 1}.`);
  }
  if (!isWithin(pot, 0, LARGEST_POT)) {
    throw new InputError(`The pot must hold 0 to ${formatInteger(LARGEST_POT)} chips, not ${pot}.`);
  }
}

function isWithin(value: number, min: number, max: number): boolean {
  return Number.isInteger(value) && value >= min && value <= max;
}
