import type { LockEvent } from './events';
import type { Streaks } from './rules/scoring';

const LINES_PER_SPLIT = 10;

/** The running statistics of a game. */
export interface Stats {
  readonly score: number;
  readonly lines: number;
  readonly pieces: number;
  /** The rows of garbage that clears have made, before cancelling. */
  readonly attack: number;
  /** The rows that were left to send after cancelling. */
  readonly sent: number;
  readonly garbageCleared: number;
  readonly keys: number;
  /** The placements that finesse applied to. `faults` counts those that wasted key presses. */
  readonly judged: number;
  readonly faults: number;
  /** How often Zen has emptied the board in place of a top-out. */
  readonly wipes: number;
  /** The count of the running combo: 0 after its first clear, and -1 when there is none. */
  readonly combo: number;
  readonly longestCombo: number;
  /** How many back-to-backs the current chain has had. */
  readonly backToBacks: number;
  /** How often the mode's timer has fired. */
  readonly ticks: number;
  /** Whether the next tetris or T-spin would be back-to-back. */
  readonly chained: boolean;
  /** In Sprint, the time at every tenth line, in milliseconds. */
  readonly splits: readonly number[];
}

export const EMPTY_STATS: Stats = {
  score: 0,
  lines: 0,
  pieces: 0,
  attack: 0,
  sent: 0,
  garbageCleared: 0,
  keys: 0,
  judged: 0,
  faults: 0,
  wipes: 0,
  combo: -1,
  longestCombo: 0,
  backToBacks: 0,
  ticks: 0,
  chained: false,
  splits: [],
};

export function getStreaks({ combo, chained, backToBacks }: Stats): Streaks {
  return { combo, backToBackChain: chained ? backToBacks + 1 : 0 };
}

export function withStreaks(stats: Stats, { combo, backToBackChain }: Streaks): Stats {
  return { ...stats, combo, backToBacks: Math.max(0, backToBackChain - 1), chained: backToBackChain > 0 };
}

export function addLockToStats(stats: Stats, { clear, points, attack, sent }: LockEvent): Stats {
  return {
    ...withStreaks(stats, clear),
    score: stats.score + points,
    lines: stats.lines + clear.lines,
    pieces: stats.pieces + 1,
    attack: stats.attack + attack,
    sent: stats.sent + sent,
    garbageCleared: stats.garbageCleared + (clear.garbageLines ?? 0),
    longestCombo: Math.max(stats.longestCombo, clear.combo),
  };
}

export function addSplitToStats(stats: Stats, elapsed: number): Stats {
  const isNewSplit = Math.floor(stats.lines / LINES_PER_SPLIT) > stats.splits.length;
  return isNewSplit ? { ...stats, splits: [...stats.splits, elapsed] } : stats;
}
