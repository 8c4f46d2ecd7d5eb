import {
  createChoiceSetting,
  createIntegerSetting,
  createTextSetting,
  createToggleSetting,
  type Setting,
} from '../../../core/Setting';
import { formatCount } from '../../../text/format';
import { LEVEL_RANGE } from '../engine/GameSetup';
import { ROUND_RANGE } from '../engine/match/matchSetup';
import { RULE_SET_IDS, RULE_SETS } from '../engine/rules';

/** A choice that a mode offers. Its key is both its flag and its property in the set-up. */
export interface ModeOption<T = unknown> extends Setting<T> {
  /** The flag's description in `--help`. */
  readonly usage: string;
  /** Whether the menu asks for the option before the game. */
  readonly isAsked?: boolean;
  /** Returns the default, where it depends on the other options. */
  usually?(options: object): T;
}

/** An option as a form needs it, without the description of its flag. */
export type FormOption<T = unknown> = Omit<ModeOption<T>, 'usage'>;

/** Returns an option's value in a set-up or a set of options, or else its default. */
export function getOptionValue<T>(option: FormOption<T>, options: object): T {
  // Only values that have passed the option's schema are put under its key.
  return (
    (options as Readonly<Record<string, T | undefined>>)[option.key] ??
    option.usually?.(options) ??
    option.fallback
  );
}

export function askedInMenu<T>(option: ModeOption<T>): ModeOption<T> {
  return { ...option, isAsked: true };
}

/** The id of the rule set. No mode lists this option, because every mode offers it unless its rules are fixed. */
export const RULES_OPTION: Setting<string> = createChoiceSetting(
  {
    key: 'rules',
    label: 'Rules',
    help: `Kicks, spins and attack: ${RULE_SETS.map(({ id, summary }) => `${id} follows ${summary}`).join('; ')}.`,
  },
  RULE_SET_IDS,
);

/** The id of the rule set that the player prefers, for new games on a screen and for the rooms that they host. */
export const RULES_SETTING: Setting<string> = {
  ...RULES_OPTION,
  key: 'tetris.rules',
  help: `${RULES_OPTION.help} A game under way keeps its own.`,
};

export const LEVEL_OPTION: ModeOption<number> = {
  ...createIntegerSetting(
    { key: 'level', label: 'Starting level', help: 'A higher level falls faster, and scores more.' },
    1,
    LEVEL_RANGE,
  ),
  usage: 'Gravity at the start, from 1 to 20',
};

export const DRILL_OPTION: ModeOption<boolean> = {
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

/**
 * The outside bot to play against. The value is a bot's name and never its command, because set-ups are stored and
 * shared.
 */
export const AGAINST_OPTION: ModeOption<string> = {
  ...createTextSetting({ key: 'against', label: 'Bot', help: '' }, "a bot's name"),
  usage: "Versus, Watch: an outside bot's command, or its name in the settings",
};

export const ROUNDS_OPTION: ModeOption<number> = {
  ...createIntegerSetting(
    { key: 'rounds', label: 'First to', help: 'A round ends when a board tops out.' },
    2,
    ROUND_RANGE,
    (rounds) => formatCount(rounds, 'round'),
  ),
  usage: 'Versus, Duo: the rounds needed to win, from 1 to 9',
  isAsked: true,
};
