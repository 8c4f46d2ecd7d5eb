import { InputError } from '../../../core/errors';
import { getNextSeed } from '../../../core/Random';
import type { LcrModel } from '../model/LcrModel';
import { BUY_IN_RANGE, isMatchingName, type LcrSetup } from '../model/LcrSetup';
import { getOccupiedSeats, getSeatOrder, hasSettled } from '../model/TableState';
import { getGameTally, getLedgerAfterGame } from './gameTally';
import { EMPTY_LEDGER, getRolledOverPot, type Ledger, withRenamedAccount, withStakeCurrency } from './Ledger';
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
  /** Whether the chips are the money itself, so that the winner picks it up and nobody owes anything. */
  readonly cash?: boolean;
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

/**
 * Returns the evening's ledger. It includes the result of `game` only once that is over, but its settlements and
 * changes of winner at once.
 */
export function getCurrentLedger(evening: Evening, game: LcrModel): Ledger {
  const ledger = getLedgerAfterGame(evening, getGameTally(game));
  return ledger.currencies.length > 0 ? ledger : withStakeCurrency(ledger, evening.stake);
}

/** Returns the players who have neither left the game nor settled up to go home, in the order of play. */
export function getStayingPlayers({ table, standing }: LcrModel): string[] {
  return getOccupiedSeats(standing)
    .map((seat) => table.players[seat])
    .filter((name) => !hasSettled(standing, name));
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
  const order = getSeatOrder(game.standing);
  const start =
    firstRoller === 'winner' && typeof winner === 'number'
      ? order.indexOf(winner)
      : order.indexOf(table.first) + 1;
  const turnOrder = [...order.slice(start), ...order.slice(0, start)].map((seat) => game.table.players[seat]);
  const seats = turnOrder.map((name) => players.findIndex((player) => isMatchingName(player, name)));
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
export type TableOptions = Pick<Evening, 'realDice' | 'stake' | 'cash'> &
  Pick<LcrSetup, 'chips' | 'rules' | 'pass' | 'first' | 'buyIns' | 'winnersOnly'>;

/** Returns the evening with new options. Throws if they would change the value of a pot that has rolled over. */
export function withTableOptions(
  evening: Evening,
  { realDice, stake, cash, ...rest }: TableOptions,
): Evening {
  if (evening.table.pot > 0 && !isSameChipValue(evening.stake, stake))
    throw new InputError(
      'The pot that rolled over was paid at the old stake. Change it once that pot is won.',
    );
  if (evening.table.pot > 0 && !evening.cash !== !cash)
    throw new InputError(
      `The pot that rolled over was ${cash ? 'not ' : ''}paid in cash. Change this once that pot is won.`,
    );
  // An option that has its default value is not stored.
  const buyIns = rest.buyIns === BUY_IN_RANGE.max ? undefined : rest.buyIns;
  const table = { ...evening.table, ...rest, buyIns, winnersOnly: rest.winnersOnly ? true : undefined };
  return { ...evening, table, realDice, stake, cash: cash ? true : undefined };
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
    names.filter((name) => !others.some((other) => isMatchingName(other, name)));
  return { added: without(table.players, accountNames), removed: without(accountNames, table.players) };
}

/** Returns the evening with an account renamed. The names of the seated players do not change. */
export function renameInLedger(evening: Evening, from: string, to: string): Evening {
  return { ...evening, ledger: withRenamedAccount(evening.ledger, from, to) };
}
