import { createChoiceSetting } from '../../../core/Setting';
import { DIG_ROWS } from '../engine/GameSetup';
import { modernRules } from '../engine/rules/modern';
import { createFigure, EFFICIENCY_FIGURES, PIECES_FIGURE, STOPWATCH_FIGURE } from './figures';
import type { Mode } from './Mode';
import { DRILL_OPTION, LEVEL_OPTION, type ModeOption } from './options';
import { rankByTime } from './rankings';

const ROWS_OPTION: ModeOption<number> = {
  ...createChoiceSetting<number>(
    { key: 'rows', label: 'Rows of garbage', help: 'At most nine are on the board at a time.' },
    DIG_ROWS,
  ),
  usage: 'Dig: 10, 18 or 100 rows of garbage',
  isAsked: true,
};

export const dig: Mode = {
  title: 'Dig',
  blurb: 'clear the garbage',
  place: ['Play', 5],
  help: 'Clear every row of garbage as fast as you can. Restarting throws the attempt away.',
  options: [ROWS_OPTION, LEVEL_OPTION, DRILL_OPTION],
  presets: ['queue', 'hold'],
  isAgainstTheClock: true,
  rules: modernRules,
  prepare: ({ garbage, setup }) => garbage.startDig(setup.rows),
  refill: ({ garbage }) => garbage.refill(),
  outcome: ({ garbage }) => (garbage.rowsToDig === 0 ? 'goal' : undefined),
  titleOf: ({ rows }) => `Dig ${rows}`,
  ranking: rankByTime,
  figures: [
    STOPWATCH_FIGURE,
    createFigure('Rows left', ({ rowsToDig }) => rowsToDig),
    PIECES_FIGURE,
    ...EFFICIENCY_FIGURES,
  ],
  tick: 100,
  progress: { unit: 'row', of: ({ setup, rowsToDig }) => setup.rows - rowsToDig },
  bot: { goal: 'garbage', left: ({ rowsToDig }) => rowsToDig, playsAlone: true },
};
