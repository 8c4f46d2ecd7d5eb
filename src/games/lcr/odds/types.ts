import type { RuleName } from '../model/houseRules';

/** The state of a table between two turns, reduced to what the odds depend on. */
export interface LcrPosition {
  readonly chips: readonly number[];
  /** The seat that rolls next, counted from 0. */
  readonly turn: number;
  readonly rules: RuleName;
  /** The chips in the pot. They matter only under `wild`, where three Ws bring them back into play. */
  readonly pot: number;
}

/** The chances of each outcome from a position, and the expected length of the game. */
export interface Odds {
  /** Whether the odds were solved exactly or estimated from trial games. */
  readonly method: 'exact' | 'estimate';
  /** The half-width of the widest 95% confidence interval, as a probability. It is 0 for exact odds. */
  readonly margin: number;
  /** Each seat's chance to win, from 0 to 1. */
  readonly win: readonly number[];
  /** The chance that the game ends without a winner, which can happen only under `dot-to-win`. */
  readonly noWinner: number;
  /** The expected number of turns still to come, including the turns of players without chips. */
  readonly expectedTurns: number;
  /** Set if a trial game was abandoned as too long, in which case `expectedTurns` is only a lower bound. */
  readonly hasUnfinishedTrials?: boolean;
  /** Set if the game practically never ends. The other figures are then meaningless. */
  readonly neverEnds?: boolean;
}

/** A source of odds that arrive asynchronously. */
export interface OddsSource {
  /** Requests odds for every position of the current game, oldest first. The last position has priority. */
  setPositions(positions: readonly LcrPosition[]): void;
  /** Returns the best odds so far for one of the requested positions. */
  getOdds(position: LcrPosition): Odds | undefined;
  close(): void;
}
