import { createToggleSetting } from '../../../core/Setting';
import { modernRules } from '../engine/rules/modern';
import { BY_POINTS, FORM, LEVEL_NOW, linesOutOf, SCORE, TIME } from './figures';
import type { Mode } from './Mode';
import { asked, DRILL, LEVEL, type Option } from './options';
import { byScore } from './rankings';

const GOAL = 150;

const ENDLESS: Option<boolean> = {
  ...createToggleSetting(
    { key: 'endless', label: 'Length', help: 'An endless game has its own best.' },
    false,
    ['150 lines', 'endless'],
  ),
  usage: 'Marathon: play on after 150 lines',
  isAsked: true,
};

export const marathon: Mode = {
  title: 'Marathon',
  blurb: '150 lines, ever faster',
  place: ['Play', 2],
  help: 'Clear 150 lines, or play on without end. Every 10 lines the level rises, and with it speed and points. A hint keeps a game out of the bests.',
  options: [asked(LEVEL), ENDLESS, DRILL],
  presets: ['queue', 'hold', 'board'],
  rules: modernRules,
  levelsUp: true,
  outcome: ({ setup, tally }) => (!setup.endless && tally.lines >= GOAL ? 'goal' : undefined),
  titleOf: ({ endless }) => (endless ? 'Marathon endless' : 'Marathon'),
  ranking: byScore,
  figures: [SCORE, LEVEL_NOW, linesOutOf(({ setup }) => (setup.endless ? undefined : GOAL)), TIME, ...FORM],
  tick: 1000,
  progress: BY_POINTS,
  hasHints: true,
  bot: { goal: 'attack', left: ({ setup, tally }) => (setup.endless ? undefined : GOAL - tally.lines) },
};
