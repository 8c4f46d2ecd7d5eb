import { createChoiceSetting } from '../../../core/Setting';
import { modernRules } from '../engine/rules/modern';
import { FORM, linesOutOf, PIECES, STOPWATCH } from './figures';
import type { Mode } from './Mode';
import { DRILL, LEVEL, type Option, valueOf } from './options';
import { byTime } from './rankings';

const GOAL: Option<number> = {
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
  options: [GOAL, LEVEL, DRILL],
  presets: ['queue', 'hold', 'board'],
  isAgainstTheClock: true,
  rules: modernRules,
  hasSplits: true,
  outcome: ({ setup, tally }) => (tally.lines >= valueOf(GOAL, setup) ? 'goal' : undefined),
  titleOf: (setup) => (valueOf(GOAL, setup) === GOAL.fallback ? 'Sprint' : `Sprint ${valueOf(GOAL, setup)}`),
  ranking: byTime,
  figures: [STOPWATCH, linesOutOf(({ setup }) => valueOf(GOAL, setup)), PIECES, ...FORM],
  tick: 100,
  bot: { goal: 'lines', left: ({ setup, tally }) => valueOf(GOAL, setup) - tally.lines, playsAlone: true },
};
