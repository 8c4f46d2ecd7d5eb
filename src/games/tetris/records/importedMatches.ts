// The figures of the matches that were imported from TETR.IO.

import { sum } from '../../../core/numbers';
import { formatCount, formatPercent } from '../../../text/format';
import type { ImportSummary } from '../imports/importFile';
import { getMatchDate, type ImportList, ImportStore } from '../imports/ImportStore';
import { findOwnName, type MistakeCosts, TetrioProfile } from '../imports/TetrioProfile';
import { getTetrioModeTitle } from '../tetrio/matchText';
import type { PlayedMatch } from './matchTrends';

/** Everything that Records shows of the user's play on TETR.IO. */
export interface TetrioRecords extends ImportList {
  readonly ownNames: readonly string[];
  readonly costs: MistakeCosts;
}

export const NO_TETRIO_RECORDS: TetrioRecords = {
  summaries: [],
  problems: [],
  ownNames: [],
  costs: { games: 0, kinds: [] },
};

/** Reads the imported matches and the user's profile. Throws an `InputError` if the profile cannot be read. */
export function readTetrioRecords(dataFolder: string): TetrioRecords {
  const profile = new TetrioProfile(dataFolder);
  return {
    ...new ImportStore(dataFolder).list(),
    ownNames: profile.readNames(),
    costs: profile.readMistakeCosts(),
  };
}

/** Returns the user's part in a match. It is undefined for a solo game, and for a match of other people. */
export function getImportedMatch(
  summary: ImportSummary,
  ownNames: readonly string[],
): PlayedMatch | undefined {
  const name = findOwnName(ownNames, summary);
  const own = summary.players.find((player) => player.name === name);
  if (!own || summary.players.length < 2) return undefined;
  return {
    title: `TETR.IO ${getTetrioModeTitle(summary)}`,
    isWon: summary.players.every((other) => other === own || other.wins < own.wins),
    totals: own.totals,
    date: getMatchDate(summary),
  };
}

/** Returns the user's part in each imported match, most recently played first. */
export function getImportedMatches({ summaries, ownNames }: TetrioRecords): PlayedMatch[] {
  return summaries.flatMap((summary) => getImportedMatch(summary, ownNames) ?? []);
}

export const MISTAKE_COST_HEADINGS = ['', 'Times', 'Cost'];

/** Returns a row for each kind of mistake: how often it was made, and its share of what all mistakes cost. */
export function formatMistakeCosts({ kinds }: MistakeCosts): string[][] {
  const total = sum(kinds.map(({ cost }) => cost));
  return kinds.map(({ kind, count, cost }) => [kind, String(count), formatPercent(cost / (total || 1), 0)]);
}

export function formatReviewedCount({ games }: MistakeCosts): string {
  return `${formatCount(games, 'game')} reviewed`;
}
