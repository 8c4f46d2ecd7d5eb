import { Game } from '../../src/games/tetris/engine/Game';
import { DEFAULT_SETUP, type GameSetup } from '../../src/games/tetris/engine/GameSetup';
import { PIECE_TYPES } from '../../src/games/tetris/engine/geometry';
import { RULE_SETS } from '../../src/games/tetris/engine/rules';
import { modernRules } from '../../src/games/tetris/engine/rules/modern';
import { type RuleSet, withoutActions } from '../../src/games/tetris/engine/rules/RuleSet';
import { getMode } from '../../src/games/tetris/modes';

const CLOCKWISE = '0,0 1,0 0,-1 -1,0 1,-1 0,2';
const ANTICLOCKWISE = '0,0 -1,0 0,-1 1,0 -1,-1 -2,1';

/**
 * A rule set that differs from the modern one wherever the bot, solver or coach might assume something. It has other
 * kicks, another spawn, no half turns, spins for every piece, and an attack table that rewards doubles.
 */
export const madeUpRules: RuleSet = {
  ...withoutActions(modernRules, 'half'),
  id: 'made-up',
  spawnLocation: { default: { row: -2, col: 5 }, O: { row: -3, col: 4 } },
  fallsOnSpawn: false,
  rotation: {
    ...modernRules.rotation,
    turnsBarAboutCentre: false,
    kicks: {
      default: {
        '0>R': CLOCKWISE,
        'R>2': CLOCKWISE,
        '2>L': CLOCKWISE,
        'L>0': CLOCKWISE,
        '0>L': ANTICLOCKWISE,
        'L>2': ANTICLOCKWISE,
        '2>R': ANTICLOCKWISE,
        'R>0': ANTICLOCKWISE,
      },
    },
  },
  spins: { hasThreeCornerRule: true, fullSpinKicks: { '0>R': 1, '2>R': 2 }, immobilePieces: PIECE_TYPES },
  backToBack: { minLines: 2, spins: ['full'] },
  attack: {
    clears: { none: [0, 0, 8, 0, 0], mini: [0, 1, 3], full: [0, 0, 1] },
    combo: [0, 1],
    backToBack: [0, 0, 1, 2, 3],
    perfectClear: 2,
  },
  garbage: { delayMicros: 100_000, cap: 3 },
};

/** Every rule set under which the bot, the solver and the coach must agree with the engine, for `describe.each`. */
export const TESTED_RULE_SETS = [...RULE_SETS, madeUpRules, withoutActions(madeUpRules, 'hold')];

/** Starts a game under a rule set that need not be listed. The mode is Zen unless the set-up names another. */
export function createGameUnder(rules: RuleSet, given: Partial<GameSetup> = {}): Game {
  const setup = { ...DEFAULT_SETUP, mode: 'zen', ...given };
  return new Game(setup, { ...getMode(setup), rules });
}
