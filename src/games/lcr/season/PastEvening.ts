import type { Evening } from '../ledger/Evening';
import { type GameTally, getLedgerAfterGame } from '../ledger/gameTally';
import {
  addAccounts,
  createAccount,
  getRolledOverPot,
  type Ledger,
  type LedgerPayment,
  mapLedgerNames,
  withChangesInCash,
  withPotWon,
} from '../ledger/Ledger';
import { withWinnerChanged } from '../ledger/winnerChanges';
import { isMatchingName, toNameKey } from '../model/LcrSetup';
import {
  buildEveningTrees,
  compareByFinishTime,
  type EveningBranch,
  type EveningTree,
  type GameOutline,
  type GamePlace,
} from './EveningTree';

/** A game, as read from its record. */
export interface PastGame extends GameTally {
  /** The name of the game's record. */
  readonly id: string;
  readonly startedAt: string;
  readonly finishedAt: string;
  /** The version of the LCR rules that the game was played under. If it is absent, the current one. */
  readonly rulesVersion?: number;
  readonly setup: Evening;
}

type OutlinedGame = PastGame & GameOutline;

/** An evening that has been put together from the records of its games. */
export interface PastEvening extends EveningTree<OutlinedGame> {
  readonly startedAt: string;
  /** The recorded games, in the order in which they finished. */
  readonly games: readonly OutlinedGame[];
  /** When the last game that was played to its end finished. */
  readonly finishedAt: string;
  /** The setup of that game. */
  readonly setup: Evening;
  /** The ledger of all branches together, in which each game counts once. */
  readonly ledger: Ledger;
}

export function getLedgerAfterPastGame(game: PastGame): Ledger {
  return getLedgerAfterGame(game.setup, game);
}

/** Returns a text that identifies a ledger's figures. It leaves out the names, so a rename does not change it. */
function getLedgerFingerprint({ accounts }: Ledger): string {
  return String(accounts.map(({ net, wins }) => [net, wins]));
}

export function getGamePlace({ table, ledger }: Evening): GamePlace {
  return { seed: table.seed, gamesBefore: ledger.games, fingerprintBefore: getLedgerFingerprint(ledger) };
}

export function toGameOutline(game: PastGame): GameOutline {
  const { id, startedAt, finishedAt, setup } = game;
  const ledger = getLedgerAfterPastGame(game);
  const names = ledger.accounts.map(({ name }) => name);
  return {
    id,
    startedAt,
    finishedAt,
    ...getGamePlace(setup),
    fingerprintAfter: getLedgerFingerprint(ledger),
    names,
  };
}

/** Groups games into evenings, oldest first. */
export function groupIntoEvenings(pastGames: readonly PastGame[]): PastEvening[] {
  return buildEveningTrees(pastGames.map((game) => ({ ...game, ...toGameOutline(game) }))).map(
    ({ branches }) => {
      const games = branches.flatMap((branch) => branch.games).sort(compareByFinishTime);
      const ledger = branches
        .slice(1)
        .reduce(
          (total, fork, index) => addFork(total, fork, branches.slice(0, index + 1)),
          getFinalLedger(branches[0]),
        );
      const { startedAt } = branches[0].games[0];
      const { setup, finishedAt } =
        games.findLast(({ unfinished }) => !unfinished) ?? games[games.length - 1];
      return { branches, startedAt, finishedAt, games, setup, ledger };
    },
  );
}

function getFinalLedger({ games }: EveningBranch<OutlinedGame>): Ledger {
  return getLedgerAfterPastGame(games[games.length - 1]);
}

/**
 * Adds a fork's own games to `total`, the ledger of `countedBranches`, which already has the games that they share.
 */
function addFork(
  total: Ledger,
  fork: EveningBranch<OutlinedGame>,
  countedBranches: readonly EveningBranch<OutlinedGame>[],
): Ledger {
  const end = getFinalLedger(fork);
  const start = withSharedWinnerChanges(getInheritedLedger(fork, countedBranches), total, end);
  const sharedAccountCount = Math.min(fork.games[0].setup.ledger.accounts.length, total.accounts.length);
  const accounts = [...total.accounts];
  const namesInTotal = new Map<string, string>();
  end.accounts.forEach((account, position) => {
    const forkOnly = addAccounts(account, start.accounts.at(position), -1);
    const indexByName = accounts.findIndex(({ name }) => isMatchingName(name, account.name));
    // A player who was renamed in only one branch is found by the position of their account.
    const index = indexByName < 0 && position < sharedAccountCount ? position : indexByName;
    if (index < 0) accounts.push(forkOnly);
    else accounts[index] = addAccounts(accounts[index], forkOnly);
    namesInTotal.set(toNameKey(account.name), accounts[index]?.name ?? account.name);
  });
  const currencies = [...new Set([...total.currencies, ...end.currencies])];
  const renamed = mapLedgerNames(end, (name) => namesInTotal.get(toNameKey(name)) ?? name);
  const leaverPayments = mergeLeaverPayments(total, renamed, start.leaverPayments?.length ?? 0);
  return {
    ...total,
    games: total.games + end.games - start.games,
    currencies,
    accounts,
    ...(leaverPayments.length > 0 && { leaverPayments }),
  };
}

/**
 * Returns the leavers' payments of both ledgers, which share their first `sharedCount`. A payment that was entered on
 * both computers counts once.
 */
function mergeLeaverPayments(total: Ledger, fork: Ledger, sharedCount: number): LedgerPayment[] {
  const [counted, added] = [total, fork].map(({ leaverPayments = [] }) => leaverPayments);
  const getKey = ({ from, to, amount, currency }: LedgerPayment): string =>
    JSON.stringify([from, to, amount, currency]);
  const countedKeys = new Set(counted.slice(sharedCount).map(getKey));
  return [...counted, ...added.slice(sharedCount).filter((payment) => !countedKeys.has(getKey(payment)))];
}

/**
 * Returns a fork's starting ledger with each change of winner that `total` has a change for as well, so that a game's
 * prize moves only once. `end` is the fork's final ledger.
 */
function withSharedWinnerChanges(start: Ledger, total: Ledger, end: Ledger): Ledger {
  return (start.recentGames ?? []).reduce((ledger, { number, winner }) => {
    const [counted, own] = [total, end].map(({ recentGames }) =>
      recentGames?.find((game) => game.number === number),
    );
    const change = { game: number, wonBy: own?.winner ?? null };
    const isChangedInBoth = counted && own && counted.winner !== winner && own.winner !== winner;
    return isChangedInBoth ? withWinnerChanged(ledger, change) : ledger;
  }, start);
}

/**
 * Returns the part of a fork's ledger that other branches already count. A pot that had rolled over can be won only
 * once.
 */
function getInheritedLedger(
  { games }: EveningBranch<OutlinedGame>,
  countedBranches: readonly EveningBranch<OutlinedGame>[],
): Ledger {
  const [{ setup, gamesBefore }] = games;
  const isWon = (game: OutlinedGame): boolean => game.winner !== null && game.gamesBefore >= gamesBefore;
  const firstWin = games.find(isWon);
  if (
    !firstWin?.winner ||
    getRolledOverPot(setup.ledger) === 0 ||
    !countedBranches.some((other) => other.games.some(isWon))
  )
    return setup.ledger;
  const accounts = firstWin.names.map((name, position) => ({
    ...(setup.ledger.accounts.at(position) ?? createAccount(name)),
    name,
  }));
  const won = withPotWon({ ...setup.ledger, accounts }, firstWin.winner, firstWin.setup.stake);
  return firstWin.setup.cash ? withChangesInCash(setup.ledger, won) : won;
}
