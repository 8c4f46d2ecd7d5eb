// Where the season meets the records.

import * as v from 'valibot';
import { describeError, InputError } from '../../../core/errors';
import { requireGameType } from '../../../core/GameType';
import type { GameStore } from '../../../storage/GameStore';
import type { RecordSummary } from '../../../storage/RecordIndex';
import { formatLcrOutcome, formatLcrTitle, lcrGameType, lcrResultSchema } from '../gameType';
import { type Evening, renamed } from '../ledger/Evening';
import { type Book, bookOf, EMPTY_BOOK } from './book';
import { chained, outlineOf, type PastEvening, type PastGame } from './evenings';
import { findLineages, type GameOutline, lastNamesOf, type Lineage, renamesIn } from './lineage';
import { cachedOutlines } from './outlineCache';
import { isSameName, People } from './People';
import { Season } from './Season';

export type Warn = (message: string) => void;

/** The part of a season that says who played each game. */
export interface SeasonNames {
  readonly evenings: readonly Lineage[];
  readonly people: People;
}

/** A book that cannot be read is reported, and the games are shown without it. */
export function readBook(store: GameStore, warn: Warn): Book {
  try {
    return bookOf(store).read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(error.message);
    return EMPTY_BOOK;
  }
}

export function readSeason(store: GameStore, summaries: readonly RecordSummary[], warn: Warn): Season {
  const games = summaries.filter(isCounted).flatMap((summary) => readGame(store, summary, warn) ?? []);
  return new Season(chained(games), readBook(store, warn));
}

/** Returns who is who in the records. It is much quicker than `readSeason`, as it opens only files that are new. */
export function readNames(store: GameStore, summaries: readonly RecordSummary[], warn: Warn): SeasonNames {
  const outlines = cachedOutlines(store, summaries.filter(isCounted), (summary) => {
    const game = readGame(store, summary, warn);
    return game && outlineOf(game);
  });
  const evenings = findLineages(outlines);
  return { evenings, people: new People([...renamesIn(evenings), ...readBook(store, warn).names]) };
}

function isCounted({ game, practice, objection }: RecordSummary): boolean {
  return game === lcrGameType.game && !practice && !objection;
}

function readGame(store: GameStore, summary: RecordSummary, warn: Warn): PastGame | undefined {
  const { result, name: id, finishedAt } = summary;
  if (!v.is(lcrResultSchema, result)) return undefined;
  try {
    const { setup, startedAt } = requireGameType(store.records.readHeader(summary), lcrGameType);
    return { id, startedAt, finishedAt, setup, winner: result.winner, withdrawn: result.withdrawn };
  } catch (error) {
    warn(describeError(error));
    return undefined;
  }
}

/** The summaries with everyone under their present name. */
export function retold(
  { evenings, people }: SeasonNames,
  summaries: readonly RecordSummary[],
): RecordSummary[] {
  const renamedGames = new Map<string, { game: GameOutline; names: readonly string[] }>();
  for (const branch of evenings.flatMap(({ branches }) => branches)) {
    const names = lastNamesOf(branch).map((name) => people.nameOf(name));
    for (const game of branch.games)
      if (game.names.some((name, place) => name !== names[place])) renamedGames.set(game.id, { game, names });
  }
  return summaries.map((summary) => {
    const found = renamedGames.get(summary.name);
    if (!found || !v.is(lcrResultSchema, summary.result)) return summary;
    const { game, names } = found;
    const nameOf = (seated: string): string =>
      names[game.names.findIndex((name) => name === seated || isSameName(name, seated))] ?? seated;
    const { players, winner, withdrawn } = summary.result;
    const result = {
      ...summary.result,
      players: players.map(nameOf),
      winner: winner && nameOf(winner),
      ...(withdrawn && { withdrawn: withdrawn.map(nameOf) }),
    };
    return {
      ...summary,
      result,
      outcome: formatLcrOutcome(result),
      title: formatLcrTitle(result.players, game.gamesBefore),
    };
  });
}

/** The summaries of just these evenings' games, retold. */
export function summariesOf(
  season: Season,
  evenings: readonly PastEvening[],
  summaries: readonly RecordSummary[],
): RecordSummary[] {
  const ids = new Set(evenings.flatMap(({ games }) => games.map(({ id }) => id)));
  const own = summaries.filter(({ name }) => ids.has(name));
  return retold(season, own);
}

/** The next game of an evening, with those renamed since `since` under their new names. */
export function withNewNames(store: GameStore, evening: Evening, since: string): Evening {
  // The ledger and the season report a damaged book. A game need not wait for it.
  const { names } = readBook(store, () => undefined);
  const people = new People(names.filter(({ at }) => at >= since));
  return evening.table.players.reduce((next, from) => {
    const to = people.nameOf(from);
    const others = [...next.table.players, ...next.ledger.accounts.map(({ name }) => name)];
    if (others.some((name) => isSameName(name, to) && !isSameName(name, from))) return next;
    const players = next.table.players.map((name) => (name === from ? to : name));
    return to === from ? next : { ...renamed(next, from, to), table: { ...next.table, players } };
  }, evening);
}
