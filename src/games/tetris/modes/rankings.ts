import type { Measure } from '../../../core/Rank';
import { formatCount, formatStopwatch } from '../../../text/format';
import type { GameResult } from '../engine/result';

/** Describes a result in words, and gives the measure by which it competes if it can be a best. */
export type Ranking = (result: GameResult) => { readonly outcome: string; readonly measure?: Measure };

export const unranked: Ranking = ({ score }) => ({ outcome: formatCount(score, 'point') });

export const rankByScore: Ranking = (result) => ({
  ...unranked(result),
  measure: result.score > 0 ? { value: result.score, unit: 'points' } : undefined,
});

export const rankByTime: Ranking = ({ ending, lines, timeMs }) =>
  ending === 'goal'
    ? { outcome: formatStopwatch(timeMs), measure: { value: timeMs, unit: 'ms' } }
    : { outcome: `${formatCount(lines, 'line')}, not finished` };
