import * as v from 'valibot';
import { wrapIndex } from '../../core/numbers';
import type { Preferences } from '../../core/Preferences';
import {
  createChoiceSetting,
  createIntegerSetting,
  createToggleSetting,
  type Setting,
} from '../../core/Setting';
import { describeDigits, type Digits, DIGITS_WANTED, findDigits, USUAL_DIGITS } from './digits';
import { FIRST_ROLLERS } from './ledger/Evening';
import { describeRules, RULE_NAMES } from './model/houseRules';
import { CHIPS, DEFAULT_TABLE, type LcrSetup } from './model/table';

export const RULES = createChoiceSetting(
  { key: 'lcr.rules', label: 'House rule', help: 'The rule that a new table starts with.' },
  RULE_NAMES,
  (name) => describeRules(name).title,
);

export const STARTING_CHIPS = createIntegerSetting(
  { key: 'lcr.chips', label: 'Chips each', help: 'What each player starts with.' },
  DEFAULT_TABLE.chips,
  CHIPS,
);

export const SHOW_ODDS = createToggleSetting(
  { key: 'lcr.showOdds', label: 'Show the odds', help: "Each player's chance to win, and its chart." },
  true,
);

export const FIRST_ROLLER = createChoiceSetting(
  {
    key: 'lcr.firstRoller',
    label: 'First to roll',
    help: 'Who starts the next game: one seat on, or the last winner.',
  },
  FIRST_ROLLERS,
);

export const DIGITS: Setting<Digits> = {
  key: 'lcr.digits',
  label: 'Ordinary dice',
  help: 'How digits are read with real dice. The rest are dots. The Real dice form takes any other mapping.',
  fallback: USUAL_DIGITS[0],
  schema: v.pipe(v.string(), v.transform(findDigits), v.string()),
  expected: DIGITS_WANTED,
  step: (digits, direction) =>
    USUAL_DIGITS[wrapIndex(USUAL_DIGITS.indexOf(digits) + direction, USUAL_DIGITS.length)],
  show: (digits) => describeDigits(digits),
};

export const LCR_SETTINGS: readonly Setting[] = [RULES, STARTING_CHIPS, SHOW_ODDS, FIRST_ROLLER, DIGITS];

export function usualTable(settings: Preferences, seed: number): LcrSetup {
  return { ...DEFAULT_TABLE, seed, chips: settings.get(STARTING_CHIPS), rules: settings.get(RULES) };
}
