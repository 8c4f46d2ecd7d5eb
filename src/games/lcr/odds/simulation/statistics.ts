import { sum } from '../../../../core/numbers';

/** 95% of a normal distribution lies within this many standard deviations. */
const Z = 1.959964;
/** The rule of three: an outcome that was never seen may still be due this many times, at the same 95%. */
const UNSEEN = 3;

/** The 95% half-width of a sum over games, from the sum of their squared distances from the mean. */
export function halfWidth(scatter: number): number {
  return Math.max(Z * Math.sqrt(scatter), UNSEEN);
}

/** The 95% half-width of the share `count / games`. */
export function marginOf(count: number, games: number): number {
  return Math.min(1, halfWidth(count * (1 - count / games)) / games);
}

export interface GameLength {
  readonly mean: number;
  /** The least length that half of the games do not pass. */
  readonly median: number;
  /** The same for nine games in ten. */
  readonly p90: number;
}

/** Here and below, `lengths[n]` games had the length n. */
export function countLength(lengths: number[], length: number, games: number = 1): void {
  while (lengths.length <= length) lengths.push(0);
  lengths[length] += games;
}

export function percentile(lengths: readonly number[], percent: number): number {
  const rank = (percent * sum(lengths)) / 100;
  let seen = 0;
  return lengths.findIndex((games) => (seen += games) >= rank);
}

export function summarised(lengths: readonly number[]): GameLength {
  return {
    mean: sum(lengths.map((games, length) => games * length)) / sum(lengths),
    median: percentile(lengths, 50),
    p90: percentile(lengths, 90),
  };
}
