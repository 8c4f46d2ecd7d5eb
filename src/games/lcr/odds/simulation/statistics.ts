import { sum } from '../../../../core/numbers';

/** 95% of a normal distribution lies within this many standard deviations of the mean. */
const Z_95 = 1.959964;
/** The rule of three: at 95% confidence, an outcome that was never seen may still have an expected count of 3. */
const MIN_HALF_WIDTH = 3;

/** Returns the 95% half-width of a sum over games, given the sum of their squared distances from the mean. */
export function getHalfWidth(sumOfSquares: number): number {
  return Math.max(Z_95 * Math.sqrt(sumOfSquares), MIN_HALF_WIDTH);
}

/** Returns the 95% half-width of the share `count / games`. */
export function getShareMargin(count: number, games: number): number {
  return Math.min(1, getHalfWidth(count * (1 - count / games)) / games);
}

/** Statistics of the length of a game, in turns or in rolls. */
export interface GameLength {
  /** The average length. */
  readonly mean: number;
  /** The smallest length within which half of the games end. */
  readonly median: number;
  /** The smallest length within which nine games in ten end. */
  readonly p90: number;
}

/** Adds games to a histogram in which `lengths[n]` is the number of games of length n. */
export function recordLength(lengths: number[], length: number, games: number = 1): void {
  while (lengths.length <= length) lengths.push(0);
  lengths[length] += games;
}

/** Returns the smallest length within which `percent` percent of a histogram's games end. */
export function getPercentile(lengths: readonly number[], percent: number): number {
  const rank = (percent * sum(lengths)) / 100;
  let seen = 0;
  return lengths.findIndex((games) => (seen += games) >= rank);
}

export function summariseLengths(lengths: readonly number[]): GameLength {
  return {
    mean: sum(lengths.map((games, length) => games * length)) / sum(lengths),
    median: getPercentile(lengths, 50),
    p90: getPercentile(lengths, 90),
  };
}
