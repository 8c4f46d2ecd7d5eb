import { groupBy } from '../../../core/groupBy';
import { sum } from '../../../core/numbers';
import { formatMeasure, type Measure } from '../../../core/Rank';
import type { RecordSummary } from '../../../storage/RecordIndex';
import { formatInteger, formatSigned } from '../../../text/format';
import { findMode, ROOM_MATCH_TITLE } from '../modes';
import { MIN_PIECES_TO_KEEP, RACE_TITLE_SUFFIX } from '../replays/gameTypes';

/** The number of games in a moving average. */
export const GAMES_PER_AVERAGE = 10;

/** One value for each game, oldest first. */
export type TrendSeries = readonly number[];

/** The player's results over time in one kind of game. */
export interface Trend {
  readonly title: string;
  /** Pieces per second. */
  readonly pace: TrendSeries;
  /** Finesse faults per 100 pieces. Empty if finesse is not judged or was not stored. */
  readonly faults: TrendSeries;
  /** The ranked result of each game that has one. */
  readonly measures: readonly Measure[];
}

/** Returns a trend for each game title, most recently played first. `summaries` must be newest first. */
export function getTrends(summaries: readonly RecordSummary[]): Trend[] {
  const groups = groupBy(summaries.filter(countsForTrends), ({ title }) =>
    title.replace(RACE_TITLE_SUFFIX, ''),
  );
  return [...groups].map(([title, newestFirst]) => {
    const games = newestFirst.toReversed();
    const finesseGames = games.filter(
      ({ mode, result }) => 'finesseFaults' in result && findMode(mode)?.rules.hasFinesse,
    );
    return {
      title,
      pace: games.map(({ result }) => (1000 * Number(result.pieces)) / Number(result.timeMs)),
      faults: finesseGames.map(({ result }) => (100 * Number(result.finesseFaults)) / Number(result.pieces)),
      measures: games.flatMap(({ rank }) => rank ?? []),
    };
  });
}

/** Returns the moving average as it was after the first `count` games. */
export function getRecentAverage(series: TrendSeries, count: number = series.length): number {
  const recent = series.slice(Math.max(0, count - GAMES_PER_AVERAGE), count);
  return sum(recent) / recent.length;
}

/**
 * Returns the change from the average of the games before the recent ones, or undefined if there are no such games.
 */
function getAverageChange(series: TrendSeries): number | undefined {
  return series.length > GAMES_PER_AVERAGE
    ? getRecentAverage(series) - getRecentAverage(series, series.length - GAMES_PER_AVERAGE)
    : undefined;
}

/** Formats the recent average of a series, and its change from the average before. */
export function formatRecentAverage(
  series: TrendSeries,
  decimals: number,
): { average: string; change: string } {
  const change = getAverageChange(series);
  return {
    average: series.length > 0 ? getRecentAverage(series).toFixed(decimals) : '-',
    change: change === undefined ? '' : formatSigned(change, decimals),
  };
}

export const TREND_HEADINGS = ['', 'Games', 'Average', 'Pieces/s', 'Trend', 'Faults/100', 'Trend'];

export function formatTrend({ title, pace, faults, measures }: Trend): string[] {
  const formatCells = (series: TrendSeries, decimals: number): string[] => {
    const { average, change } = formatRecentAverage(series, decimals);
    return [average, change];
  };
  return [
    title,
    formatInteger(pace.length),
    formatAverageResult(measures),
    ...formatCells(pace, 2),
    ...formatCells(faults, 1),
  ];
}

function formatAverageResult(measures: readonly Measure[]): string {
  if (measures.length === 0) return '-';
  const mean = (getValue: (measure: Measure) => number): number =>
    Math.round(getRecentAverage(measures.map(getValue)));
  const { unit } = measures[0];
  return formatMeasure({ unit, value: mean(({ value }) => value), timeMs: mean(({ timeMs = 0 }) => timeMs) });
}

/**
 * Returns whether a game reflects the player's unaided skill.
 * A room's match is excluded, because its file does not say which of its players stored it.
 */
export function countsForTrends({ game, title, practice, objection, result }: RecordSummary): boolean {
  const isUnaided =
    game === 'tetris' && title !== ROOM_MATCH_TITLE && !practice && !objection && !result.helped;
  return isUnaided && Number(result.pieces) >= MIN_PIECES_TO_KEEP && Number(result.timeMs) > 0;
}
