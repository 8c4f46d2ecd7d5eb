// The options that a table chooses before a game and that are not saved with the player's settings.

import * as v from 'valibot';
import { describeError } from '../../core/errors';
import { wrapIndex } from '../../core/numbers';
import {
  createChoiceSetting,
  createIntegerSetting,
  createToggleSetting,
  type Setting,
} from '../../core/Setting';
import { formatCount } from '../../text/format';
import { toKeyword } from '../../text/text';
import { parseStake } from './ledger/Stake';
import { PASS_DIRECTIONS } from './model/houseRules';
import { BUY_IN_RANGE } from './model/LcrSetup';

export const REAL_DICE_SETTING = createToggleSetting(
  {
    key: 'lcr.real-dice',
    label: 'Dice',
    help: 'With real dice, one person types the faces and the app keeps the chips.',
  },
  false,
  ['the app rolls', 'real dice'],
);

export const WINNERS_ONLY_SETTING = createToggleSetting(
  {
    key: 'lcr.winners-only',
    label: 'Keep score',
    help: 'Follow every roll and show the odds, or play with no typing and pick the winner after each game.',
  },
  false,
  ['every roll', 'winners only'],
);

export const CASH_SETTING = createToggleSetting(
  {
    key: 'lcr.cash',
    label: 'Money',
    help: 'With cash on the table, the chips are the money: the winner picks it up, and nobody owes anything.',
  },
  false,
  ['settled afterwards', 'cash on the table'],
);

const BUY_IN_WORDS = new Map([
  ['off', String(BUY_IN_RANGE.min)],
  ['any', String(BUY_IN_RANGE.max)],
]);
const BUY_IN_STEPS = [BUY_IN_RANGE.max, BUY_IN_RANGE.min, 1, 2, 3];
const BUY_IN_COUNT_SETTING = createIntegerSetting(
  {
    key: 'lcr.buy-ins',
    label: 'Buy-ins',
    help: 'How often in one game a player who is out, or a latecomer, may buy chips.',
  },
  BUY_IN_RANGE.max,
  BUY_IN_RANGE,
  (count) =>
    count === 0 ? 'off' : count === BUY_IN_RANGE.max ? 'no limit' : `${formatCount(count, 'time')} a game`,
);

export const BUY_INS_SETTING: Setting<number> = {
  ...BUY_IN_COUNT_SETTING,
  schema: v.pipe(
    v.unknown(),
    v.transform((value): unknown => BUY_IN_WORDS.get(toKeyword(String(value))) ?? value),
    BUY_IN_COUNT_SETTING.schema,
  ),
  expected: `off, any, or ${BUY_IN_COUNT_SETTING.expected}`,
  step: (count, direction) =>
    BUY_IN_STEPS[wrapIndex(BUY_IN_STEPS.indexOf(count) + direction, BUY_IN_STEPS.length)],
};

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
  findError: findStakeError,
  isText: true,
  step: (text) => text,
  show: (text) => text || 'none',
};
