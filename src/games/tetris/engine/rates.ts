// The rates by which players compare their play, as TETR.IO defines them. They do not depend on the rule set.

/** What a player did in a round, or in several rounds together. */
export interface RateTotals {
  readonly pieces: number;
  /** The rows of garbage that the player's clears made, before cancelling. */
  readonly attack: number;
  /** The rows of garbage that the player cleared. It is absent if it was not recorded. */
  readonly garbageCleared?: number;
  /** The playing time in milliseconds. */
  readonly time: number;
}

/** One rate: its name, its formula and its precision. */
export interface Rate {
  readonly label: string;
  readonly meaning: string;
  readonly decimals: number;
  /** Returns the rate, or undefined if the totals do not give one, as before play has begun. */
  of(totals: RateTotals): number | undefined;
}

const divide = (count: number, divisor: number): number | undefined =>
  divisor > 0 ? count / divisor : undefined;

/** The rates, in the order in which they are shown. The keys are their names in JSON and CSV. */
export const RATES = {
  apm: {
    label: 'APM',
    meaning: 'attack a minute',
    decimals: 1,
    of: ({ attack, time }) => divide(attack, time / 60_000),
  },
  pps: {
    label: 'PPS',
    meaning: 'pieces a second',
    decimals: 2,
    of: ({ pieces, time }) => divide(pieces, time / 1000),
  },
  vs: {
    label: 'VS',
    meaning: 'attack plus garbage cleared in 100 seconds',
    decimals: 1,
    of: ({ attack, garbageCleared, time }) =>
      garbageCleared === undefined ? undefined : divide(attack + garbageCleared, time / 100_000),
  },
  app: {
    label: 'APP',
    meaning: 'attack a piece',
    decimals: 2,
    of: ({ attack, pieces }) => divide(attack, pieces),
  },
} as const satisfies Record<string, Rate>;

/** Formats a rate of these totals, or returns `-` if they do not give one. */
export function formatRate(rate: Rate, totals: RateTotals): string {
  return rate.of(totals)?.toFixed(rate.decimals) ?? '-';
}
