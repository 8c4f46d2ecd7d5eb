import { modernRules } from '../engine/rules/modern';
import {
  APM_FIGURE,
  createClockFigure,
  EFFICIENCY_FIGURES,
  LINES_FIGURE,
  PROGRESS_BY_POINTS,
  SCORE_FIGURE,
} from './figures';
import type { Mode } from './Mode';
import { DRILL_OPTION, LEVEL_OPTION } from './options';
import { rankByScore } from './rankings';

const TIME_LIMIT_MS = 120_000;

export const ultra: Mode = {
  title: 'Ultra',
  blurb: 'points in two minutes',
  place: ['Play', 4],
  help: 'Score all you can in two minutes: T-spins, tetrises and back-to-backs pay most. APM is the attack that your clears would make in a minute. Restarting throws the attempt away.',
  options: [LEVEL_OPTION, DRILL_OPTION],
  presets: ['queue', 'hold', 'board'],
  isAgainstTheClock: true,
  rules: modernRules,
  timer: { due: () => TIME_LIMIT_MS, brings: 'time' },
  titleOf: ({ level }) => (level > 1 ? `Ultra level ${level}` : 'Ultra'),
  ranking: rankByScore,
  figures: [
    createClockFigure('Time left', 1, ({ elapsed }) => TIME_LIMIT_MS - Math.max(0, elapsed)),
    SCORE_FIGURE,
    LINES_FIGURE,
    APM_FIGURE,
    ...EFFICIENCY_FIGURES,
  ],
  tick: 100,
  progress: PROGRESS_BY_POINTS,
  bot: { goal: 'attack' },
};
