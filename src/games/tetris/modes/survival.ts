import { formatStopwatch } from '../../../text/format';
import { modernRules } from '../engine/rules/modern';
import { FORM, LINES, PIECES, STOPWATCH } from './figures';
import type { Mode } from './Mode';
import { DRILL, LEVEL } from './options';

const WAIT = { first: 4000, shrinksTo: 0.98, shortest: 500 };

/** When each row is due, as far as the waits still shrink. Only multiplication, so every machine agrees. */
const DUE: number[] = [];
for (let [wait, time] = [WAIT.first, 0]; wait > WAIT.shortest; wait *= WAIT.shrinksTo)
  DUE.push(Math.round((time += wait)));

function due(count: number): number {
  return DUE.at(count) ?? DUE[DUE.length - 1] + WAIT.shortest * (count - DUE.length + 1);
}

export const survival: Mode = {
  title: 'Survival',
  blurb: 'outlast rising garbage',
  place: ['Play', 7],
  help: 'Last as long as you can. A row of garbage is due after four seconds, and each later one a little sooner. The red meter shows those that will rise at your next lock; no clear cancels them.',
  options: [LEVEL, DRILL],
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
  figures: [STOPWATCH, LINES, PIECES, ...FORM],
  tick: 100,
  bot: { goal: 'garbage' },
};
