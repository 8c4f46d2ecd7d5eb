import { InputError } from '../../../core/errors';
import type { Range } from '../../../core/numbers';
import { type ModeName, MODES } from '../rules/modes';
import { type Kind, KINDS } from './geometry';
import { Grid } from './Grid';

export const LEVELS: Range = { min: 1, max: 20 };
export const DIG_ROWS = [10, 18, 100] as const;
export const LONGEST_QUEUE = 1000;
/** Three, two, one. Versus replays depend on it. */
export const COUNTDOWN_STEP = 500;
export const COUNTDOWN = 3 * COUNTDOWN_STEP;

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

/** A mode as players get it: those against the clock begin with a countdown. */
export function setupFor(mode: ModeName, seed: number): Setup {
  const isTimed = mode === 'sprint' || mode === 'ultra' || mode === 'dig';
  return { ...DEFAULT_SETUP, mode, seed, countdown: isTimed ? COUNTDOWN : 0 };
}

export function checkSetup({ mode, level, queue, board }: Setup): void {
  if (!Object.hasOwn(MODES, mode)) throw new InputError('That mode does not exist.');
  if (!Number.isInteger(level) || level < LEVELS.min || level > LEVELS.max) {
    throw new InputError(`The level must be from ${LEVELS.min} to ${LEVELS.max}, not ${level}.`);
  }
  if (![...queue].every((kind) => KINDS.includes(kind)))
    throw new InputError(`The queue may hold only ${KINDS.join(' ')}.`);
  if (board.length > Grid.HEIGHT + Grid.HIDDEN || !board.every((line) => /^[.#IOTSZJL]{10}$/.test(line))) {
    throw new InputError('A board is at most 40 rows of ten cells: . for empty, # for garbage, or a letter.');
  }
}
