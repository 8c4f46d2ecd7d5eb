import * as v from 'valibot';
import type { Range } from '../../../core/numbers';
import { checked, whole } from '../../../core/schemas';
import type { PieceType } from './geometry';
import { SETUP_ENTRIES } from './setup';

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
/** `releaseAll` lets go of every key, `hint` marks the game as helped, and `end` finishes it by choice. */
export const ORDERS = ['undo', 'redo', 'releaseAll', 'hint', 'end'] as const;

export type HeldAction = (typeof HELD_ACTIONS)[number];
/** `wallLeft`, `wallRight` and `floor` slide the piece as far as it goes, without locking it. */
export type Action = (typeof ACTIONS)[number];

export interface Handling {
  /** Milliseconds before a held direction repeats. */
  readonly das: number;
  /** Milliseconds between repeats; 0 goes straight to the wall. */
  readonly arr: number;
  /** Soft drop as a multiple of gravity; 0 goes straight to the floor. */
  readonly softDrop: number;
}

export const DEFAULT_HANDLING: Handling = { das: 167, arr: 33, softDrop: 20 };
export const HANDLING_RANGES: Readonly<Record<keyof Handling, Range>> = {
  das: { min: 0, max: 1000 },
  arr: { min: 0, max: 500 },
  softDrop: { min: 0, max: 100 },
};

/** An opponent's attack has arrived. */
export interface Attack {
  readonly garbage: number;
}

/** The position as an editor has left it. */
export interface Edit {
  /** Top row first, as `Grid` draws it. */
  readonly board: readonly string[];
  readonly held: PieceType | null;
  /** From the piece in play, with a fresh bag to follow. Without it the pieces come as they would have. */
  readonly queue?: readonly PieceType[];
}

/** A bare action is a tap. `+left` is a press that lasts until `-left` releases it. */
export type Command =
  Action | `+${HeldAction}` | `-${HeldAction}` | (typeof ORDERS)[number] | Handling | Attack | Edit;

export function isGarbage(command: Command): command is Attack {
  return typeof command === 'object' && 'garbage' in command;
}

export function isEdit(command: Command): command is Edit {
  return typeof command === 'object' && 'board' in command;
}

export function isHandling(command: Command): command is Handling {
  return typeof command === 'object' && !isGarbage(command) && !isEdit(command);
}

export const WORDS: readonly Exclude<Command, object>[] = [
  ...ACTIONS,
  ...HELD_ACTIONS.flatMap((action) => [`+${action}`, `-${action}`] as const),
  ...ORDERS,
];

/** A caller's handling need not keep to the ranges, or to whole numbers. */
const amount = v.custom<number>((value) => typeof value === 'number' && value >= 0, 'a number, 0 or more');
const anyHandling = v.object({ das: amount, arr: amount, softDrop: v.optional(amount) });
const attack = v.object({ garbage: whole() });
export const editSchema = v.object({
  board: SETUP_ENTRIES.board,
  held: SETUP_ENTRIES.held,
  queue: v.optional(SETUP_ENTRIES.queue),
});
const word = v.picklist(WORDS, 'one such as "left", "+left", "cw" or "hardDrop"');

export function checkCommand(command: Command): void {
  if (typeof command === 'object' && command !== null)
    checked<unknown>(
      isGarbage(command) ? attack : isEdit(command) ? editSchema : anyHandling,
      command,
      'command',
    );
  else if (!WORDS.includes(command)) checked(word, command, 'command');
}
