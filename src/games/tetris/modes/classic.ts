import { classicRules } from '../engine/rules/classic';
import { BY_POINTS, LEVEL_NOW, LINES, SCORE, TIME } from './figures';
import type { Mode } from './Mode';
import { LEVEL } from './options';
import { byScore } from './rankings';

export const classic: Mode = {
  title: 'Classic',
  blurb: 'Down turns the piece',
  place: ['Play', 1],
  help: 'Fill rows to clear them. A piece turns about its second square, and only if every cell that it sweeps through is free. Every 10 lines it falls faster.',
  tip: 'Down turns the piece here. Marathon is the modern game.',
  options: [LEVEL],
  presets: ['queue'],
  rules: classicRules,
  hasFixedRules: true,
  levelsUp: true,
  ranking: byScore,
  figures: [SCORE, LEVEL_NOW, LINES, TIME],
  tick: 1000,
  progress: BY_POINTS,
};
