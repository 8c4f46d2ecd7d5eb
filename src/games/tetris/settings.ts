import { createIntegerSetting, createToggleSetting, type Setting } from '../../core/Setting';
import { DEFAULT_HANDLING, type Handling, HANDLING_RANGES } from './engine/commands';

export type HandlingSettings = Readonly<Record<keyof Handling, Setting<number>>>;

function handlingOf(group: string, whose: string): HandlingSettings {
  const setting = (
    name: keyof Handling,
    label: string,
    help: string,
    show: (value: number) => string,
  ): Setting<number> =>
    createIntegerSetting(
      { key: `${group}.${name}`, label: whose + label, help },
      DEFAULT_HANDLING[name],
      HANDLING_RANGES[name],
      show,
    );
  return {
    das: setting('das', 'DAS', 'The wait before a held direction repeats.', (ms) => `${ms} ms`),
    arr: setting('arr', 'ARR', 'The time between repeats; 0 goes straight to the wall.', (ms) => `${ms} ms`),
    softDrop: setting(
      'softDrop',
      'Soft drop',
      'Its speed, times gravity; 0 goes straight to the floor.',
      (factor) => (factor === 0 ? 'instant' : `×${factor}`),
    ),
  };
}

export const HANDLING = handlingOf('tetris', '');
/** For the second person at the keyboard. */
export const RIGHT_HANDLING = handlingOf('duo', 'Duo, right: ');

export const SHADOW = createToggleSetting(
  { key: 'tetris.shadow', label: 'Shadow', help: 'Shows where the piece would land.' },
  true,
);

export const BAG_MARKS = createToggleSetting(
  {
    key: 'tetris.bagMarks',
    label: 'Bag marks',
    help: 'Draws a line in the previews where each bag of seven ends.',
  },
  false,
);

export const DROP_GUARD = createToggleSetting(
  {
    key: 'tetris.dropGuard',
    label: 'Drop guard',
    help: 'Ignores a hard drop for a moment after a piece has locked by itself, since it was meant for that piece.',
  },
  true,
);

export const OUTLINES = createToggleSetting(
  { key: 'tetris.outlines', label: 'Opener outlines', help: 'Shows where the pieces of an opener go.' },
  true,
);

export const TETRIS_SETTINGS: readonly Setting[] = [
  ...Object.values(HANDLING),
  SHADOW,
  BAG_MARKS,
  DROP_GUARD,
  OUTLINES,
  ...Object.values(RIGHT_HANDLING),
];

export const NO_RELEASES = {
  settings: [HANDLING, RIGHT_HANDLING].flatMap((handling) => Object.values(handling)),
  brief: 'DAS and ARR have no effect: this terminal has no key releases',
  detail:
    "Held keys use your system's key repeat instead. kitty, foot, Ghostty, Alacritty and iTerm2 do report releases.",
};
