import { type Evening, ledgerAfterGame } from '../ledger/Evening';
import { addAccounts, type Ledger, newAccount, rolledOver, withPotWon } from '../ledger/Ledger';
import {
  type Branch,
  byFinish,
  findLineages,
  type GameOutline,
  type GamePlace,
  type Lineage,
} from './lineage';
import { isSameName } from './People';

export interface PastGame {
  /** The name of its record. */
  readonly id: string;
  readonly startedAt: string;
  readonly finishedAt: string;
  readonly setup: Evening;
  readonly winner: string | null;
  /** The players who left before the first roll. */
  readonly withdrawn?: readonly string[];
}

type OutlinedGame = PastGame & GameOutline;

export interface PastEvening extends Lineage<OutlinedGame> {
  readonly startedAt: string;
  /** Those on record, in the order they finished. */
  readonly games: readonly OutlinedGame[];
  /** The set-up of the last of them. */
  readonly setup: Evening;
  /** Counts each game once, in every branch. */
  readonly ledger: Ledger;
}

export function ledgerAfter({ setup, winner, withdrawn }: PastGame): Ledger {
  return ledgerAfterGame(setup, winner ?? undefined, withdrawn);
}

function figuresOf({ accounts }: Ledger): string {
  return String(accounts.map(({ net, wins }) => [net, wins]));
}

export function placeOf({ table, ledger }: Evening): GamePlace {
  return { seed: table.seed, gamesBefore: ledger.games, before: figuresOf(ledger) };
}

export function outlineOf(game: PastGame): GameOutline {
  const { id, startedAt, finishedAt, setup } = game;
  const ledger = ledgerAfter(game);
  const names = ledger.accounts.map(({ name }) => name);
  return { id, startedAt, finishedAt, ...placeOf(setup), after: figuresOf(ledger), names };
}

/** Groups games into evenings, oldest first. */
export function chained(pastGames: readonly PastGame[]): PastEvening[] {
  return findLineages(pastGames.map((game) => ({ ...game, ...outlineOf(game) }))).map(({ branches }) => {
    const games = branches.flatMap((branch) => branch.games).sort(byFinish);
    const ledger = branches
      .slice(1)
      .reduce(
        (total, fork, index) => withFork(total, fork, branches.slice(0, index + 1)),
        endOf(branches[0]),
      );
    const { startedAt } = branches[0].games[0];
    return { branches, startedAt, games, setup: games[games.length - 1].setup, ledger };
  });
}

function endOf({ games }: Branch<OutlinedGame>): Ledger {
  return ledgerAfter(games[games.length - 1]);
}

/** Adds a fork's own games to `total`, the ledger of the `counted` branches, which has the games that they share. */
function withFork(
  total: Ledger,
  fork: Branch<OutlinedGame>,
  counted: readonly Branch<OutlinedGame>[],
): Ledger {
  const [start, end] = [startOf(fork, counted), endOf(fork)];
  const shared = Math.min(fork.games[0].setup.ledger.accounts.length, total.accounts.length);
  const accounts = [...total.accounts];
  end.accounts.forEach((account, place) => {
    const own = addAccounts(account, start.accounts.at(place), -1);
    const named = accounts.findIndex(({ name }) => isSameName(name, account.name));
    // Someone who was renamed in only one branch is still in their place.
    const index = named < 0 && place < shared ? place : named;
    if (index < 0) accounts.push(own);
    else accounts[index] = addAccounts(accounts[index], own);
  });
  const currencies = [...new Set([...total.currencies, ...end.currencies])];
  return { games: total.games + end.games - start.games, currencies, accounts };
}

/** Returns what the fork's ledger holds that is not its own. A pot that had rolled over can be won only once. */
function startOf({ games }: Branch<OutlinedGame>, counted: readonly Branch<OutlinedGame>[]): Ledger {
  const [{ setup, gamesBefore }] = games;
  const isWon = (game: OutlinedGame): boolean => game.winner !== null && game.gamesBefore >= gamesBefore;
  const won = games.find(isWon);
  if (!won?.winner || rolledOver(setup.ledger) === 0 || !counted.some((other) => other.games.some(isWon)))
    return setup.ledger;
  const accounts = won.names.map((name, place) => ({
    ...(setup.ledger.accounts.at(place) ?? newAccount(name)),
    name,
  }));
  return withPotWon({ ...setup.ledger, accounts }, won.winner, won.setup.stake);
}
