import { formatCount, formatStopwatch } from '../../../text/format';
import { modernRules } from '../engine/rules/modern';
import {
  createFigure,
  createLinesFigure,
  KEYS_FIGURE,
  LEVEL_FIGURE,
  PACE_FIGURE,
  STOPWATCH_FIGURE,
} from './figures';
import type { Mode } from './Mode';
import { LEVEL_OPTION } from './options';

const GOAL_LINES = 150;
const LOCK_DELAY_MS = { first: 500, step: 25 };

export const master: Mode = {
  title: 'Master',
  blurb: 'instant gravity',
  place: ['Play', 6],
  help: 'Clear 150 lines. A piece is on the stack the moment that it appears or moves, so keep the middle high. Every 10 lines it locks 25 ms sooner.',
  options: [LEVEL_OPTION],
  presets: ['queue', 'hold', 'board'],
  isAgainstTheClock: true,
  rules: modernRules,
  levelsUp: true,
  gravity: 'instant',
  lockDelay: (level) => Math.max(LOCK_DELAY_MS.step, LOCK_DELAY_MS.first - LOCK_DELAY_MS.step * (level - 1)),
  outcome: ({ tally }) => (tally.lines >= GOAL_LINES ? 'goal' : undefined),
  titleOf: ({ level }) => (level > 1 ? `Master level ${level}` : 'Master'),
  ranking: ({ lines, timeMs }) => ({
    outcome: `${formatCount(lines, 'line')}, ${formatStopwatch(timeMs)}`,
    // A last clear that overshoots the goal must not beat a quicker finish.
    measure: lines > 0 ? { value: Math.min(lines, GOAL_LINES), unit: 'lines', timeMs } : undefined,
  }),
  figures: [
    createLinesFigure(() => GOAL_LINES),
    LEVEL_FIGURE,
    createFigure('Lock delay', ({ level }) => `${master.lockDelay?.(level)} ms`),
    STOPWATCH_FIGURE,
    PACE_FIGURE,
    KEYS_FIGURE,
  ],
  tick: 100,
};
