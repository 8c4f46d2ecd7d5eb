import {
  createIntegerSetting,
  createTextSetting,
  createToggleSetting,
  type Setting,
} from '../../../core/Setting';
import { formatCount } from '../../../text/format';
import { LEVEL_RANGE } from '../engine/GameSetup';
import { ROUND_RANGE } from '../engine/match/matchSetup';

/** A choice that a mode offers. Its key is both its flag and its name in the set-up. */
export interface Option<T = unknown> extends Setting<T> {
  /** For `--help`. */
  readonly usage: string;
  /** Whether the menu asks for it before the game. */
  readonly isAsked?: boolean;
  /** Its default, where that follows from the other options. */
  usually?(options: object): T;
}

export function valueOf<T>(option: Option<T>, options: object): T {
  // Only values that have passed the option's schema are put under its key.
  return (
    (options as Readonly<Record<string, T | undefined>>)[option.key] ??
    option.usually?.(options) ??
    option.fallback
  );
}

export function asked<T>(option: Option<T>): Option<T> {
  return { ...option, isAsked: true };
}

export const LEVEL: Option<number> = {
  ...createIntegerSetting(
    { key: 'level', label: 'Starting level', help: 'A higher level falls faster, and scores more.' },
    1,
    LEVEL_RANGE,
  ),
  usage: 'Gravity at the start, from 1 to 20',
};

export const DRILL: Option<boolean> = {
  ...createToggleSetting(
    {
      key: 'drill',
      label: 'Drill',
      help: 'Takes a piece back until you place it with the fewest keys. Such a game is never a best.',
    },
    false,
  ),
  usage: 'Take a piece back until it is placed with the fewest keys',
  isAsked: true,
};

/** Its value is a bot's name, and never a command: those stay out of set-ups, which are stored and shared. */
export const AGAINST: Option<string> = {
  ...createTextSetting({ key: 'against', label: 'Bot', help: '' }, "a bot's name"),
  usage: "Versus, Watch: an outside bot's command, or its name in the settings",
};

export const ROUNDS: Option<number> = {
  ...createIntegerSetting(
    { key: 'rounds', label: 'First to', help: 'A round ends when a board tops out.' },
    2,
    ROUND_RANGE,
    (rounds) => formatCount(rounds, 'round'),
  ),
  usage: 'Versus, Duo: the rounds needed to win, from 1 to 9',
  isAsked: true,
};
