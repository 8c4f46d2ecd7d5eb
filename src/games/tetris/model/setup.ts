import type { Range } from '../../../core/numbers';
import type { ModeName } from '../rules/modes';
import type { Kind } from './geometry';

export const LEVELS: Range = { min: 1, max: 20 };
export const DIG_ROWS = [10, 18, 100] as const;
export const LONGEST_QUEUE = 1000;

/** How a game of Tetris starts. */
export interface Setup {
  readonly mode: ModeName;
  readonly seed: number;
  readonly level: number;
  /** The first pieces. Chance takes over after them, with a fresh bag. */
  readonly queue: readonly Kind[];
  /** The stack at the start, top row first, as `Grid` draws it. */
  readonly board: readonly string[];
  /** A piece already in hold. */
  readonly held: Kind | null;
  /** Dig: the rows of garbage to clear. */
  readonly rows: number;
  /** Marathon: play on after 150 lines. */
  readonly endless: boolean;
  /** Take a piece back until it is placed with the fewest presses. */
  readonly drill: boolean;
  /** Milliseconds before the first piece. Keys can be held meanwhile, and the clock starts after it. */
  readonly countdown: number;
}

export const DEFAULT_SETUP: Setup = {
  mode: 'classic',
  seed: 0,
  level: 1,
  queue: [],
  board: [],
  held: null,
  rows: 10,
  endless: false,
  drill: false,
  countdown: 0,
};
