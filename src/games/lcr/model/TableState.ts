import { sum } from '../../../core/numbers';
import type { Face } from './Die';
import { isMatchingName, type LcrSetup } from './LcrSetup';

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

/** A purchase or a sale of chips during a game, which changes the game's total. */
export type ChipTrade =
  /** The player in this seat buys the starting number of chips again. */
  | { readonly buy: number }
  /** A latecomer buys the starting number of chips. They get the next seat number, and roll after the seat `after`. */
  | { readonly join: string; readonly after: number }
  /** The player in this seat leaves, and is paid for `count` chips. Their other chips go to the pot. */
  | { readonly cashOut: number; readonly count: number };

/** A payment from one person to another. */
export interface MoneyPayment {
  /** The name of the person who pays. */
  readonly from: string;
  /** The name of the person who is paid. */
  readonly to: string;
  /** The amount in thousandths of the currency's unit. */
  readonly amount: number;
  /** The currency as it is shown, such as `$` or `kr`. */
  readonly currency: string;
}

/** Fixes what a person who goes home pays or is paid. `isPaid` says whether the money changed hands at once. */
export interface LeaverSettlement {
  /** The name of the person who goes home. */
  readonly settle: string;
  /** The payments that clear the person's account for the evening. */
  readonly payments: readonly MoneyPayment[];
  /** Whether the payments were made at once. If not, they are debts. */
  readonly isPaid: boolean;
}

/** Changes the winner of one of the evening's earlier games. */
export interface WinnerChange {
  /** The game's number in the evening, counted from 1. */
  readonly game: number;
  /** The name of the true winner, or null if the pot rolled over. */
  readonly wonBy: string | null;
}

/** A change to the evening's ledger. It moves no chip, but the game's log holds it so that it is saved and undone. */
export type LedgerEvent = LeaverSettlement | WinnerChange;

/** Anything that happens during a game and changes what somebody wins or loses, other than play itself. */
export type MoneyEvent = ChipTrade | LedgerEvent;

/**
 * A manual change to the game. It sets every player's chips and who rolls next, records the winner, removes a player
 * who leaves, or is a `MoneyEvent`.
 */
export type Correction =
  | { readonly chips: readonly number[]; readonly seat: number }
  | { readonly winner: number | null }
  | { readonly leave: number }
  | MoneyEvent;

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
  /** The seats in the order of play. It is set once a latecomer has joined, and is otherwise 0, 1, 2 and so on. */
  readonly order?: readonly number[];
  /** The game's buy-ins, cash-outs and changes to the ledger, oldest first, if it has any. */
  readonly moneyEvents?: readonly MoneyEvent[];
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

/** Returns the chips in the game, held or in the pot. Its winner takes them all. */
export function countAllChips({ chips, pot }: TableState): number {
  return sum(chips) + pot;
}

/** Returns every seat, in the order of play. */
export function getSeatOrder({ chips, order }: TableState): readonly number[] {
  return order ?? [...chips.keys()];
}

/** Returns the seats whose players have not left, in the order of play. */
export function getOccupiedSeats(state: TableState): number[] {
  return getSeatOrder(state).filter((seat) => !state.gone?.includes(seat));
}

/** Returns the names of the players who joined during the game. Their seats follow those of the setup's players. */
export function getLatecomers({ moneyEvents = [] }: TableState): string[] {
  return moneyEvents.flatMap((event) => ('join' in event ? [event.join] : []));
}

/** Returns the name in each seat: the setup's players, and then the latecomers. */
export function getPlayerNames({ players }: LcrSetup, state: TableState): readonly string[] {
  return state.order ? [...players, ...getLatecomers(state)] : players;
}

/** Returns whether a person has settled up during this game, to go home. */
export function hasSettled({ moneyEvents = [] }: TableState, name: string): boolean {
  return moneyEvents.some((event) => 'settle' in event && isMatchingName(event.settle, name));
}

type SeatingState = Pick<TableState, 'gone' | 'withdrawn' | 'order' | 'moneyEvents'>;

/** Returns the fields that say who has come and gone, which every later state keeps. */
export function getSeatingState({ gone, withdrawn, order, moneyEvents }: SeatingState): SeatingState {
  return {
    ...(gone && { gone }),
    ...(withdrawn && { withdrawn }),
    ...(order && { order }),
    ...(moneyEvents && { moneyEvents }),
  };
}

export function isLedgerEvent(correction: Correction): correction is LedgerEvent {
  return 'settle' in correction || 'wonBy' in correction;
}

export function isMoneyEvent(value: object): value is MoneyEvent {
  return ['buy', 'join', 'cashOut', 'settle', 'wonBy'].some((key) => key in value);
}
