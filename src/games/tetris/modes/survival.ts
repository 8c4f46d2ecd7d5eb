import { formatStopwatch } from '../../../text/format';
import { modernRules } from '../engine/rules/modern';
import { EFFICIENCY_FIGURES, LINES_FIGURE, PIECES_FIGURE, STOPWATCH_FIGURE, VS_FIGURE } from './figures';
import type { Mode } from './Mode';
import { DRILL_OPTION, LEVEL_OPTION } from './options';

const WAIT_MS = { first: 4000, shrinksTo: 0.98, shortest: 500 };

/**
 * The time at which each row is due, for as long as the waits still shrink. It uses only multiplication, so every
 * machine agrees.
 */
const DUE_TIMES: number[] = [];
for (let [wait, time] = [WAIT_MS.first, 0]; wait > WAIT_MS.shortest; wait *= WAIT_MS.shrinksTo)
  DUE_TIMES.push(Math.round((time += wait)));

function due(count: number): number {
  return (
    DUE_TIMES.at(count) ?? DUE_TIMES[DUE_TIMES.length - 1] + WAIT_MS.shortest * (count - DUE_TIMES.length + 1)
  );
}

export const survival: Mode = {
  title: 'Survival',
  blurb: 'outlast rising garbage',
  place: ['Play', 7],
  help: 'Last as long as you can. A row of garbage is due after four seconds, and each later one a little sooner. The red meter shows those that will rise at your next lock; no clear cancels them. VS is attack plus garbage cleared in 100 seconds.',
  options: [LEVEL_OPTION, DRILL_OPTION],
  presets: ['queue', 'hold', 'board'],
  isAgainstTheClock: true,
  rules: modernRules,
  isRelentless: true,
  timer: { due, brings: { rows: 1 } },
  titleOf: ({ level }) => (level > 1 ? `Survival level ${level}` : 'Survival'),
  ranking: ({ timeMs }) => ({
    outcome: `lasted ${formatStopwatch(timeMs)}`,
    measure: { value: timeMs, unit: 'lasted' },
  }),
  figures: [STOPWATCH_FIGURE, LINES_FIGURE, PIECES_FIGURE, VS_FIGURE, ...EFFICIENCY_FIGURES],
  tick: 100,
  bot: { goal: 'garbage' },
};
