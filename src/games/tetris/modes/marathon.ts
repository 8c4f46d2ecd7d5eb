import { createToggleSetting } from '../../../core/Setting';
import { modernRules } from '../engine/rules/modern';
import {
  createLinesFigure,
  EFFICIENCY_FIGURES,
  LEVEL_FIGURE,
  PROGRESS_BY_POINTS,
  SCORE_FIGURE,
  TIME_FIGURE,
} from './figures';
import type { Mode } from './Mode';
import { askedInMenu, DRILL_OPTION, LEVEL_OPTION, type ModeOption } from './options';
import { rankByScore } from './rankings';

const GOAL_LINES = 150;

const ENDLESS_OPTION: ModeOption<boolean> = {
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
  options: [askedInMenu(LEVEL_OPTION), ENDLESS_OPTION, DRILL_OPTION],
  presets: ['queue', 'hold', 'board'],
  rules: modernRules,
  levelsUp: true,
  outcome: ({ setup, tally }) => (!setup.endless && tally.lines >= GOAL_LINES ? 'goal' : undefined),
  titleOf: ({ endless }) => (endless ? 'Marathon endless' : 'Marathon'),
  ranking: rankByScore,
  figures: [
    SCORE_FIGURE,
    LEVEL_FIGURE,
    createLinesFigure(({ setup }) => (setup.endless ? undefined : GOAL_LINES)),
    TIME_FIGURE,
    ...EFFICIENCY_FIGURES,
  ],
  tick: 1000,
  progress: PROGRESS_BY_POINTS,
  hasHints: true,
  bot: { goal: 'attack', left: ({ setup, tally }) => (setup.endless ? undefined : GOAL_LINES - tally.lines) },
};
