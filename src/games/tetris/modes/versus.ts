import { modernRules } from '../engine/rules/modern';
import { MATCH_FIGURES } from './figures';
import type { Mode } from './Mode';
import {
  BOT_PACE_OPTION,
  getDefaultPace,
  OPPONENT_LEVELS,
  OPPONENT_OPTION,
  OPPONENT_RANGE,
} from './opponents';
import { AGAINST_OPTION, getOptionValue, LEVEL_OPTION, ROUNDS_OPTION } from './options';
import { unranked } from './rankings';

export const versus: Mode = {
  title: 'Versus',
  blurb: 'against the computer',
  place: ['Versus', 1],
  help: 'Clears send garbage. The red meter shows what is coming, and your own clears cancel it. The last board standing wins the round. APM is attack a minute, PPS pieces a second, VS attack plus garbage cleared in 100 seconds, and B2B the run of back-to-back clears.',
  options: [OPPONENT_OPTION, BOT_PACE_OPTION, ROUNDS_OPTION, LEVEL_OPTION, AGAINST_OPTION],
  presets: [],
  isAgainstTheClock: true,
  rules: modernRules,
  hasMarginTime: true,
  ranking: unranked,
  figures: MATCH_FIGURES,
  tick: 1000,
  bot: { goal: 'attack' },
  match: {
    seats(options) {
      const [skill, pace] = [
        getOptionValue(OPPONENT_OPTION, options),
        getOptionValue(BOT_PACE_OPTION, options),
      ];
      const [you, outside] = [
        { name: 'You', level: getOptionValue(LEVEL_OPTION, options) },
        getOptionValue(AGAINST_OPTION, options),
      ];
      if (outside)
        return [you, { name: outside, level: 1, bot: { skill: OPPONENT_RANGE.max, pace, isOutside: true } }];
      return [
        you,
        {
          name: OPPONENT_LEVELS[skill - 1].name,
          level: 1,
          bot: pace === getDefaultPace(options) ? { skill } : { skill, pace },
        },
      ];
    },
    titleOf({ seats }) {
      const { name, bot } = seats.find((seat) => seat.bot) ?? {};
      if (bot?.isOutside) return seats.every((seat) => seat.bot) ? 'Duel' : `Versus ${name}`;
      return bot ? `Versus level ${bot.skill}${bot.pace ? ` at ${bot.pace}/s` : ''}` : 'Versus';
    },
  },
};
