import { InputError } from '../../../core/errors';
import { getNextSeed } from '../../../core/Random';
import type { LcrModel } from '../model/LcrModel';
import { type LcrSetup, toNameKey } from '../model/LcrSetup';
import {
  EMPTY_LEDGER,
  getRolledOverPot,
  type Ledger,
  withAccountsFor,
  withGameResult,
  withRenamedAccount,
  withStakeCurrency,
} from './Ledger';
import type { Stake } from './Stake';

export const FIRST_ROLLER_RULES = ['next seat', 'winner'] as const;
/** Who rolls first in the next game: the seat after this game's first roller, or this game's winner. */
export type FirstRollerRule = (typeof FIRST_ROLLER_RULES)[number];

/**
 * The setup of one game, together with the results of the evening so far. So the file of the latest game is enough to
 * resume the whole evening.
 */
export interface Evening {
  readonly table: LcrSetup;
  /** Whether the players roll their own dice and type the faces. */
  readonly realDice: boolean;
  readonly stake: Stake | null;
  /** The results of the games before this game. */
  readonly ledger: Ledger;
  /** The name of the group, if these players and options are saved as one. */
  readonly group?: string;
  /** The id of the online room in which the game is played. */
  readonly room?: string;
}

export function createEvening(
  table: LcrSetup,
  realDice: boolean = false,
  stake: Stake | null = null,
): Evening {
  return { table, realDice, stake, ledger: EMPTY_LEDGER };
}

/** Returns the evening's ledger, which includes `game` only once it is over. */
export function getCurrentLedger(evening: Evening, game: LcrModel): Ledger {
  const { table, ledger, stake } = evening;
  if (game.isOver) return getLedgerAfterGame(evening, game.winner?.name, game.withdrawn);
  const seatedLedger = withAccountsFor(ledger, table.players);
  return ledger.currencies.length > 0 ? seatedLedger : withStakeCurrency(seatedLedger, stake);
}

/** Returns the ledger with this game counted. The `withdrawn` players left before it began, and pay nothing. */
export function getLedgerAfterGame(
  { table, ledger, stake }: Evening,
  winner: string | undefined,
  withdrawn: readonly string[] = [],
): Ledger {
  const payers = table.players.filter((name) => !withdrawn.includes(name));
  return withGameResult(withAccountsFor(ledger, table.players), payers, table.chips, winner, stake);
}

/** Returns the currency for a stake that is typed without one, which is the evening's latest currency. */
export function getDefaultCurrency({ stake, ledger }: Evening): string {
  return stake?.currency ?? ledger.currencies.at(-1) ?? '';
}

/** Returns whether the evening has anything left to play for or to settle after this game. */
export function hasOpenAccounts(evening: Evening, game: LcrModel): boolean {
  return evening.stake !== null || evening.ledger.games > 0 || !game.winner;
}

/**
 * Returns the setup of the game after `game`. If the player due to start has left, the next player in the old seating
 * order starts.
 */
export function createNextGame(
  evening: Evening,
  game: LcrModel,
  players: readonly string[],
  firstRoller: FirstRollerRule,
): Evening {
  const { table } = evening;
  const winner = game.standing.outcome?.winner;
  const preferredSeat = firstRoller === 'winner' && typeof winner === 'number' ? winner : table.first + 1;
  const turnOrder = [...table.players.slice(preferredSeat), ...table.players.slice(0, preferredSeat)];
  const seats = turnOrder.map((name) => players.findIndex((player) => toNameKey(player) === toNameKey(name)));
  const ledger = getCurrentLedger(evening, game);
  const first = seats.find((seat) => seat >= 0) ?? 0;
  return {
    ...evening,
    ledger,
    table: {
      ...table,
      players,
      first,
      pot: getRolledOverPot(ledger),
      seed: getNextSeed(table.seed),
      dice: [],
    },
  };
}

/** The options that a table may change before a game's first roll. */
export type TableOptions = Pick<Evening, 'realDice' | 'stake'> &
  Pick<LcrSetup, 'chips' | 'rules' | 'pass' | 'first'>;

/** Returns the evening with new options. Throws if they would change the value of a pot that has rolled over. */
export function withTableOptions(evening: Evening, { realDice, stake, ...rest }: TableOptions): Evening {
  if (evening.table.pot > 0 && !isSameChipValue(evening.stake, stake))
    throw new InputError(
      'The pot that rolled over was paid at the old stake. Change it once that pot is won.',
    );
  const table = { ...evening.table, ...rest };
  return { ...evening, table, realDice, stake };
}

/**
 * Returns whether a chip is worth the same under both stakes. Naming a currency for the first time is not a change.
 */
function isSameChipValue(before: Stake | null, after: Stake | null): boolean {
  return before?.amount === after?.amount && (!before?.currency || before.currency === after?.currency);
}

/**
 * Returns the seated players who have no account (`added`), and the accounts that have no seat (`removed`). An added
 * name may be a new spelling of a removed name.
 */
export function diffPlayers({ table, ledger }: Evening): { added: string[]; removed: string[] } {
  const accountNames = ledger.accounts.map(({ name }) => name);
  const without = (names: readonly string[], others: readonly string[]): string[] =>
    names.filter((name) => !others.some((other) => toNameKey(other) === toNameKey(name)));
  return { added: without(table.players, accountNames), removed: without(accountNames, table.players) };
}

/** Returns the evening with an account renamed. The names of the seated players do not change. */
export function renameInLedger(evening: Evening, from: string, to: string): Evening {
  return { ...evening, ledger: withRenamedAccount(evening.ledger, from, to) };
}
