import * as v from 'valibot';
import type { Range } from '../../../core/numbers';
import { choiceSchema, integerSchema } from '../../../core/schemas';
import { createBoardSchema, pieceTypeSchema } from './checks';
import type { PieceType } from './geometry';

export const LEVEL_RANGE: Range = { min: 1, max: 20 };
export const DIG_ROWS = [10, 18, 100] as const;
export const MAX_QUEUE_LENGTH = 1000;
/** The length of each of the countdown's three steps. Versus replays depend on it. */
export const COUNTDOWN_STEP_MS = 500;
export const COUNTDOWN_MS = 3 * COUNTDOWN_STEP_MS;

/** How a game of Tetris starts. */
export interface GameSetup {
  /** The name of the mode. A mode's own options are further properties of the set-up, each under its key. */
  readonly mode: string;
  /** The id of a rule set that replaces the mode's default. */
  readonly rules?: string;
  readonly seed: number;
  readonly level: number;
  /** The first pieces. Random pieces follow them, starting with a fresh bag. */
  readonly queue: readonly PieceType[];
  /** The stack at the start, top row first, as `Grid` draws it. */
  readonly board: readonly string[];
  /** A piece already in hold. */
  readonly held: PieceType | null;
  /** In Dig, the rows of garbage to clear. */
  readonly rows: number;
  /** In Marathon, whether play goes on after 150 lines. */
  readonly endless: boolean;
  /** Whether a piece is taken back until it is placed with the fewest presses. */
  readonly drill: boolean;
  /** The milliseconds before the first piece. Keys can be held meanwhile, and the clock starts afterwards. */
  readonly countdown: number;
}

export const DEFAULT_SETUP: Omit<GameSetup, 'mode'> = {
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

/** The schema of each field of a set-up in a game file. */
export const SETUP_FIELD_SCHEMAS = {
  seed: integerSchema(),
  level: integerSchema(LEVEL_RANGE),
  queue: v.pipe(v.array(pieceTypeSchema), v.maxLength(MAX_QUEUE_LENGTH)),
  board: createBoardSchema(),
  held: v.nullable(pieceTypeSchema),
  rows: choiceSchema(DIG_ROWS),
  endless: v.boolean(),
  drill: v.boolean(),
  countdown: integerSchema({ min: 0, max: 10_000 }),
};
