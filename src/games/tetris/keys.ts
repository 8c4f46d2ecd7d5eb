import { defineKey, withoutRepeat } from '../../ui/bindings';
import { Keymap } from '../../ui/Keymap';
import { type Action, ACTIONS } from './engine/commands';
import type { RuleSet } from './engine/rules/RuleSet';

const PAUSE = withoutRepeat(defineKey('pause', 'p enter', 'Pause', 'pause'));
const RESTART = withoutRepeat(defineKey('restart', 'r', 'Restart at once', 'restart'));
const LEFT = defineKey('left', 'left', 'Move left', 'move');
const RIGHT = defineKey('right', 'right', 'Move right', 'move');
const HARD_DROP = defineKey('hardDrop', 'space', 'Drop and lock', 'drop');

export const CLASSIC_KEYS = new Keymap(
  'classic',
  'Classic Tetris',
  [LEFT, RIGHT, defineKey('cw', 'down up', 'Turn clockwise', 'turn'), HARD_DROP, PAUSE, RESTART],
  {
    vim: { left: 'h left', right: 'l right', cw: 'j k down up' },
    wasd: { left: 'a left', right: 'd right', cw: 's w down up' },
  },
);

export const MODERN_KEYS = new Keymap(
  'modern',
  'Modern Tetris',
  [
    LEFT,
    RIGHT,
    defineKey('cw', 'up x', 'Turn clockwise', 'turn'),
    defineKey('ccw', 'z', 'Turn anticlockwise', 'turn'),
    defineKey('half', 'a', 'Half a turn'),
    defineKey('softDrop', 'down', 'Soft drop', 'soft'),
    HARD_DROP,
    defineKey('hold', 'c', 'Hold', 'hold'),
    defineKey('wallLeft', 's home', 'Slide to the left wall'),
    defineKey('wallRight', 'd end', 'Slide to the right wall'),
    defineKey('floor', 'f', 'Slide to the floor'),
    PAUSE,
    RESTART,
    defineKey('hint', 'h', 'Hint (Zen, Marathon)'),
    defineKey('undo', 'u', 'Undo (Zen)'),
    defineKey('redo', 'y', 'Redo (Zen)'),
    defineKey('fumen', 'b', 'Board as a fumen (Zen, Retry)'),
  ],
  {
    vim: { left: 'h left', right: 'l right', softDrop: 'j down', cw: 'k x up', hint: 'i' },
    wasd: {
      left: 'a left',
      right: 'd right',
      softDrop: 's down',
      hardDrop: 'space w',
      cw: 'k up',
      ccw: 'j',
      half: 'l',
      wallLeft: 'z home',
      wallRight: 'x end',
    },
  },
);

export function getKeymap({ hasHandling }: RuleSet): Keymap<PlayKey> {
  return hasHandling ? MODERN_KEYS : CLASSIC_KEYS;
}

export type PlayKey = (typeof MODERN_KEYS.defaults)[number]['id'];

export const DUO_SIDES = ['Left', 'Right'] as const;

/**
 * The default keys of the two players. Each can slide to both walls and the floor, so neither needs the key repeat
 * that only one key can have at a time.
 */
const DUO_DEFAULT_KEYS: Readonly<Record<Action, readonly [left: string, right: string]>> = {
  left: ['a', 'left'],
  right: ['d', 'right'],
  softDrop: ['s', 'down'],
  hardDrop: ['space', 'enter'],
  cw: ['w', 'up'],
  ccw: ['q', 'm'],
  half: ['f', 'n'],
  hold: ['e', 'i'],
  wallLeft: ['z', 'j'],
  wallRight: ['c', 'l'],
  floor: ['x', 'k'],
};
const ACTIONS_IN_FOOTER: readonly Action[] = ['left', 'right', 'cw', 'hardDrop'];

/**
 * The keys of Duo. Each id is an action followed by a side, as in `holdLeft`. Restarting is left to the pause menu.
 */
export const DUO_KEYS = new Keymap<string>('duo', 'Duo', [
  ...DUO_SIDES.flatMap((side, sideIndex) =>
    MODERN_KEYS.defaults.flatMap(({ id, description, hint }) => {
      const action = ACTIONS.find((candidate) => candidate === id);
      if (!action) return [];
      return [
        defineKey(
          id + side,
          DUO_DEFAULT_KEYS[action][sideIndex],
          `${side}: ${description.toLowerCase()}`,
          ACTIONS_IN_FOOTER.includes(action) ? hint : undefined,
        ),
      ];
    }),
  ),
  withoutRepeat(defineKey('pause', 'p', 'Pause', 'pause')),
]);

export const WATCH_KEYS = [
  defineKey('faster', 'up right + =', 'Faster', 'speed'),
  defineKey('slower', 'down left -', 'Slower', 'speed'),
];
export const REVIEW_KEY = defineKey('review', 'v', 'Review the costliest placements', 'review');
export const ROUNDS_KEY = defineKey('rounds', 'f', 'The figures of each round', 'figures');
export const NEXT_BOARD_KEY = defineKey('board', 'tab', 'While you only watch: the next board', 'next board');
