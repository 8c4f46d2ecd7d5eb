import { InputError } from '../../../core/errors';
import { getNextSeed } from '../../../core/Random';
import type { LCRGame } from '../model/LCRGame';
import { type LcrSetup, toNameKey } from '../model/LcrSetup';
import {
  EMPTY_LEDGER,
  type Ledger,
  rolledOver,
  withGame,
  withPlayers,
  withRename,
  withStake,
} from './Ledger';
import type { Stake } from './Stake';

export const FIRST_ROLLERS = ['next seat', 'winner'] as const;
export type FirstRoller = (typeof FIRST_ROLLERS)[number];

/** The set-up of one game, with the evening so far. So one game's file is enough to resume them all. */
export interface Evening {
  readonly table: LcrSetup;
  /** The table rolls its own dice, and types the faces. */
  readonly realDice: boolean;
  readonly stake: Stake | null;
  /** The games before this one. */
  readonly ledger: Ledger;
  /** The name under which this table is remembered. */
  readonly group?: string;
  /** The ticket of the room in which it is played. */
  readonly room?: string;
}

export function newEvening(table: LcrSetup, realDice: boolean = false, stake: Stake | null = null): Evening {
  return { table, realDice, stake, ledger: EMPTY_LEDGER };
}

/** The ledger as it stands. A game counts once it is over. */
export function ledgerOf(evening: Evening, game: LCRGame): Ledger {
  const { table, ledger, stake } = evening;
  if (game.isOver) return ledgerAfterGame(evening, game.winner?.name, game.withdrawn);
  const seated = withPlayers(ledger, table.players);
  return ledger.currencies.length > 0 ? seated : withStake(seated, stake);
}

/** Returns the ledger with this game counted. The `withdrawn` players left before it began, and pay nothing. */
export function ledgerAfterGame(
  { table, ledger, stake }: Evening,
  winner: string | undefined,
  withdrawn: readonly string[] = [],
): Ledger {
  const payers = table.players.filter((name) => !withdrawn.includes(name));
  return withGame(withPlayers(ledger, table.players), payers, table.chips, winner, stake);
}

/** Returns the currency of a stake that is typed without one: that of the evening so far. */
export function usualCurrency({ stake, ledger }: Evening): string {
  return stake?.currency ?? ledger.currencies.at(-1) ?? '';
}

/** Whether, after this game, anything is left to play on for or to settle. */
export function hasOpenAccounts(evening: Evening, game: LCRGame): boolean {
  return evening.stake !== null || evening.ledger.games > 0 || !game.winner;
}

/** The game after `game`. If the player due to start has left, the next one round the old table does. */
export function nextGame(
  evening: Evening,
  game: LCRGame,
  players: readonly string[],
  firstRoller: FirstRoller,
): Evening {
  const { table } = evening;
  const winner = game.standing.outcome?.winner;
  const due = firstRoller === 'winner' && typeof winner === 'number' ? winner : table.first + 1;
  const inTurn = [...table.players.slice(due), ...table.players.slice(0, due)];
  const seats = inTurn.map((name) => players.findIndex((one) => toNameKey(one) === toNameKey(name)));
  const ledger = ledgerOf(evening, game);
  const first = seats.find((seat) => seat >= 0) ?? 0;
  return {
    ...evening,
    ledger,
    table: { ...table, players, first, pot: rolledOver(ledger), seed: getNextSeed(table.seed), dice: [] },
  };
}

/** What a table may change before a game's first roll. */
export type Terms = Pick<Evening, 'realDice' | 'stake'> &
  Pick<LcrSetup, 'chips' | 'rules' | 'pass' | 'first'>;

export function withTerms(evening: Evening, { realDice, stake, ...rest }: Terms): Evening {
  if (evening.table.pot > 0 && !keepsValue(evening.stake, stake))
    throw new InputError(
      'The pot that rolled over was paid at the old stake. Change it once that pot is won.',
    );
  const table = { ...evening.table, ...rest };
  return { ...evening, table, realDice, stake };
}

/** Whether a chip is worth what it was. Naming a currency for the first time does not change that. */
function keepsValue(before: Stake | null, after: Stake | null): boolean {
  return before?.amount === after?.amount && (!before?.currency || before.currency === after?.currency);
}

/** The seated names that have no account, and the accounts that have no seat. One may be the other, spelt anew. */
export function comingsAndGoings({ table, ledger }: Evening): { come: string[]; gone: string[] } {
  const known = ledger.accounts.map(({ name }) => name);
  const without = (names: readonly string[], others: readonly string[]): string[] =>
    names.filter((name) => !others.some((other) => toNameKey(other) === toNameKey(name)));
  return { come: without(table.players, known), gone: without(known, table.players) };
}

export function renamed(evening: Evening, from: string, to: string): Evening {
  return { ...evening, ledger: withRename(evening.ledger, from, to) };
}
