import { createChoiceSetting } from '../../../core/Setting';
import { modernRules } from '../engine/rules/modern';
import { createLinesFigure, EFFICIENCY_FIGURES, PIECES_FIGURE, STOPWATCH_FIGURE } from './figures';
import type { Mode } from './Mode';
import { DRILL_OPTION, getOptionValue, LEVEL_OPTION, type ModeOption } from './options';
import { rankByTime } from './rankings';

const LINES_OPTION: ModeOption<number> = {
  ...createChoiceSetting(
    { key: 'lines', label: 'Lines', help: 'Each length has its own best.' },
    [20, 40, 100],
  ),
  fallback: 40,
  usage: 'Sprint: 20, 40 or 100 lines',
  isAsked: true,
};

export const sprint: Mode = {
  title: 'Sprint',
  blurb: '20, 40 or 100 lines',
  place: ['Play', 3],
  help: 'Clear the lines as fast as you can. Restarting throws the attempt away.',
  options: [LINES_OPTION, LEVEL_OPTION, DRILL_OPTION],
  presets: ['queue', 'hold', 'board'],
  isAgainstTheClock: true,
  rules: modernRules,
  hasSplits: true,
  outcome: ({ setup, tally }) => (tally.lines >= getOptionValue(LINES_OPTION, setup) ? 'goal' : undefined),
  titleOf: (setup) =>
    getOptionValue(LINES_OPTION, setup) === LINES_OPTION.fallback
      ? 'Sprint'
      : `Sprint ${getOptionValue(LINES_OPTION, setup)}`,
  ranking: rankByTime,
  figures: [
    STOPWATCH_FIGURE,
    createLinesFigure(({ setup }) => getOptionValue(LINES_OPTION, setup)),
    PIECES_FIGURE,
    ...EFFICIENCY_FIGURES,
  ],
  tick: 100,
  bot: {
    goal: 'lines',
    left: ({ setup, tally }) => getOptionValue(LINES_OPTION, setup) - tally.lines,
    playsAlone: true,
  },
};
