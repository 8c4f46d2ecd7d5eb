// Where the season meets the records.

import * as v from 'valibot';
import { causeOf, InputError } from '../../../core/errors';
import { playedBy } from '../../../core/GameType';
import type { RecordSummary } from '../../../storage/RecordIndex';
import type { Store } from '../../../storage/Store';
import { type Evening, renamed } from '../evening/Evening';
import { lcrGameType, resultSchema } from '../gameType';
import { type Book, bookOf, EMPTY_BOOK } from './book';
import { chained, type PastEvening, type PastGame } from './evenings';
import { isSameName, People } from './People';
import { Season } from './Season';

export type Warn = (message: string) => void;

/** A book that cannot be read is reported, and the games are shown without it. */
export function readBook(store: Store, warn: Warn): Book {
  try {
    return bookOf(store).read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(error.message);
    return EMPTY_BOOK;
  }
}

export function readSeason(store: Store, summaries: readonly RecordSummary[], warn: Warn): Season {
  const games = summaries.flatMap((summary): PastGame[] => {
    const { game, practice, objection, result, name: id, finishedAt } = summary;
    if (game !== lcrGameType.game || practice || objection || !v.is(resultSchema, result)) return [];
    try {
      const { setup, startedAt } = playedBy(store.records.opening(summary), lcrGameType);
      return [{ id, startedAt, finishedAt, setup, winner: result.winner }];
    } catch (error) {
      warn(causeOf(error));
      return [];
    }
  });
  return new Season(chained(games), readBook(store, warn));
}

/** The summaries with everyone under their present name. */
export function retold(season: Season, summaries: readonly RecordSummary[]): RecordSummary[] {
  const places = new Map(
    season.evenings.flatMap((evening) => evening.games.map((game) => [game.id, { game, evening }] as const)),
  );
  return summaries.map((summary) => {
    const place = places.get(summary.name);
    if (!place) return summary;
    const { game, evening } = place;
    const seated = game.setup.table.players;
    const players = season.playersOf(game, evening);
    const isRenamed = players.some((name, seat) => name !== seated[seat]);
    if (!isRenamed || !v.is(resultSchema, summary.result)) return summary;
    const winner = game.winner === null ? null : players[seated.indexOf(game.winner)];
    const setup = { ...game.setup, table: { ...game.setup.table, players } };
    const result = { ...summary.result, players, winner };
    const { outcome } = lcrGameType.assess(setup, result);
    return { ...summary, result, outcome, title: lcrGameType.titleOf(setup) };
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
export function withNewNames(store: Store, evening: Evening, since: string): Evening {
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
