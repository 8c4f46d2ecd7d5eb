import * as v from 'valibot';
import type { Range } from '../../../core/numbers';
import { oneOf, whole } from '../../../core/schemas';
import { kindSchema, pictureSchema } from './checks';
import type { PieceType } from './geometry';

export const LEVELS: Range = { min: 1, max: 20 };
export const DIG_ROWS = [10, 18, 100] as const;
export const LONGEST_QUEUE = 1000;
/** Three, two, one. Versus replays depend on it. */
export const COUNTDOWN_STEP = 500;
export const COUNTDOWN = 3 * COUNTDOWN_STEP;

/** How a game of Tetris starts. */
export interface Setup {
  /** Its name. A mode's own options stand beside these, each under its key. */
  readonly mode: string;
  /** The id of a rule set that replaces the mode's default. */
  readonly rules?: string;
  readonly seed: number;
  readonly level: number;
  /** The first pieces. Chance takes over after them, with a fresh bag. */
  readonly queue: readonly PieceType[];
  /** The stack at the start, top row first, as `Grid` draws it. */
  readonly board: readonly string[];
  /** A piece already in hold. */
  readonly held: PieceType | null;
  /** Dig: the rows of garbage to clear. */
  readonly rows: number;
  /** Marathon: play on after 150 lines. */
  readonly endless: boolean;
  /** Take a piece back until it is placed with the fewest presses. */
  readonly drill: boolean;
  /** Milliseconds before the first piece. Keys can be held meanwhile, and the clock starts after it. */
  readonly countdown: number;
}

export const DEFAULT_SETUP: Omit<Setup, 'mode'> = {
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

/** As a file must have them. */
export const SETUP_ENTRIES = {
  seed: whole(),
  level: whole(LEVELS),
  queue: v.pipe(v.array(kindSchema), v.maxLength(LONGEST_QUEUE)),
  board: pictureSchema(),
  held: v.nullable(kindSchema),
  rows: oneOf(DIG_ROWS),
  endless: v.boolean(),
  drill: v.boolean(),
  countdown: whole({ min: 0, max: 10_000 }),
};
