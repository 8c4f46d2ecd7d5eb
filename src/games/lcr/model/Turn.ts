import type { Face } from './Die';

/** Where chips can be: a seat, from 0, or the pot. */
export type Holder = number | 'pot';

export interface Transfer {
  readonly from: Holder;
  readonly to: Holder;
  readonly chips: number;
}

/** Puts the table right: the chips as they lie and who rolls next, the winner alone, or a player who goes home. */
export type Correction =
  | { readonly chips: readonly number[]; readonly seat: number }
  | { readonly winner: number | null }
  | { readonly leave: number };

/** One player's go. A player without chips has a turn with no faces. */
export interface Turn {
  /** Counted from 1, empty turns included. */
  readonly number: number;
  readonly seat: number;
  readonly faces: readonly Face[];
  readonly transfers: readonly Transfer[];
  /** Set if this stands for a correction, and not for a go. It has the number of the turn before it. */
  readonly correction?: Correction;
}

/** The table between two commands. */
export interface Standing {
  readonly chips: readonly number[];
  readonly pot: number;
  /** Who rolls next, or who is choosing a victim. */
  readonly seat: number;
  /** The turn that led here. */
  readonly turn?: Turn;
  /** Ws for which the roller has yet to choose a victim. */
  readonly wilds: number;
  /** The seats of those who have left, if any have. Chips and dice pass them by. */
  readonly gone?: readonly number[];
  /** The seats of those who left before the first roll. They took their chips with them. */
  readonly withdrawn?: readonly number[];
  /** Set once the game is over. `winner` is null when the last chip went to the centre. */
  readonly outcome?: { readonly winner: number | null };
}
