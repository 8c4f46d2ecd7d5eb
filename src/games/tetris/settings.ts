import { createIntegerSetting, createToggleSetting, type Setting } from '../../core/Setting';
import { DEFAULT_HANDLING, type Handling, HANDLING_RANGES } from './engine/commands';

export type HandlingSettings = Readonly<Record<Exclude<keyof Handling, 'dcd'>, Setting<number>>>;

function createHandlingSettings(group: string, labelPrefix: string): HandlingSettings {
  const setting = (
    name: keyof HandlingSettings,
    label: string,
    help: string,
    show: (value: number) => string,
  ): Setting<number> =>
    createIntegerSetting(
      { key: `${group}.${name}`, label: labelPrefix + label, help },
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

export const HANDLING_SETTINGS = createHandlingSettings('tetris', '');
/** The handling of the second person at the keyboard, in Duo. */
export const RIGHT_HANDLING_SETTINGS = createHandlingSettings('duo', 'Duo, right: ');

export const SHADOW_SETTING = createToggleSetting(
  { key: 'tetris.shadow', label: 'Shadow', help: 'Shows where the piece would land.' },
  true,
);

export const BAG_MARKS_SETTING = createToggleSetting(
  {
    key: 'tetris.bagMarks',
    label: 'Bag marks',
    help: 'Draws a line in the previews where each bag of seven ends.',
  },
  false,
);

export const DROP_GUARD_SETTING = createToggleSetting(
  {
    key: 'tetris.dropGuard',
    label: 'Drop guard',
    help: 'Ignores a hard drop for a moment after a piece has locked by itself, since it was meant for that piece.',
  },
  true,
);

export const OUTLINES_SETTING = createToggleSetting(
  { key: 'tetris.outlines', label: 'Opener outlines', help: 'Shows where the pieces of an opener go.' },
  true,
);

export const TETRIS_SETTINGS: readonly Setting[] = [
  ...Object.values(HANDLING_SETTINGS),
  SHADOW_SETTING,
  BAG_MARKS_SETTING,
  DROP_GUARD_SETTING,
  OUTLINES_SETTING,
  ...Object.values(RIGHT_HANDLING_SETTINGS),
];

export const NO_RELEASES_WARNING = {
  settings: [HANDLING_SETTINGS, RIGHT_HANDLING_SETTINGS].flatMap((handling) => Object.values(handling)),
  brief: 'DAS and ARR have no effect: this terminal has no key releases',
  detail:
    "Held keys use your system's key repeat instead. kitty, foot, Ghostty, Alacritty and iTerm2 do report releases.",
};
