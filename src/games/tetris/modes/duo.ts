import { modernRules } from '../engine/rules/modern';
import { MATCH_FIGURES } from './figures';
import type { Mode } from './Mode';
import { askedInMenu, getOptionValue, LEVEL_OPTION, ROUNDS_OPTION } from './options';
import { unranked } from './rankings';

export const duo: Mode = {
  title: 'Duo',
  blurb: 'two at one keyboard',
  place: ['Versus', 2],
  help: 'Two people play Versus, each with their own keys and handling, which Settings can change. The last board standing wins the round. APM is attack a minute, PPS pieces a second, and VS attack plus garbage cleared in 100 seconds.',
  options: [
    ROUNDS_OPTION,
    askedInMenu({ ...LEVEL_OPTION, label: 'Level', help: 'How fast pieces fall, on both boards.' }),
  ],
  presets: [],
  isAgainstTheClock: true,
  rules: modernRules,
  hasMarginTime: true,
  ranking: unranked,
  figures: MATCH_FIGURES,
  tick: 1000,
  bot: { goal: 'attack' },
  match: {
    seats: (options) =>
      ['Left', 'Right'].map((name) => ({ name, level: getOptionValue(LEVEL_OPTION, options) })),
  },
};
