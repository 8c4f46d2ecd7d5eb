// The options that a table chooses before a game and that are not saved with the player's settings.

import * as v from 'valibot';
import { describeError } from '../../core/errors';
import { createChoiceSetting, createToggleSetting, type Setting } from '../../core/Setting';
import { parseStake } from './ledger/Stake';
import { PASS_DIRECTIONS } from './model/houseRules';

export const REAL_DICE_SETTING = createToggleSetting(
  {
    key: 'lcr.real-dice',
    label: 'Dice',
    help: 'With real dice, one person types the faces and the app keeps the chips.',
  },
  false,
  ['the app rolls', 'real dice'],
);

export const PASS_DIRECTION_SETTING = createChoiceSetting(
  { key: 'lcr.pass', label: 'Dice pass', help: 'The way that the dice go round the table.' },
  PASS_DIRECTIONS.toReversed(),
  (pass) => `to the ${pass}`,
);

function findStakeError(text: string): string | undefined {
  try {
    parseStake(text);
    return undefined;
  } catch (error) {
    return describeError(error);
  }
}

export const STAKE_SETTING: Setting<string> = {
  key: 'lcr.stake',
  label: 'Stake',
  help: 'The value of one chip, such as 0.25, $1 or 10 kr. Leave it empty to play for chips alone.',
  fallback: '',
  schema: v.pipe(
    v.string(),
    v.trim(),
    v.maxLength(20),
    v.check((text) => !findStakeError(text)),
  ),
  expected: 'an amount such as 0.25, $1 or 10 kr',
  problemWith: findStakeError,
  isText: true,
  step: (text) => text,
  show: (text) => text || 'none',
};
