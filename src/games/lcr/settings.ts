import * as v from 'valibot';
import { wrapIndex } from '../../core/numbers';
import type { Preferences } from '../../core/Preferences';
import {
  createChoiceSetting,
  createIntegerSetting,
  createToggleSetting,
  type Setting,
} from '../../core/Setting';
import { createListenSetting } from '../../rooms/listenSetting';
import {
  COMMON_DIGIT_MAPPINGS,
  describeDigitMapping,
  DIGIT_MAPPING_FORMAT,
  type DigitMapping,
  tryParseDigitMapping,
} from './DigitMapping';
import { FIRST_ROLLER_RULES } from './ledger/Evening';
import { describeHouseRules, HOUSE_RULE_NAMES } from './model/houseRules';
import { DEFAULT_LCR_SETUP, type LcrSetup, STARTING_CHIPS_RANGE } from './model/LcrSetup';

export const HOUSE_RULE_SETTING = createChoiceSetting(
  { key: 'lcr.rules', label: 'House rule', help: 'The rule that a new table starts with.' },
  HOUSE_RULE_NAMES,
  (name) => describeHouseRules(name).title,
);

export const STARTING_CHIPS_SETTING = createIntegerSetting(
  { key: 'lcr.chips', label: 'Chips each', help: 'What each player starts with.' },
  DEFAULT_LCR_SETUP.chips,
  STARTING_CHIPS_RANGE,
);

export const SHOW_ODDS_SETTING = createToggleSetting(
  { key: 'lcr.showOdds', label: 'Show the odds', help: "Each player's chance to win, and its chart." },
  true,
);

export const FIRST_ROLLER_SETTING = createChoiceSetting(
  {
    key: 'lcr.firstRoller',
    label: 'First to roll',
    help: 'Who starts the next game: one seat on, or the last winner.',
  },
  FIRST_ROLLER_RULES,
);

export const DIGIT_MAPPING_SETTING: Setting<DigitMapping> = {
  key: 'lcr.digits',
  label: 'Ordinary dice',
  help: 'How digits are read with real dice. The rest are dots. Set up a table takes any other mapping.',
  fallback: COMMON_DIGIT_MAPPINGS[0],
  schema: v.pipe(v.string(), v.transform(tryParseDigitMapping), v.string()),
  expected: DIGIT_MAPPING_FORMAT,
  step: (mapping, direction) =>
    COMMON_DIGIT_MAPPINGS[
      wrapIndex(COMMON_DIGIT_MAPPINGS.indexOf(mapping) + direction, COMMON_DIGIT_MAPPINGS.length)
    ],
  show: (mapping) => describeDigitMapping(mapping),
};

export const PHONES_LISTEN_SETTING = createListenSetting({
  key: 'lcr.phonesListen',
  label: 'Open phones to',
  help: 'Who may reach the address that p shows at a table. Phones need "the network". Nothing listens until you ask.',
});

export const LCR_SETTINGS: readonly Setting[] = [
  HOUSE_RULE_SETTING,
  STARTING_CHIPS_SETTING,
  SHOW_ODDS_SETTING,
  FIRST_ROLLER_SETTING,
  DIGIT_MAPPING_SETTING,
  PHONES_LISTEN_SETTING,
];

/** Returns the default setup with the chips and house rules from the player's settings. */
export function createSetupFromSettings(settings: Preferences, seed: number): LcrSetup {
  return {
    ...DEFAULT_LCR_SETUP,
    seed,
    chips: settings.get(STARTING_CHIPS_SETTING),
    rules: settings.get(HOUSE_RULE_SETTING),
  };
}
