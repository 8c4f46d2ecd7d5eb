import { MICROS_PER_MS } from '../time';
import { modernRules } from './modern';
import type { RuleSet } from './RuleSet';

/** The milliseconds to fall a row, 15% less at each level. Written out so that no replay depends on floating point. */
const ROW_TIMES = [800, 680, 578, 491, 418, 355, 302, 256, 218, 185, 157, 134, 114, 97, 82, 70, 59, 50, 50];

/** The rules of Classic mode: clockwise turns that need a free path, and no kicks, hold, spins or attack. */
export const classicRules: RuleSet = {
  id: 'classic',
  summary: 'the simple game',
  actions: ['left', 'right', 'cw', 'hardDrop'],
  randomizer: 'random',
  previews: 1,
  spawnLocation: { default: { row: 1, col: 4 } },
  fallsOnSpawn: false,
  rotation: {
    kicks: { default: { '0>R': '0,0', 'R>2': '0,0', '2>L': '0,0', 'L>0': '0,0' } },
    turnsBarAboutCentre: false,
    checksPath: true,
    ceiling: 0,
  },
  rowTimes: ROW_TIMES.map((ms) => ms * MICROS_PER_MS),
  spins: { hasThreeCornerRule: false, fullSpinKicks: {}, immobilePieces: [] },
  backToBack: modernRules.backToBack,
  attack: { clears: { none: [0], mini: [0], full: [0] }, combo: [0], backToBack: [0], perfectClear: 0 },
  points: {
    clears: modernRules.points.clears,
    backToBackFactor: 1,
    combo: 0,
    perfectClear: [0],
    backToBackPerfectClear: [0],
    drop: { soft: 0, hard: 0 },
  },
  garbage: modernRules.garbage,
  hasFinesse: false,
  hasHandling: false,
  hasSpinsAndCombos: false,
};
