import { key, once } from '../../../../ui/bindings';
import { PIECE_TYPES } from '../../engine/geometry';
import type { Ink } from '../Sketchpad';

const SOLVE = once(key('solve', 'g f3', 'Look for a perfect clear, or stop looking', 'solve'));

/** In play. They give way to any of the player's own keys. */
export const SANDBOX_KEYS = [
  once(key('edit', 'e f2', 'Edit the board and its pieces')),
  { ...SOLVE, hint: undefined },
];

/** Each ink, with the key that chooses it. */
export const BRUSHES: readonly (readonly [key: string, ink: Ink])[] = [
  ...PIECE_TYPES.map((kind) => [kind.toLowerCase(), kind] as const),
  ['x', 'garbage'],
  ['.', undefined],
];

export const EDITOR_KEYS = [
  key('left', 'left', 'Move left; with Shift, painting', 'move'),
  key('right', 'right', 'Move right; with Shift, painting', 'move'),
  key('above', 'up', 'Move up; with Shift, painting', 'move'),
  key('below', 'down', 'Move down; with Shift, painting', 'move'),
  key('paint', 'space', 'Paint the cell, or erase one of this colour', 'paint'),
  key('erase', 'backspace delete', 'Erase the cell'),
  key('brush', BRUSHES.map(([name]) => name).join(' '), 'Brush: a piece, garbage or the eraser'),
  key('row', 'r', 'Fill the row, with a hole at the cursor'),
  key('wipe', 'w', 'Wipe the board'),
  once(key('queue', 'n', 'Type the next pieces, or a pattern', 'queue')),
  key('deal', 'd', "Deal another of the pattern's queues"),
  key('hold', 'h', 'Change the piece in hold'),
  key('earlier', '[ pageup', "The fumen's page before", 'page'),
  key('later', '] pagedown', "The fumen's next page", 'page'),
  SOLVE,
  key('undo', 'u', 'Undo'),
  key('redo', 'y', 'Redo'),
  once(key('fumen', 'b', 'Board as a fumen')),
  once(key('back', 'enter escape e f2', 'Play from here', 'play')),
];
export type EditorKey = (typeof EDITOR_KEYS)[number]['id'];
