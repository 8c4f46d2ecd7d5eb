import { formatCount, formatStopwatch } from '../../../text/format';
import { modernRules } from '../engine/rules/modern';
import { figure, KEYS, LEVEL_NOW, linesOutOf, PACE, STOPWATCH } from './figures';
import type { Mode } from './Mode';
import { LEVEL } from './options';

const GOAL = 150;
const LOCK_DELAY = { first: 500, step: 25 };

export const master: Mode = {
  title: 'Master',
  blurb: 'instant gravity',
  place: ['Play', 6],
  help: 'Clear 150 lines. A piece is on the stack the moment that it appears or moves, so keep the middle high. Every 10 lines it locks 25 ms sooner.',
  options: [LEVEL],
  presets: ['queue', 'hold', 'board'],
  isAgainstTheClock: true,
  rules: modernRules,
  levelsUp: true,
  gravity: 'instant',
  lockDelay: (level) => Math.max(LOCK_DELAY.step, LOCK_DELAY.first - LOCK_DELAY.step * (level - 1)),
  outcome: ({ tally }) => (tally.lines >= GOAL ? 'goal' : undefined),
  titleOf: ({ level }) => (level > 1 ? `Master level ${level}` : 'Master'),
  ranking: ({ lines, timeMs }) => ({
    outcome: `${formatCount(lines, 'line')}, ${formatStopwatch(timeMs)}`,
    // A last clear that overshoots the goal must not beat a quicker finish.
    measure: lines > 0 ? { value: Math.min(lines, GOAL), unit: 'lines', timeMs } : undefined,
  }),
  figures: [
    linesOutOf(() => GOAL),
    LEVEL_NOW,
    figure('Lock delay', ({ level }) => `${master.lockDelay?.(level)} ms`),
    STOPWATCH,
    PACE,
    KEYS,
  ],
  tick: 100,
};
