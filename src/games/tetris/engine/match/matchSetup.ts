import type { Range } from '../../../../core/numbers';
import { COUNTDOWN_MS, DEFAULT_SETUP, type GameSetup } from '../GameSetup';

export const SEAT_RANGE: Range = { min: 2, max: 6 };
export const ROUND_RANGE: Range = { min: 1, max: 9 };

/** Who plays one board of a match. The rules read only `level`, because a replay holds everybody's commands. */
export interface SeatSetup {
  readonly name: string;
  /** The gravity level of this board. Unequal levels are a handicap. */
  readonly level: number;
  /**
   * The bot that plays this seat, if it is not a person. `pace` is in pieces a second, and replaces the skill's own
   * pace. An outside bot is identified by the seat's name, and `skill` is then that of the built-in bot that may
   * stand in for it.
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
  /** A round is drawn when every surviving board has placed this many pieces. */
  readonly pieces?: number;
  readonly seats: readonly SeatSetup[];
  /** Whether the match is played in a room, where each board runs on its owner's machine. */
  readonly remote?: true;
}

/** Returns the set-up of one seat's game in the round that has this seed. */
export function getBoardSetup({ mode, rules, seats }: MatchSetup, seat: number, seed: number): GameSetup {
  return {
    ...DEFAULT_SETUP,
    mode,
    ...(rules && { rules }),
    seed,
    level: seats[seat].level,
    countdown: COUNTDOWN_MS,
  };
}
