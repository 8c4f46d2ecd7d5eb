// Adds one game to an evening's ledger: what each player paid in, who won, and the game's changes to the ledger.

import { sum } from '../../../core/numbers';
import type { LcrModel } from '../model/LcrModel';
import { type LcrSetup, toNameKey } from '../model/LcrSetup';
import { getLatecomers, isLedgerEvent, type LedgerEvent } from '../model/TableState';
import { type Holdings, settleLeaver } from './leavers';
import {
  getRolledOverPot,
  type Ledger,
  withAccountChanged,
  withAccountsFor,
  withChangesInCash,
  withGameResult,
} from './Ledger';
import type { Stake } from './Stake';
import { withWinnerChanged } from './winnerChanges';

/** The most games that a ledger remembers. Every game's file holds its ledger, so the list must stay short. */
const MAX_RECENT_GAMES = 50;

/** The terms on which a game is played, and the ledger before it. An `Evening` has them. */
interface GameTerms {
  readonly table: LcrSetup;
  readonly stake: Stake | null;
  readonly cash?: boolean;
  readonly ledger: Ledger;
}

/** All that the ledger needs to know about what happened in a game. A game's result stores it. */
export interface GameTally {
  readonly winner: string | null;
  /** Set if the game did not end. It then counts only for its `ledgerEvents`. */
  readonly unfinished?: boolean;
  /** The players who left before the first roll, and pay nothing. */
  readonly withdrawn?: string[];
  /** The players who joined during the game. */
  readonly latecomers?: string[];
  /** A player's name for each time that they bought in again. */
  readonly boughtIn?: string[];
  readonly cashedOut?: { readonly name: string; readonly chips: number }[];
  readonly ledgerEvents?: LedgerEvent[];
}

/** Returns the tally of a game as it stands. Lists that would be empty are left out. */
export function getGameTally({ table, standing, winner, isOver, withdrawn }: LcrModel): GameTally {
  const events = standing.moneyEvents ?? [];
  const latecomers = getLatecomers(standing);
  const boughtIn = events.flatMap((event) => ('buy' in event ? [table.players[event.buy]] : []));
  const cashedOut = events.flatMap((event) =>
    'cashOut' in event ? [{ name: table.players[event.cashOut], chips: event.count }] : [],
  );
  const ledgerEvents = events.filter(isLedgerEvent);
  return {
    winner: winner?.name ?? null,
    ...(!isOver && { unfinished: true }),
    ...(withdrawn.length > 0 && { withdrawn }),
    ...(latecomers.length > 0 && { latecomers }),
    ...(boughtIn.length > 0 && { boughtIn }),
    ...(cashedOut.length > 0 && { cashedOut }),
    ...(ledgerEvents.length > 0 && { ledgerEvents }),
  };
}

/** Returns the evening's ledger after a game. A change of winner that is impossible is skipped. */
export function getLedgerAfterGame(terms: GameTerms, tally: GameTally): Ledger {
  const seated = withPlayersSeated(terms, tally);
  const played = tally.unfinished ? seated : withFinishedGame(seated, terms, tally);
  const { ledgerEvents = [] } = tally;
  return ledgerEvents.reduce<Holdings>(
    (holdings, event, index) => {
      if ('wonBy' in event) return { ...holdings, ledger: withWinnerChanged(holdings.ledger, event) };
      const remaining = getRemainingPlayers(terms, {
        ...tally,
        ledgerEvents: ledgerEvents.slice(0, index + 1),
      });
      return settleLeaver(holdings, event, remaining, terms);
    },
    { ledger: played, chipsInPlay: getChipsInPlay(terms, tally) },
  ).ledger;
}

/** Returns the ledger with an account for each of the game's players. A leaver who plays again is no longer settled. */
function withPlayersSeated(terms: GameTerms, tally: GameTally): Ledger {
  const players = getPlayers(terms, tally);
  const playing = new Set(players.filter((name) => !tally.withdrawn?.includes(name)).map(toNameKey));
  const ledger = withAccountsFor(terms.ledger, players);
  const accounts = ledger.accounts.map((account) =>
    account.hasSettled && playing.has(toNameKey(account.name))
      ? { ...account, hasSettled: undefined }
      : account,
  );
  return { ...ledger, accounts };
}

/** Returns what each player has paid into a game that is not over, by the key of their name. */
function getChipsInPlay(terms: GameTerms, tally: GameTally): Map<string, number> {
  const getStake = (name: string): number =>
    (tally.withdrawn?.includes(name) ? 0 : terms.table.chips) + countTradedChips(terms, tally, name);
  return new Map(
    tally.unfinished ? getPlayers(terms, tally).map((name) => [toNameKey(name), getStake(name)]) : [],
  );
}

function getPlayers({ table }: GameTerms, { latecomers = [] }: GameTally): string[] {
  return [...table.players, ...latecomers];
}

/** Returns the players who have neither left the game nor gone home. */
function getRemainingPlayers(terms: GameTerms, tally: GameTally): string[] {
  const { withdrawn = [], cashedOut = [], ledgerEvents = [] } = tally;
  const settled = ledgerEvents.flatMap((event) => ('settle' in event ? [event.settle] : []));
  const gone = new Set([...withdrawn, ...cashedOut.map(({ name }) => name), ...settled].map(toNameKey));
  return getPlayers(terms, tally).filter((name) => !gone.has(toNameKey(name)));
}

/** Returns the chips that a player bought during the game, less those that they cashed out. */
function countTradedChips(
  { table }: GameTerms,
  { boughtIn = [], cashedOut = [] }: GameTally,
  name: string,
): number {
  const sold = cashedOut.filter((sale) => sale.name === name).map(({ chips }) => chips);
  return table.chips * boughtIn.filter((buyer) => buyer === name).length - sum(sold);
}

function withFinishedGame(before: Ledger, terms: GameTerms, tally: GameTally): Ledger {
  const { table, stake, cash } = terms;
  const { winner, withdrawn = [], cashedOut = [] } = tally;
  const players = getPlayers(terms, tally);
  const payers = players.filter((name) => !withdrawn.includes(name));
  const traded = players.reduce(
    (ledger, name) =>
      withAccountChanged(ledger, name, (account) => ({
        ...account,
        inPot: account.inPot + countTradedChips(terms, tally, name),
      })),
    before,
  );
  const game = {
    number: before.games + 1,
    players: payers.filter((name) => !cashedOut.some((sale) => sale.name === name)),
    winner,
    prize: getRolledOverPot(traded) + payers.length * table.chips,
    rules: table.rules,
    stake,
    ...(cash && { cash }),
  };
  const after = {
    ...withGameResult(traded, payers, table.chips, winner ?? undefined, stake),
    recentGames: [...(before.recentGames ?? []), game].slice(-MAX_RECENT_GAMES),
  };
  return cash ? withChangesInCash(before, after) : after;
}
