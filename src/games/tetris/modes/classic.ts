import { classicRules } from '../engine/rules/classic';
import { LEVEL_FIGURE, LINES_FIGURE, PROGRESS_BY_POINTS, SCORE_FIGURE, TIME_FIGURE } from './figures';
import type { Mode } from './Mode';
import { LEVEL_OPTION } from './options';
import { rankByScore } from './rankings';

export const classic: Mode = {
  title: 'Classic',
  blurb: 'Down turns the piece',
  place: ['Play', 1],
  help: 'Fill rows to clear them. A piece turns about its second square, and only if every cell that it sweeps through is free. Every 10 lines it falls faster.',
  tip: 'Down turns the piece here. Marathon is the modern game.',
  options: [LEVEL_OPTION],
  presets: ['queue', 'board'],
  rules: classicRules,
  hasFixedRules: true,
  levelsUp: true,
  ranking: rankByScore,
  figures: [SCORE_FIGURE, LEVEL_FIGURE, LINES_FIGURE, TIME_FIGURE],
  tick: 1000,
  progress: PROGRESS_BY_POINTS,
};
