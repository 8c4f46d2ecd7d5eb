import { modernRules } from '../engine/rules/modern';
import { BY_POINTS, clock, FORM, LINES, SCORE } from './figures';
import type { Mode } from './Mode';
import { DRILL, LEVEL } from './options';
import { byScore } from './rankings';

const TIME_LIMIT = 120_000;

export const ultra: Mode = {
  title: 'Ultra',
  blurb: 'points in two minutes',
  place: ['Play', 4],
  help: 'Score all you can in two minutes: T-spins, tetrises and back-to-backs pay most. Restarting throws the attempt away.',
  options: [LEVEL, DRILL],
  presets: ['queue', 'hold', 'board'],
  isAgainstTheClock: true,
  rules: modernRules,
  timer: { due: () => TIME_LIMIT, brings: 'time' },
  titleOf: ({ level }) => (level > 1 ? `Ultra level ${level}` : 'Ultra'),
  ranking: byScore,
  figures: [clock('Time left', 1, ({ elapsed }) => TIME_LIMIT - Math.max(0, elapsed)), SCORE, LINES, ...FORM],
  tick: 100,
  progress: BY_POINTS,
  bot: { goal: 'attack' },
};
