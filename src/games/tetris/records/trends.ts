import { sum } from '../../../core/numbers';
import { formatMeasure, type Measure } from '../../../core/Rank';
import type { RecordSummary } from '../../../storage/RecordIndex';
import { formatInteger, formatSigned } from '../../../text/format';
import { findMode, ROOM_MATCH_TITLE } from '../modes';
import { MIN_PIECES_TO_KEEP, RACE_TITLE_SUFFIX } from '../replays/gameTypes';

/** An average is of this many games. */
export const AVERAGED = 10;

/** One figure of each game, oldest first. */
export type Series = readonly number[];

/** How one kind of game has been going. */
export interface Trend {
  readonly title: string;
  /** Pieces a second. */
  readonly pace: Series;
  /** For each 100 pieces. Empty where finesse is not judged, or not stored. */
  readonly faults: Series;
  /** Of those games that were ranked. */
  readonly measures: readonly Measure[];
}

/** One for each title, the latest played first. `summaries` are newest first. */
export function trendsOf(summaries: readonly RecordSummary[]): Trend[] {
  const groups = new Map<string, RecordSummary[]>();
  for (const summary of summaries.filter(isTelling)) {
    const title = summary.title.replace(RACE_TITLE_SUFFIX, '');
    if (!groups.get(title)?.push(summary)) groups.set(title, [summary]);
  }
  return [...groups].map(([title, newestFirst]) => {
    const games = newestFirst.toReversed();
    const judged = games.filter(
      ({ mode, result }) => 'finesseFaults' in result && findMode(mode)?.rules.hasFinesse,
    );
    return {
      title,
      pace: games.map(({ result }) => (1000 * Number(result.pieces)) / Number(result.timeMs)),
      faults: judged.map(({ result }) => (100 * Number(result.finesseFaults)) / Number(result.pieces)),
      measures: games.flatMap(({ rank }) => rank ?? []),
    };
  });
}

/** The recent average, as it stood after the first `count` games. */
export function averageOf(series: Series, count: number = series.length): number {
  const recent = series.slice(Math.max(0, count - AVERAGED), count);
  return sum(recent) / recent.length;
}

/** From the games before the recent ones, if there are any. */
function changeIn(series: Series): number | undefined {
  return series.length > AVERAGED
    ? averageOf(series) - averageOf(series, series.length - AVERAGED)
    : undefined;
}

export const TREND_HEADINGS = ['', 'Games', 'Average', 'Pieces/s', 'Trend', 'Faults/100', 'Trend'];

export function trendRow({ title, pace, faults, measures }: Trend): string[] {
  const cells = (series: Series, decimals: number): string[] => {
    const change = changeIn(series);
    return [
      series.length > 0 ? averageOf(series).toFixed(decimals) : '-',
      change === undefined ? '' : formatSigned(change, decimals),
    ];
  };
  return [title, formatInteger(pace.length), averageResult(measures), ...cells(pace, 2), ...cells(faults, 1)];
}

function averageResult(measures: readonly Measure[]): string {
  if (measures.length === 0) return '-';
  const mean = (of: (measure: Measure) => number): number => Math.round(averageOf(measures.map(of)));
  const { unit } = measures[0];
  return formatMeasure({ unit, value: mean(({ value }) => value), timeMs: mean(({ timeMs = 0 }) => timeMs) });
}

/** A room's match has the figures of its first seat, whoever keeps it. */
function isTelling({ game, title, practice, objection, result }: RecordSummary): boolean {
  const isOwn = game === 'tetris' && title !== ROOM_MATCH_TITLE && !practice && !objection && !result.helped;
  return isOwn && Number(result.pieces) >= MIN_PIECES_TO_KEEP && Number(result.timeMs) > 0;
}
