import { ACTIONS } from '../commands';
import { Grid } from '../Grid';
import { MICROS_PER_MS } from '../time';
import type { KickTable, RuleSet } from './RuleSet';

/** The Super Rotation System's kicks, with TETR.IO's kicks for half turns. */
const KICKS: KickTable = {
  '0>R': '0,0 -1,0 -1,1 0,-2 -1,-2',
  'R>0': '0,0 1,0 1,-1 0,2 1,2',
  'R>2': '0,0 1,0 1,-1 0,2 1,2',
  '2>R': '0,0 -1,0 -1,1 0,-2 -1,-2',
  '2>L': '0,0 1,0 1,1 0,-2 1,-2',
  'L>2': '0,0 -1,0 -1,-1 0,2 -1,2',
  'L>0': '0,0 -1,0 -1,-1 0,2 -1,2',
  '0>L': '0,0 1,0 1,1 0,-2 1,-2',
  '0>2': '0,0 0,1 1,1 -1,1 1,0 -1,0',
  '2>0': '0,0 0,-1 -1,-1 1,-1 -1,0 1,0',
  'R>L': '0,0 1,0 1,2 1,1 0,2 0,1',
  'L>R': '0,0 -1,0 -1,2 -1,1 0,2 0,1',
};

const BAR_KICKS: KickTable = {
  '0>R': '0,0 -2,0 1,0 -2,-1 1,2',
  'R>0': '0,0 2,0 -1,0 2,1 -1,-2',
  'R>2': '0,0 -1,0 2,0 -1,2 2,-1',
  '2>R': '0,0 1,0 -2,0 1,-2 -2,1',
  '2>L': '0,0 2,0 -1,0 2,1 -1,-2',
  'L>2': '0,0 -2,0 1,0 -2,-1 1,2',
  'L>0': '0,0 1,0 -2,0 1,-2 -2,1',
  '0>L': '0,0 -1,0 2,0 -1,2 2,-1',
  '0>2': '0,0 0,1',
  '2>0': '0,0 0,-1',
  'R>L': '0,0 1,0',
  'L>R': '0,0 -1,0',
};

/** The default rules of every mode but Classic. They follow the Tetris Guideline. */
export const modernRules: RuleSet = {
  id: 'modern',
  summary: 'the Tetris Guideline',
  actions: ACTIONS,
  randomizer: 'bag',
  previews: 5,
  // A new piece lies in the two rows just above the field.
  spawnLocation: { default: { row: -1, col: 4 }, O: { row: -2, col: 5 } },
  fallsOnSpawn: true,
  rotation: {
    kicks: { default: KICKS, I: BAR_KICKS },
    turnsBarAboutCentre: true,
    checksPath: false,
    ceiling: -Grid.HIDDEN,
    spawnFacing: 0,
    colors: { O: 'yellow', T: 'purple', L: 'orange' },
  },
  // (0.8 - 0.007 (level - 1)) ^ (level - 1) seconds, written out so that no replay depends on floating point.
  rowTimes: [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152, 42_976, 28_218,
    18_153, 11_439, 7_059, 4_264, 2_520, 1_457, 824, 455,
  ],
  lockDelay: { micros: 500 * MICROS_PER_MS, resets: 15 },
  spins: {
    hasThreeCornerRule: true,
    // The last kick of each quarter turn.
    fullSpinKicks: { '0>R': 4, 'R>0': 4, 'R>2': 4, '2>R': 4, '2>L': 4, 'L>2': 4, 'L>0': 4, '0>L': 4 },
    immobilePieces: [],
  },
  backToBack: { minLines: 4, spins: ['mini', 'full'] },
  attack: {
    clears: { none: [0, 0, 1, 2, 4], mini: [0, 0, 1, 2, 4], full: [0, 2, 4, 6] },
    combo: [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5],
    backToBack: [0, 0, 1],
    perfectClear: 10,
  },
  points: {
    clears: { none: [0, 100, 300, 500, 800], mini: [100, 200, 400, 600, 900], full: [400, 800, 1200, 1600] },
    backToBackFactor: 1.5,
    combo: 50,
    perfectClear: [0, 800, 1200, 1800, 2000],
    backToBackPerfectClear: [0, 800, 1200, 1800, 3200],
    drop: { soft: 1, hard: 2 },
  },
  garbage: { delayMicros: 500 * MICROS_PER_MS, cap: 8 },
  hasFinesse: true,
  hasHandling: true,
  hasSpinsAndCombos: true,
};
