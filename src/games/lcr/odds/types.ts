import type { RuleName } from '../model/houseRules';

/** The table between two turns. */
export interface Position {
  readonly chips: readonly number[];
  /** The seat to roll, from 0. */
  readonly turn: number;
  readonly rules: RuleName;
  /** Matters under `wild` only, where three Ws bring it back into play. */
  readonly pot: number;
}

export interface Odds {
  readonly method: 'exact' | 'estimate';
  /** The widest 95% half-width, as a probability; 0 when exact. */
  readonly margin: number;
  /** Each seat's chance to win, from 0 to 1. */
  readonly win: readonly number[];
  readonly noWinner: number;
  /** The turns still to come, empty ones included. */
  readonly expectedTurns: number;
  /** Set if some trial game was given up, so that `expectedTurns` is only a lower bound. */
  readonly hasUnfinishedTrials?: boolean;
  /** Set if the game practically never ends. The other figures are then not worth showing. */
  readonly neverEnds?: boolean;
}

/** Odds that come in their own time. */
export interface OddsSource {
  /** Names every position of the present game, oldest first. The last one matters most. */
  follow(positions: readonly Position[]): void;
  /** The best answer so far for one of those. */
  oddsOf(position: Position): Odds | undefined;
  close(): void;
}
