// The trends of match figures. They are worked out from `PlayedMatch`, whichever program the match was played in.

import { groupBy } from '../../../core/groupBy';
import type { RecordSummary } from '../../../storage/RecordIndex';
import { formatInteger } from '../../../text/format';
import { RATES, type RateTotals } from '../engine/rates';
import { MODES } from '../modes';
import type { MatchResult } from '../replays/schemas';
import { countsForTrends, formatRecentAverage, type TrendSeries } from './trends';

/** One player's part in one match. */
export interface PlayedMatch {
  /** Matches with the same title make one trend. */
  readonly title: string;
  readonly isWon: boolean;
  readonly totals: RateTotals;
  /** When the match was played, if its chart should show dates. */
  readonly date?: Date;
}

/** A figure whose trend is followed. Higher is better. */
export interface TrendFigure {
  readonly label: string;
  readonly meaning: string;
  readonly decimals: number;
  /** Returns the figure of one match, or undefined if it is not known. */
  of(match: PlayedMatch): number | undefined;
}

export const TREND_FIGURES: readonly TrendFigure[] = [
  ...Object.values(RATES).map((rate): TrendFigure => ({ ...rate, of: ({ totals }) => rate.of(totals) })),
  { label: 'Won %', meaning: 'matches won in 100', decimals: 0, of: ({ isWon }) => (isWon ? 100 : 0) },
];

/** A player's figures over time in one kind of match. */
export interface MatchTrend {
  readonly title: string;
  readonly count: number;
  /** A series for each of `TREND_FIGURES`. */
  readonly series: readonly TrendSeries[];
  /** The dates of each series' values, if the matches have dates. */
  readonly dates: readonly (readonly Date[])[];
}

/** Returns a trend for each title, most recently played first. `matches` must be newest first. */
export function getMatchTrends(matches: readonly PlayedMatch[]): MatchTrend[] {
  return [...groupBy(matches, ({ title }) => title)].map(([title, newestFirst]) => ({
    title,
    count: newestFirst.length,
    series: TREND_FIGURES.map((figure) => newestFirst.flatMap((match) => figure.of(match) ?? []).reverse()),
    dates: TREND_FIGURES.map((figure) =>
      newestFirst.flatMap((match) => (figure.of(match) === undefined ? [] : (match.date ?? []))).reverse(),
    ),
  }));
}

/** The names of the people in each mode of match, from seat 0. */
const PEOPLE_BY_MODE = new Map(
  MODES.map(({ name, match }) => [name, match?.seats({}).flatMap((seat) => (seat.bot ? [] : seat.name))]),
);

/** Returns the stored matches that count for trends. */
export function filterTrendMatches(summaries: readonly RecordSummary[]): RecordSummary[] {
  return summaries.filter((summary) => countsForTrends(summary) && PEOPLE_BY_MODE.get(summary.mode));
}

/** Returns each person's part in the stored matches that count. Two people at one keyboard have a title each. */
export function getPlayedMatches(summaries: readonly RecordSummary[]): PlayedMatch[] {
  return filterTrendMatches(summaries).flatMap(({ title, mode, result }) => {
    const people = PEOPLE_BY_MODE.get(mode) ?? [];
    return people.flatMap((name, seat) => {
      const ownTitle = people.length > 1 ? `${title}, ${name.toLowerCase()}` : title;
      return getPlayedMatch(ownTitle, result as MatchResult, seat) ?? [];
    });
  });
}

/** Returns one seat's part in a match, unless a bot played it or an earlier release did not store it. */
function getPlayedMatch(title: string, result: MatchResult, seat: number): PlayedMatch | undefined {
  const { roundsWon, roundsLost, wins = [roundsWon, roundsLost], seats } = result;
  const figures = seat === 0 ? result : seats?.at(seat);
  if (!figures || seats?.at(seat)?.isBot) return undefined;
  const { pieces, attack, garbageCleared, timeMs } = figures;
  const isWon = wins.every((count, other) => other === seat || count < wins[seat]);
  return { title, isWon, totals: { pieces, attack, garbageCleared, time: timeMs } };
}

export const MATCH_TREND_HEADINGS = ['', 'Games', ...TREND_FIGURES.map(({ label }) => label)];

/** Returns a trend's row of the table. With `hasChanges`, each average is followed by any change. */
export function formatMatchTrend(
  { title, count, series }: MatchTrend,
  { hasChanges }: { hasChanges: boolean },
): string[] {
  const cells = TREND_FIGURES.map((figure, index) => {
    const { average, change } = formatRecentAverage(series[index], figure.decimals);
    return hasChanges && Number(change) !== 0 ? `${average} ${change}` : average;
  });
  return [title, formatInteger(count), ...cells];
}
