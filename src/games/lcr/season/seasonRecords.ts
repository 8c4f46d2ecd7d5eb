// Reads the season from the records, and shows the records under everyone's current name.

import * as v from 'valibot';
import { describeError, InputError } from '../../../core/errors';
import { requireGameType } from '../../../core/GameType';
import type { GameStore } from '../../../storage/GameStore';
import type { RecordSummary } from '../../../storage/RecordIndex';
import { isMatchingName } from '../model/LcrSetup';
import { formatLcrOutcome, formatLcrTitle, lcrGameType, lcrResultSchema } from '../gameType';
import { type Evening, renameInLedger } from '../ledger/Evening';
import {
  buildEveningTrees,
  type EveningTree,
  findRenames,
  type GameOutline,
  getFinalNames,
} from './EveningTree';
import { NameResolver } from './NameResolver';
import { getCachedOutlines } from './outlineCache';
import { groupIntoEvenings, type PastEvening, type PastGame, toGameOutline } from './PastEvening';
import { EMPTY_PEOPLE_DATA, openPeopleFile, type PeopleData } from './peopleFile';
import { Season } from './Season';

export type WarningHandler = (message: string) => void;

/** The part of a season that says who played each game. */
export interface SeasonNames {
  readonly evenings: readonly EveningTree[];
  readonly nameResolver: NameResolver;
}

/**
 * Reads `people.json`. If it cannot be read, this warns and returns empty data, so that the games can still be shown.
 */
export function readPeopleData(store: GameStore, warn: WarningHandler): PeopleData {
  try {
    return openPeopleFile(store).read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(error.message);
    return EMPTY_PEOPLE_DATA;
  }
}

/** Builds the season from the records of all the games of LCR that count. */
export function readSeason(
  store: GameStore,
  summaries: readonly RecordSummary[],
  warn: WarningHandler,
): Season {
  const games = summaries.filter(isCounted).flatMap((summary) => readGame(store, summary, warn) ?? []);
  return new Season(groupIntoEvenings(games), readPeopleData(store, warn));
}

/**
 * Reads only the names in the records and their renames. It is much quicker than `readSeason`, because it opens only
 * the records that are not cached.
 */
export function readSeasonNames(
  store: GameStore,
  summaries: readonly RecordSummary[],
  warn: WarningHandler,
): SeasonNames {
  const outlines = getCachedOutlines(store, summaries.filter(isCounted), (summary) => {
    const game = readGame(store, summary, warn);
    return game && toGameOutline(game);
  });
  const evenings = buildEveningTrees(outlines);
  return {
    evenings,
    nameResolver: new NameResolver([...findRenames(evenings), ...readPeopleData(store, warn).names]),
  };
}

function isCounted({ game, practice, objection }: RecordSummary): boolean {
  return game === lcrGameType.game && !practice && !objection;
}

function readGame(store: GameStore, summary: RecordSummary, warn: WarningHandler): PastGame | undefined {
  const { result, name: id, finishedAt } = summary;
  if (!v.is(lcrResultSchema, result)) return undefined;
  try {
    const { setup, startedAt, rulesVersion } = requireGameType(
      store.records.readHeader(summary),
      lcrGameType,
    );
    return { ...result, id, startedAt, finishedAt, rulesVersion, setup };
  } catch (error) {
    warn(describeError(error));
    return undefined;
  }
}

/**
 * Returns the summaries as they are to be shown: with every player under their current name, with the winners that were
 * changed later, and without the records of games that did not end.
 */
export function applyRenames(season: SeasonNames, summaries: readonly RecordSummary[]): RecordSummary[] {
  const isFinished = ({ game, result }: RecordSummary): boolean =>
    game !== lcrGameType.game || !result.unfinished;
  return renamePlayers(season, applyWinnerChanges(season, summaries).filter(isFinished));
}

/** Returns the summaries with each change of winner moved from the game that logged it to the game that it is about. */
function applyWinnerChanges({ evenings }: SeasonNames, summaries: readonly RecordSummary[]): RecordSummary[] {
  const eventsById = new Map(
    summaries.flatMap(({ name, result }) =>
      result.ledgerEvents && v.is(lcrResultSchema, result) ? [[name, result.ledgerEvents] as const] : [],
    ),
  );
  const winners = new Map<string, string | null>();
  for (const { branches } of evenings) {
    for (const branch of branches) {
      for (const { id, names } of branch.games) {
        for (const event of eventsById.get(id) ?? []) {
          if (!('wonBy' in event)) continue;
          const target = [branch, ...branches]
            .flatMap(({ games }) => games)
            .find(({ gamesBefore }) => gamesBefore === event.game - 1);
          // The winner may have had another name in that game, and an account keeps its position.
          const position = names.findIndex((name) => isMatchingName(name, event.wonBy ?? ''));
          if (target) winners.set(target.id, target.names[position] ?? event.wonBy);
        }
      }
    }
  }
  return summaries.map((summary) => {
    const winner = winners.get(summary.name);
    if (winner === undefined || !v.is(lcrResultSchema, summary.result)) return summary;
    const result = { ...summary.result, winner, corrected: true };
    return { ...summary, result, outcome: formatLcrOutcome(result) };
  });
}

function renamePlayers(
  { evenings, nameResolver }: SeasonNames,
  summaries: readonly RecordSummary[],
): RecordSummary[] {
  const renamedGames = new Map<string, { game: GameOutline; names: readonly string[] }>();
  for (const branch of evenings.flatMap(({ branches }) => branches)) {
    const names = getFinalNames(branch).map((name) => nameResolver.resolve(name));
    for (const game of branch.games)
      if (game.names.some((name, position) => name !== names[position]))
        renamedGames.set(game.id, { game, names });
  }
  return summaries.map((summary) => {
    const found = renamedGames.get(summary.name);
    if (!found || !v.is(lcrResultSchema, summary.result)) return summary;
    const { game, names } = found;
    const getCurrentName = (seatedName: string): string =>
      names[game.names.findIndex((name) => name === seatedName || isMatchingName(name, seatedName))] ??
      seatedName;
    const { players, winner, withdrawn } = summary.result;
    const result = {
      ...summary.result,
      players: players.map(getCurrentName),
      winner: winner && getCurrentName(winner),
      ...(withdrawn && { withdrawn: withdrawn.map(getCurrentName) }),
    };
    return {
      ...summary,
      result,
      outcome: formatLcrOutcome(result),
      title: formatLcrTitle(result.players, game.gamesBefore),
    };
  });
}

/** Returns the summaries of the games of `evenings`, with every player under their current name. */
export function getEveningSummaries(
  season: Season,
  evenings: readonly PastEvening[],
  summaries: readonly RecordSummary[],
): RecordSummary[] {
  const ids = new Set(evenings.flatMap(({ games }) => games.map(({ id }) => id)));
  const matching = summaries.filter(({ name }) => ids.has(name));
  return applyRenames(season, matching);
}

/** Returns the setup of an evening's next game, with the renames made since the time `since` applied. */
export function withCurrentNames(store: GameStore, evening: Evening, since: string): Evening {
  // The ledger and season screens report a damaged file. It need not hold up a game.
  const { names } = readPeopleData(store, () => undefined);
  const nameResolver = new NameResolver(names.filter(({ at }) => at >= since));
  return evening.table.players.reduce((next, from) => {
    const to = nameResolver.resolve(from);
    const others = [...next.table.players, ...next.ledger.accounts.map(({ name }) => name)];
    if (others.some((name) => isMatchingName(name, to) && !isMatchingName(name, from))) return next;
    const players = next.table.players.map((name) => (name === from ? to : name));
    return to === from ? next : { ...renameInLedger(next, from, to), table: { ...next.table, players } };
  }, evening);
}
