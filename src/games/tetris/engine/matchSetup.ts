import type { Range } from '../../../core/numbers';
import { COUNTDOWN, DEFAULT_SETUP, type Setup } from './setup';

export const SEATS: Range = { min: 2, max: 6 };
export const ROUNDS: Range = { min: 1, max: 9 };

/** Who plays a board. The rules read only `level`: a replay holds everybody's commands. */
export interface SeatSetup {
  readonly name: string;
  /** Gravity on this board. Unequal levels are a handicap. */
  readonly level: number;
  /**
   * Without it, a person. `pace` is in pieces a second, where it is not the skill's own.
   * An outside bot is known by the seat's name, and `skill` is then that of our bot if it has to stand in.
   */
  readonly bot?: { readonly skill: number; readonly pace?: number; readonly isOutside?: boolean };
}

export interface MatchSetup {
  readonly mode: string;
  /** The id of a rule set that replaces the mode's default on every board. */
  readonly rules?: string;
  readonly seed: number;
  /** The rounds needed to win. */
  readonly rounds: number;
  /** A round is drawn when every board in it has placed so many. */
  readonly pieces?: number;
  readonly seats: readonly SeatSetup[];
  /** Played in a room, where each board runs on its owner's machine. */
  readonly remote?: true;
}

/** One board's game in the round that has this seed. */
export function boardSetup({ mode, rules, seats }: MatchSetup, seat: number, seed: number): Setup {
  return {
    ...DEFAULT_SETUP,
    mode,
    ...(rules && { rules }),
    seed,
    level: seats[seat].level,
    countdown: COUNTDOWN,
  };
}
