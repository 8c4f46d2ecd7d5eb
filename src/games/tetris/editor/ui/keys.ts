import { defineKey, withoutRepeat } from '../../../../ui/bindings';
import { PIECE_TYPES } from '../../engine/geometry';
import type { Brush } from '../BoardEditor';

const SOLVE_KEY = withoutRepeat(
  defineKey('solve', 'g f3', 'Look for a perfect clear, or stop looking', 'solve'),
);

const STUDY_KEY = withoutRepeat(defineKey('study', 'm f4', "Study the board's perfect clears"));

/** The keys that are active during play. The player's own bindings take priority over them. */
export const SANDBOX_KEYS = [
  withoutRepeat(defineKey('edit', 'e f2', 'Edit the board and its pieces')),
  { ...SOLVE_KEY, hint: undefined },
  STUDY_KEY,
];

/** The brushes, each with the key that selects it. */
export const BRUSHES: readonly (readonly [key: string, brush: Brush])[] = [
  ...PIECE_TYPES.map((kind) => [kind.toLowerCase(), kind] as const),
  ['x', 'garbage'],
  ['.', undefined],
];

export const EDITOR_KEYS = [
  defineKey('left', 'left', 'Move left; with Shift, painting', 'move'),
  defineKey('right', 'right', 'Move right; with Shift, painting', 'move'),
  defineKey('above', 'up', 'Move up; with Shift, painting', 'move'),
  defineKey('below', 'down', 'Move down; with Shift, painting', 'move'),
  defineKey('paint', 'space', 'Paint the cell, or erase one of this colour', 'paint'),
  defineKey('erase', 'backspace delete', 'Erase the cell'),
  defineKey('brush', BRUSHES.map(([name]) => name).join(' '), 'Brush: a piece, garbage or the eraser'),
  defineKey('row', 'r', 'Fill the row, with a hole at the cursor'),
  defineKey('wipe', 'w', 'Wipe the board'),
  withoutRepeat(defineKey('queue', 'n', 'Type the next pieces, or a pattern', 'queue')),
  defineKey('deal', 'd', "Deal another of the pattern's queues"),
  defineKey('hold', 'h', 'Change the piece in hold'),
  defineKey('earlier', '[ pageup', "The fumen's page before", 'page'),
  defineKey('later', '] pagedown', "The fumen's next page", 'page'),
  SOLVE_KEY,
  STUDY_KEY,
  defineKey('undo', 'u', 'Undo'),
  defineKey('redo', 'y', 'Redo'),
  withoutRepeat(defineKey('fumen', 'b', 'Board as a fumen')),
  withoutRepeat(defineKey('back', 'enter escape e f2', 'Play from here', 'play')),
];
export type EditorKey = (typeof EDITOR_KEYS)[number]['id'];
