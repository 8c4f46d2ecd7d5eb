import type { Locked } from './events';
import type { Streaks } from './rules/scoring';

const LINES_A_SPLIT = 10;

/** A game's running figures. */
export interface Stats {
  readonly score: number;
  readonly lines: number;
  readonly pieces: number;
  readonly attack: number;
  readonly keys: number;
  /** Placements that finesse applied to, and how many of them wasted presses. */
  readonly judged: number;
  readonly faults: number;
  /** How often Zen has emptied the board in place of a top-out. */
  readonly wipes: number;
  /** The count of the running combo: 0 after its first clear, and -1 when there is none. */
  readonly combo: number;
  readonly longestCombo: number;
  /** How many back-to-backs the present chain has had. */
  readonly backToBacks: number;
  /** How often the mode's timer has gone off. */
  readonly ticks: number;
  /** Whether the next tetris or T-spin would be back-to-back. */
  readonly chained: boolean;
  /** Sprint: the time at every tenth line, in milliseconds. */
  readonly splits: readonly number[];
}

export const EMPTY_TALLY: Stats = {
  score: 0,
  lines: 0,
  pieces: 0,
  attack: 0,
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

export function withStreaks(tally: Stats, { combo, backToBackChain }: Streaks): Stats {
  return { ...tally, combo, backToBacks: Math.max(0, backToBackChain - 1), chained: backToBackChain > 0 };
}

export function tallyLock(tally: Stats, { clear, points, attack }: Locked): Stats {
  return {
    ...withStreaks(tally, clear),
    score: tally.score + points,
    lines: tally.lines + clear.lines,
    pieces: tally.pieces + 1,
    attack: tally.attack + attack,
    longestCombo: Math.max(tally.longestCombo, clear.combo),
  };
}

export function tallySplit(tally: Stats, elapsed: number): Stats {
  const reached = Math.floor(tally.lines / LINES_A_SPLIT) > tally.splits.length;
  return reached ? { ...tally, splits: [...tally.splits, elapsed] } : tally;
}
