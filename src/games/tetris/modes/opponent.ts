// The options that choose the bot of a match.

import { createDecimalSetting, createIntegerSetting } from '../../../core/Setting';
import { OPPONENT_LEVELS, OPPONENTS, PACES } from './opponentLevels';
import { AGAINST, type Option, valueOf } from './options';

export const OPPONENT: Option<number> = {
  ...createIntegerSetting(
    { key: 'opponent', label: 'Skill', help: 'Each level plays better than the last.' },
    2,
    OPPONENTS,
    (skill) => `${skill} ${OPPONENT_LEVELS[skill - 1].name}`,
  ),
  usage: `Versus: the bot's skill, from 1 to ${OPPONENTS.max}`,
  isAsked: true,
};

const OUTSIDE_PACE = 1;

export const ownPace = (options: object): number =>
  valueOf(AGAINST, options)
    ? OUTSIDE_PACE
    : Math.round(10_000 / OPPONENT_LEVELS[valueOf(OPPONENT, options) - 1].msPerPiece) / 10;

export const BOT_PACE: Option<number> = {
  ...createDecimalSetting(
    {
      key: 'pace',
      label: 'Pace',
      help: 'It follows the skill until you change it. Each pairing has its own best.',
    },
    1,
    PACES,
    (pace) => `${pace} ${pace === 1 ? 'piece' : 'pieces'} a second`,
  ),
  usage: "Versus: the bot's pieces a second, from 0.1 to 20",
  isAsked: true,
  usually: ownPace,
};
