import type { Face } from './Die';

/** A place that holds chips: a seat, counted from 0, or the pot. */
export type ChipHolder = number | 'pot';

/** A movement of chips from one holder to another. */
export interface ChipTransfer {
  /** The holder that gives up the chips. */
  readonly from: ChipHolder;
  /** The holder that receives the chips. */
  readonly to: ChipHolder;
  /** The number of chips that move. */
  readonly chips: number;
}

/**
 * A manual change to the game. It sets every player's chips and who rolls next, records the winner, or removes a
 * player who leaves.
 */
export type Correction =
  | { readonly chips: readonly number[]; readonly seat: number }
  | { readonly winner: number | null }
  | { readonly leave: number };

/** One player's turn. A player without chips has an empty turn, with no faces. */
export interface Turn {
  /** The turn's number, counted from 1. Empty turns count too. */
  readonly number: number;
  /** The seat of the player who rolled. */
  readonly seat: number;
  /** The faces that were rolled. */
  readonly faces: readonly Face[];
  /** The chips that moved, in order. */
  readonly transfers: readonly ChipTransfer[];
  /** Set if this entry records a correction instead of a roll. It then has the number of the turn before it. */
  readonly correction?: Correction;
}

/** The state of the table between two commands. */
export interface TableState {
  /** Each seat's chips. */
  readonly chips: readonly number[];
  /** The number of chips in the pot. */
  readonly pot: number;
  /** The seat that rolls next, or that is choosing a victim. */
  readonly seat: number;
  /** The turn that led to this state. Unset at the start. */
  readonly turn?: Turn;
  /** The number of Ws for which the roller has yet to choose a victim. */
  readonly wilds: number;
  /** The seats of the players who have left, if any. Chips and dice skip these seats. */
  readonly gone?: readonly number[];
  /** The seats of the players who left before the first roll. They took their chips with them. */
  readonly withdrawn?: readonly number[];
  /** Set once the game is over. `winner` is the winning seat, or null if the last chip went to the pot. */
  readonly outcome?: { readonly winner: number | null };
}

/** The seats that receive a chip for an L and for an R. */
export interface Neighbours {
  /** The seat that an L pays. */
  readonly L: number;
  /** The seat that an R pays. */
  readonly R: number;
}

/** Returns the seats whose players have not left. */
export function getOccupiedSeats({ chips, gone }: TableState): number[] {
  return [...chips.keys()].filter((seat) => !gone?.includes(seat));
}
