import type { Range } from '../../../core/numbers';
import { createDecimalSetting, createIntegerSetting } from '../../../core/Setting';
import { AGAINST_OPTION, getOptionValue, type ModeOption } from './options';

/** The positions that the bot searches for each piece at full effort, which takes less than 50 ms on one core. */
export const FULL_EFFORT = 45_000;
export const LOW_EFFORT = 600;

export interface OpponentLevel {
  readonly name: string;
  readonly msPerPiece: number;
  readonly effort: number;
  readonly isLearned?: boolean;
}

/** The opponents of Versus, weakest first. Each is both quicker and a better player than the one before. */
export const OPPONENT_LEVELS: readonly OpponentLevel[] = [
  { name: 'Beginner', msPerPiece: 2500, effort: 1 },
  { name: 'Casual', msPerPiece: 1400, effort: 300 },
  { name: 'Skilled', msPerPiece: 850, effort: 1_500 },
  { name: 'Expert', msPerPiece: 500, effort: 10_000 },
  { name: 'Master', msPerPiece: 300, effort: FULL_EFFORT },
  // Its positions cost more to evaluate, so this takes about as long as full effort.
  { name: 'Grandmaster', msPerPiece: 250, effort: 17_000, isLearned: true },
];

export const STRONGEST_OPPONENT = OPPONENT_LEVELS[OPPONENT_LEVELS.length - 1];
export const OPPONENT_RANGE: Range = { min: 1, max: OPPONENT_LEVELS.length };
/** The paces at which a bot may play, in pieces a second. */
export const PACE_RANGE: Range = { min: 0.1, max: 20 };

export const OPPONENT_OPTION: ModeOption<number> = {
  ...createIntegerSetting(
    {
      key: 'opponent',
      label: 'Skill',
      help: 'Each level plays better than the last. Under tetrio rules, level 6 has a wider search instead of its neural network.',
    },
    2,
    OPPONENT_RANGE,
    (skill) => `${skill} ${OPPONENT_LEVELS[skill - 1].name}`,
  ),
  usage: `Versus: the bot's skill, from 1 to ${OPPONENT_RANGE.max}`,
  isAsked: true,
};

const OUTSIDE_BOT_PACE = 1;

/** Returns the pieces a second at which the chosen bot plays unless a pace is set. */
export const getDefaultPace = (options: object): number =>
  getOptionValue(AGAINST_OPTION, options)
    ? OUTSIDE_BOT_PACE
    : Math.round(10_000 / OPPONENT_LEVELS[getOptionValue(OPPONENT_OPTION, options) - 1].msPerPiece) / 10;

export const BOT_PACE_OPTION: ModeOption<number> = {
  ...createDecimalSetting(
    {
      key: 'pace',
      label: 'Pace',
      help: 'It follows the skill until you change it. Each pairing has its own best.',
    },
    1,
    PACE_RANGE,
    (pace) => `${pace} ${pace === 1 ? 'piece' : 'pieces'} a second`,
  ),
  usage: "Versus: the bot's pieces a second, from 0.1 to 20",
  isAsked: true,
  usually: getDefaultPace,
};
