import type { Range } from '../../../core/numbers';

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

/** A bare action is a tap. `+left` is a press that lasts until `-left` releases it. */
export type Command = Action | `+${HeldAction}` | `-${HeldAction}` | (typeof ORDERS)[number] | Handling;
