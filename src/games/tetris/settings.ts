import { clamp } from '../../core/numbers';
import type { Preferences } from '../../core/Preferences';
import { createIntegerSetting, createToggleSetting, type Setting } from '../../core/Setting';
import type { GameSettings } from '../../ui/settings/settingsForm';
import { DEFAULT_HANDLING, type Handling, HANDLING_RANGES } from './engine/commands';
import { createFrameTime, createTimeSetting, type HandlingTime, toMilliseconds } from './handlingTime';
import { CLASSIC_KEYS, DUO_KEYS, MODERN_KEYS } from './keys';
import { RULES_SETTING } from './modes/options';

/** The parts of a handling that are times. */
export const HANDLING_TIMES = ['das', 'arr', 'dcd'] as const;
type TimeName = (typeof HANDLING_TIMES)[number];

/** The settings that make up one player's handling. */
export type HandlingSettings = Readonly<
  Record<TimeName, Setting<HandlingTime>> & { softDrop: Setting<number> }
>;

function createHandlingSettings(group: string, labelPrefix: string): HandlingSettings {
  const createTime = (name: TimeName, help: string): Setting<HandlingTime> =>
    createTimeSetting(
      {
        key: `${group}.${name}`,
        label: labelPrefix + name.toUpperCase(),
        help: `${help} Type ms, or frames as in 2.5f.`,
      },
      DEFAULT_HANDLING[name] ?? 0,
      HANDLING_RANGES[name],
    );
  return {
    das: createTime('das', 'The wait before a held direction repeats.'),
    arr: createTime('arr', 'The time between repeats; 0 goes straight to the wall.'),
    dcd: createTime('dcd', 'At a wall, the pause in repeats after a turn or a new piece.'),
    softDrop: createIntegerSetting(
      {
        key: `${group}.softDrop`,
        label: `${labelPrefix}Soft drop`,
        help: 'Its speed, times gravity; 0 goes straight to the floor.',
      },
      DEFAULT_HANDLING.softDrop,
      HANDLING_RANGES.softDrop,
      (factor) => (factor === 0 ? 'instant' : `×${factor}`),
    ),
  };
}

export const HANDLING_SETTINGS = createHandlingSettings('tetris', '');
/** The handling of the second person at the keyboard, in Duo. */
export const RIGHT_HANDLING_SETTINGS = createHandlingSettings('duo', 'Duo, right: ');

/** Returns the handling that the settings ask for, as the engine takes it. */
export function readHandling(settings: Preferences, { das, arr, dcd, softDrop }: HandlingSettings): Handling {
  const dcdMs = toMilliseconds(settings.get(dcd));
  return {
    das: toMilliseconds(settings.get(das)),
    arr: toMilliseconds(settings.get(arr)),
    softDrop: settings.get(softDrop),
    ...(dcdMs > 0 && { dcd: dcdMs }),
  };
}

/**
 * Stores a whole handling whose times are in frames. A soft drop of 0 is instant. A value that its setting would
 * refuse becomes the nearest that it accepts.
 */
export function storeHandlingInFrames(settings: Preferences, frames: Required<Handling>): void {
  settings.setAll<HandlingTime>([
    ...HANDLING_TIMES.map(
      (name) => [HANDLING_SETTINGS[name], createFrameTime(frames[name], HANDLING_RANGES[name])] as const,
    ),
    [HANDLING_SETTINGS.softDrop, toSoftDropSetting(frames.softDrop)],
  ]);
}

/** Returns the soft drop factor nearest to `factor` that the setting accepts. */
export function toSoftDropSetting(factor: number): number {
  const { min, max } = HANDLING_RANGES.softDrop;
  return clamp(Math.ceil(factor), min, max);
}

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

const TETRIS_SETTINGS: readonly Setting[] = [
  RULES_SETTING,
  ...Object.values(HANDLING_SETTINGS),
  SHADOW_SETTING,
  BAG_MARKS_SETTING,
  DROP_GUARD_SETTING,
  OUTLINES_SETTING,
  ...Object.values(RIGHT_HANDLING_SETTINGS),
];

const NO_RELEASES_WARNING = {
  settings: [HANDLING_SETTINGS, RIGHT_HANDLING_SETTINGS].flatMap((handling) => Object.values(handling)),
  brief: 'DAS and ARR have no effect: this terminal reports no key releases',
  detail:
    "Held keys use your system's key repeat instead. kitty, foot, Ghostty, Alacritty and iTerm2 do report releases.",
};

/** Tetris's part of the settings screen. */
export const TETRIS_GAME_SETTINGS: GameSettings = {
  title: 'Tetris',
  settings: TETRIS_SETTINGS,
  keymaps: [CLASSIC_KEYS, DUO_KEYS, MODERN_KEYS],
  getCaveat: ({ reportsReleases }) => (reportsReleases ? undefined : NO_RELEASES_WARNING),
};
