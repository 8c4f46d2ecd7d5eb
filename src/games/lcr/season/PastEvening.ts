import { type Evening, getLedgerAfterGame } from '../ledger/Evening';
import { addAccounts, createAccount, getRolledOverPot, type Ledger, withPotWon } from '../ledger/Ledger';
import {
  buildEveningTrees,
  compareByFinishTime,
  type EveningBranch,
  type EveningTree,
  type GameOutline,
  type GamePlace,
} from './EveningTree';
import { isMatchingName } from './NameResolver';

/** A finished game, as read from its record. */
export interface PastGame {
  /** The name of the game's record. */
  readonly id: string;
  readonly startedAt: string;
  readonly finishedAt: string;
  /** The version of the LCR rules that the game was played under. If it is absent, the current one. */
  readonly rulesVersion?: number;
  readonly setup: Evening;
  readonly winner: string | null;
  /** The players who left before the first roll. */
  readonly withdrawn?: readonly string[];
}

type OutlinedGame = PastGame & GameOutline;

/** An evening that has been put together from the records of its games. */
export interface PastEvening extends EveningTree<OutlinedGame> {
  readonly startedAt: string;
  /** The recorded games, in the order in which they finished. */
  readonly games: readonly OutlinedGame[];
  /** The setup of the last game. */
  readonly setup: Evening;
  /** The ledger of all branches together, in which each game counts once. */
  readonly ledger: Ledger;
}

export function getLedgerAfterPastGame({ setup, winner, withdrawn }: PastGame): Ledger {
  return getLedgerAfterGame(setup, winner ?? undefined, withdrawn);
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
      return { branches, startedAt, games, setup: games[games.length - 1].setup, ledger };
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
  const [start, end] = [getInheritedLedger(fork, countedBranches), getFinalLedger(fork)];
  const sharedAccountCount = Math.min(fork.games[0].setup.ledger.accounts.length, total.accounts.length);
  const accounts = [...total.accounts];
  end.accounts.forEach((account, position) => {
    const forkOnly = addAccounts(account, start.accounts.at(position), -1);
    const indexByName = accounts.findIndex(({ name }) => isMatchingName(name, account.name));
    // A player who was renamed in only one branch is found by the position of their account.
    const index = indexByName < 0 && position < sharedAccountCount ? position : indexByName;
    if (index < 0) accounts.push(forkOnly);
    else accounts[index] = addAccounts(accounts[index], forkOnly);
  });
  const currencies = [...new Set([...total.currencies, ...end.currencies])];
  return { games: total.games + end.games - start.games, currencies, accounts };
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
  return withPotWon({ ...setup.ledger, accounts }, firstWin.winner, firstWin.setup.stake);
}
