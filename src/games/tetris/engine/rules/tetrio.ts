import { PIECE_TYPES } from '../geometry';
import { modernRules } from './modern';
import type { KickTable, RuleSet, TurnGravity } from './RuleSet';

/** The quarter turns of the I in SRS+, which unlike those of SRS are the same to the left as to the right. */
const BAR_KICKS: KickTable = {
  '0>R': '0,0 1,0 -2,0 -2,-1 1,2',
  'R>0': '0,0 -1,0 2,0 -1,-2 2,1',
  'R>2': '0,0 -1,0 2,0 -1,2 2,-1',
  '2>R': '0,0 -2,0 1,0 -2,1 1,-2',
  '2>L': '0,0 2,0 -1,0 2,1 -1,-2',
  'L>2': '0,0 1,0 -2,0 1,2 -2,-1',
  'L>0': '0,0 1,0 -2,0 1,-2 -2,1',
  '0>L': '0,0 -1,0 2,0 2,-1 -1,2',
};

export const LEAGUE_TURN_GRAVITY: TurnGravity = { afterTurns: 30, perTurn: 0.5 };

const { rotation, rowTimes, lockDelay } = modernRules;

/** The rules of TETR.IO's Tetra League in 2026. Points and levels, which the league lacks, are the modern rules'. */
export const tetrioRules: RuleSet = {
  ...modernRules,
  id: 'tetrio',
  summary: "TETR.IO's league",
  spawnLocation: { default: { row: -2, col: 4 }, O: { row: -3, col: 5 } },
  hasClutch: true,
  allowsLockAboveField: true,
  rotation: { ...rotation, kicks: { ...rotation.kicks, I: { ...rotation.kicks.I, ...BAR_KICKS } } },
  // 0.02 rows a frame at level 1.
  rowTimes: rowTimes.with(0, 833_333),
  // 0.05 rows a frame.
  maxSoftDropRowTime: 333_333,
  // The 15th shift or turn locks a piece that is at rest.
  lockDelay: lockDelay && {
    ...lockDelay,
    resets: 14,
    countsSquareTurns: true,
    turnGravity: LEAGUE_TURN_GRAVITY,
  },
  spins: {
    hasThreeCornerRule: true,
    // The kick by one column and two rows down, from a flat facing.
    fullSpinKicks: { '0>R': 4, '0>L': 4, '2>R': 4, '2>L': 4 },
    immobilePieces: PIECE_TYPES,
  },
  backToBack: { minLines: 4, spins: ['mini', 'full'], perfectClears: true },
  attack: {
    clears: { none: [0, 0, 1, 2, 4], mini: [0, 0, 1, 2, 4], full: [0, 2, 4, 6] },
    combo: [0],
    comboMultiplier: { step: 0.25, minimumFrom: 2, minimumGrowth: 1.25 },
    backToBack: [0, 0, 1],
    perfectClear: 5,
    sendsPerfectClearApart: true,
    garbageBonus: 1,
    surgeFrom: 5,
  },
  // An attack travels for 20 frames.
  garbage: { delayMicros: 333_333, cap: 8, openerPieces: 14, cancelsCrossing: true },
  margin: {
    gravity: { afterSeconds: 120, perSecond: 0.0035 },
    attack: { afterSeconds: 180, perSecond: 0.008 },
  },
};
