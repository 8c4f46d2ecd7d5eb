import { formatInteger } from '../../../text/format';
import type { SeatTotals } from '../engine/match/matchScore';
import { formatRate, RATES } from '../engine/rates';

/** One of the figures that every table of a match's results gives for a player. */
export interface MatchColumn {
  readonly label: string;
  format(totals: SeatTotals): string;
}

export const MATCH_COLUMNS: readonly MatchColumn[] = [
  ...Object.values(RATES).map((rate): MatchColumn => ({
    label: rate.label,
    format: (totals) => formatRate(rate, totals),
  })),
  { label: 'Sent', format: ({ sent }) => formatInteger(sent) },
  { label: 'Cleared', format: ({ garbageCleared }) => formatInteger(garbageCleared) },
];

const RATE_MEANINGS = Object.values(RATES).map(({ label, meaning }) => `${label} is ${meaning}.`);

/** The paragraphs that explain the columns on a help screen. */
export const MATCH_COLUMNS_HELP: readonly string[] = [
  `${RATE_MEANINGS.join(' ')} Attack is counted before it cancels any garbage.`,
  'Sent is the garbage that was left to send after cancelling, and Cleared is the rows of garbage that the player cleared.',
];
