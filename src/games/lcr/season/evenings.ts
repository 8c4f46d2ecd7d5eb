// No file names its evening. But each game's seed follows from the one before, and its ledger counts them.

import { nextSeed } from '../../../core/Random';
import type { Evening } from '../evening/Evening';
import { type Ledger, withGame, withPlayers } from '../evening/Ledger';
import { nameKey } from '../model/table';
import { isSameName, type NameChange } from './People';

/** How many records in a row may be missing from an evening that still counts as one. */
const LONGEST_GAP = 100;

export interface PastGame {
  /** The name of its record. */
  readonly id: string;
  readonly startedAt: string;
  readonly finishedAt: string;
  readonly setup: Evening;
  readonly winner: string | null;
}

export interface PastEvening {
  readonly startedAt: string;
  /** Those on record, in order. */
  readonly games: readonly PastGame[];
  /** The set-up of the last of them. */
  readonly setup: Evening;
  readonly ledger: Ledger;
}

export function ledgerAfter({ setup: { ledger, table, stake }, winner }: PastGame): Ledger {
  return withGame(ledger, table.players, table.chips, winner ?? undefined, stake);
}

export function leadsTo(earlier: Evening, later: Evening): boolean {
  const steps = later.ledger.games - earlier.ledger.games;
  if (steps < 1 || steps > LONGEST_GAP + 1) return false;
  let { seed } = earlier.table;
  for (let step = 0; step < steps; step++) seed = nextSeed(seed);
  return seed === later.table.seed;
}

/** Oldest first. */
export function chained(games: readonly PastGame[]): PastEvening[] {
  const figures = ({ accounts }: Ledger): string => String(accounts.map(({ net, wins }) => [net, wins]));
  const chains: PastGame[][] = [];
  for (const game of inOrder(games)) {
    const { setup } = game;
    const fits = (chain: PastGame[]): boolean => leadsTo(chain[chain.length - 1].setup, setup);
    const agrees = (chain: PastGame[]): boolean =>
      figures(ledgerAfter(chain[chain.length - 1])) === figures(setup.ledger);
    // A first game follows none, and looking through every evening for each would take seconds.
    const earlier = setup.ledger.games > 0 ? chains : [];
    // Evenings begun with one --seed share all their seeds, so the ledger decides between them.
    const chain = earlier.findLast((one) => fits(one) && agrees(one)) ?? earlier.findLast(fits);
    if (chain) chain.push(game);
    else chains.push([game]);
  }
  return chains.map((chain) => {
    const last = chain[chain.length - 1];
    return { startedAt: chain[0].startedAt, games: chain, setup: last.setup, ledger: ledgerAfter(last) };
  });
}

/** A copy of a record is the same game. */
function inOrder(games: readonly PastGame[]): PastGame[] {
  const sorted = games.toSorted(
    (a, b) =>
      Date.parse(a.finishedAt) - Date.parse(b.finishedAt) || a.setup.ledger.games - b.setup.ledger.games,
  );
  const keyOf = ({ startedAt, setup }: PastGame): string =>
    `${startedAt} ${setup.table.seed} ${setup.ledger.games}`;
  return [...new Map(sorted.map((game) => [keyOf(game), game])).values()];
}

/** What the players of `game` were called by the end of the evening. An account keeps its place through a rename. */
export function lastNamesOf({ setup }: PastGame, { ledger }: PastEvening): string[] {
  const { players } = setup.table;
  const places = withPlayers(setup.ledger, players).accounts.map(({ name }) => nameKey(name));
  return players.map((name) => ledger.accounts[places.indexOf(nameKey(name))]?.name ?? name);
}

/** The renames made between games. Names that have ever shared a ledger are two people, and are left out. */
export function renamesIn(evenings: readonly PastEvening[]): NameChange[] {
  const ledgers = evenings.map(({ ledger }) => new Set(ledger.accounts.map(({ name }) => nameKey(name))));
  const haveMet = (a: string, b: string): boolean =>
    ledgers.some((names) => names.has(nameKey(a)) && names.has(nameKey(b)));
  return evenings.flatMap(({ games }) =>
    games.slice(1).flatMap(({ setup, startedAt: at }, before) =>
      ledgerAfter(games[before]).accounts.flatMap(({ name: from }, place) => {
        const to = setup.ledger.accounts[place]?.name ?? from;
        return isSameName(from, to) || haveMet(from, to) ? [] : [{ at, from, to }];
      }),
    ),
  );
}
