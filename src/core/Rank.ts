import { formatInteger, formatStopwatch } from '../text/format';

/**
 * The units in which games are ranked. `ms` is a time where less is better, and `lasted` a time where more is better.
 */
export const MEASURE_UNITS = ['points', 'ms', 'lasted', 'lines', 'clears'] as const;

/** The figure by which a game is compared with other games. */
export interface Measure {
  readonly value: number;
  readonly unit: (typeof MEASURE_UNITS)[number];
  /** Breaks a tie between equal values: the shorter time wins. */
  readonly timeMs?: number;
}

/** A game's measure, with the category in which it competes. */
export interface Rank extends Measure {
  /** The category's title, such as `Dig 18`. */
  readonly category: string;
}

/** Returns whether `challenger` is strictly better than `holder`. */
export function isBetterMeasure(challenger: Measure, holder: Measure): boolean {
  if (challenger.value === holder.value) return (challenger.timeMs ?? 0) < (holder.timeMs ?? 0);
  return challenger.unit === 'ms' ? challenger.value < holder.value : challenger.value > holder.value;
}

export function isTimeMeasure({ unit }: Measure): boolean {
  return unit === 'ms' || unit === 'lasted';
}

export function formatMeasure(measure: Measure): string {
  const { value, unit, timeMs = 0 } = measure;
  if (unit === 'lines') return `${value} in ${formatStopwatch(timeMs, 0)}`;
  return isTimeMeasure(measure) ? formatStopwatch(value) : formatInteger(value);
}
