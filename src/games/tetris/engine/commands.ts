import * as v from 'valibot';
import type { Range } from '../../../core/numbers';
import { integerSchema, validateArgument } from '../../../core/schemas';
import { SETUP_FIELD_SCHEMAS } from './GameSetup';
import type { PieceType } from './geometry';

export const HELD_ACTIONS = ['left', 'right', 'softDrop'] as const;
export const ACTIONS = [
  ...HELD_ACTIONS,
  'hardDrop',
  'cw',
  'ccw',
  'half',
  'hold',
  'wallLeft',
  'wallRight',
  'floor',
] as const;
/**
 * The commands that do not move the piece. `releaseAll` releases every key, `hint` marks the game as helped, and
 * `end` finishes it by choice.
 */
const CONTROL_COMMANDS = ['undo', 'redo', 'releaseAll', 'hint', 'end'] as const;

export type HeldAction = (typeof HELD_ACTIONS)[number];
/**
 * Something that a key does to the piece. `wallLeft`, `wallRight` and `floor` slide the piece as far as it goes,
 * without locking it.
 */
export type Action = (typeof ACTIONS)[number];

/** How held keys repeat. Applied as a command, it changes the handling from then on. */
export interface Handling {
  /** The milliseconds before a held direction repeats. */
  readonly das: number;
  /** The milliseconds between repeats. 0 moves the piece straight to the wall. */
  readonly arr: number;
  /** The speed of soft drop as a multiple of gravity. 0 moves the piece straight to the floor. */
  readonly softDrop: number;
  /**
   * The DAS cut delay: the milliseconds for which a direction that is held against a wall stops repeating, after a
   * turn or a new piece. It is 0 if absent.
   */
  readonly dcd?: number;
}

export const DEFAULT_HANDLING: Handling = { das: 167, arr: 33, softDrop: 20 };
export const HANDLING_RANGES: Readonly<Record<keyof Handling, Range>> = {
  das: { min: 0, max: 1000 },
  arr: { min: 0, max: 500 },
  softDrop: { min: 0, max: 100 },
  dcd: { min: 0, max: 500 },
};

/** Queues the rows of an opponent's attack. */
export interface GarbageCommand {
  readonly garbage: number;
  /**
   * The rows of this board's own attacks that the opponent had received when they attacked. Any rows that were sent
   * after those have crossed this attack, and cancel it. Without this count, nothing has crossed.
   */
  readonly acknowledged?: number;
}

/** Replaces the position with one from the board editor. */
export interface EditCommand {
  /** The stack, top row first, as `Grid` draws it. */
  readonly board: readonly string[];
  readonly held: PieceType | null;
  /** The pieces from the current one on, with a fresh bag to follow. Without it, the queue stays as it is. */
  readonly queue?: readonly PieceType[];
}

/**
 * Anything that can be applied to a game. A bare action is a tap, and `+left` is a press that lasts until `-left`
 * releases it.
 */
export type Command =
  | Action
  | `+${HeldAction}`
  | `-${HeldAction}`
  | (typeof CONTROL_COMMANDS)[number]
  | Handling
  | GarbageCommand
  | EditCommand;

export function isGarbage(command: Command): command is GarbageCommand {
  return typeof command === 'object' && 'garbage' in command;
}

export function isEdit(command: Command): command is EditCommand {
  return typeof command === 'object' && 'board' in command;
}

export function isHandling(command: Command): command is Handling {
  return typeof command === 'object' && !isGarbage(command) && !isEdit(command);
}

export const STRING_COMMANDS: readonly Exclude<Command, object>[] = [
  ...ACTIONS,
  ...HELD_ACTIONS.flatMap((action) => [`+${action}`, `-${action}`] as const),
  ...CONTROL_COMMANDS,
];

/** Any amount that is not negative. A library caller's handling need not be whole or within the ranges. */
const nonNegative = v.custom<number>(
  (value) => typeof value === 'number' && value >= 0,
  'a number, 0 or more',
);
const anyHandlingSchema = v.object({
  das: nonNegative,
  arr: nonNegative,
  softDrop: v.optional(nonNegative),
  dcd: v.optional(nonNegative),
});
const garbageSchema = v.object({ garbage: integerSchema(), acknowledged: v.optional(integerSchema()) });
export const editSchema = v.object({
  board: SETUP_FIELD_SCHEMAS.board,
  held: SETUP_FIELD_SCHEMAS.held,
  queue: v.optional(SETUP_FIELD_SCHEMAS.queue),
});
const stringCommandSchema = v.picklist(STRING_COMMANDS, 'one such as "left", "+left", "cw" or "hardDrop"');

export function checkTetrisCommand(command: Command): void {
  if (typeof command === 'object' && command !== null)
    validateArgument<unknown>(
      isGarbage(command) ? garbageSchema : isEdit(command) ? editSchema : anyHandlingSchema,
      command,
      'command',
    );
  else if (!STRING_COMMANDS.includes(command)) validateArgument(stringCommandSchema, command, 'command');
}
