import * as v from 'valibot';
import { Game } from '../../../../../src';
import { autoplay } from '../../../../../src/games/tetris/bot/autoplay';
import { createBot } from '../../../../../src/games/tetris/bot/createBot';
import { planWithHeuristics } from '../../../../../src/games/tetris/bot/search/HeuristicSearch';
import { createMovePlan, getRootMoves } from '../../../../../src/games/tetris/bot/search/RootMove';
import { findShortestKeys } from '../../../../../src/games/tetris/engine/finesse';
import { PIECE_TYPES } from '../../../../../src/games/tetris/engine/geometry';
import { RULE_SETS } from '../../../../../src/games/tetris/engine/rules';
import { classicRules } from '../../../../../src/games/tetris/engine/rules/classic';
import { modernRules } from '../../../../../src/games/tetris/engine/rules/modern';
import type { RuleSet } from '../../../../../src/games/tetris/engine/rules/RuleSet';
import { getClearName } from '../../../../../src/games/tetris/engine/rules/scoring';
import { createSetup, getMode } from '../../../../../src/games/tetris/modes';
import { soloGameType } from '../../../../../src/games/tetris/replays/gameTypes';
import { lastLock, parseRows, play as playKeys } from '../../../../support/boards';
import { createGameUnder, madeUpRules, TESTED_RULE_SETS } from '../../../../support/ruleSets';
import { formatPlacement, playUntilLock, requireGameState, toPlacement } from '../../bot/support';

describe('the list of rule sets', () => {
  test('has no id twice', () => {
    const ids = [classicRules, ...RULE_SETS].map(({ id }) => id);
    expect(new Set(ids).size).toBe(ids.length);
  });

  test.each([classicRules, ...RULE_SETS])('$id is plain data', (rules) => {
    expect(JSON.parse(JSON.stringify(rules))).toEqual(rules);
  });

  test.each(RULE_SETS)('a game can be set up under $id, and its file keeps the choice', (rules) => {
    expect(new Game({ mode: 'sprint', rules: rules.id }).rules).toBe(rules);
    const setup = createSetup(getMode({ mode: 'sprint' }), 1, { rules: rules.id });
    expect(soloGameType.create(v.parse(soloGameType.schemas.setup, setup), soloGameType.version).rules).toBe(
      rules,
    );
  });

  test('an unknown rule set is refused by name', () => {
    expect(() => new Game({ mode: 'zen', rules: 'nes' })).toThrow(/setup\.rules must be .*, not "nes"/);
  });

  test('Classic is played by its own rules only', () => {
    expect(() => new Game({ mode: 'classic', rules: 'modern' })).toThrow('setup.rules must be classic');
  });
});

describe('the engine under a made-up rule set', () => {
  test('refuses a half turn', () => {
    const game = createGameUnder(madeUpRules, { queue: ['T'] });
    game.apply('half');
    game.rotatePiece('half');
    expect(game.piece!.facing).toBe(0);
  });

  test('pays more as the back-to-back chain grows', () => {
    const game = createGameUnder(madeUpRules, {
      queue: ['O', 'O', 'O', 'O'],
      board: Array(9).fill('..########'),
    });
    const locks = [1, 2, 3, 4].map(() => lastLock(playKeys(game, 'wallLeft hardDrop')));
    expect(locks.map(({ clear }) => clear.backToBackChain)).toEqual([1, 2, 3, 4]);
    expect(locks.map(({ attack }) => attack)).toEqual([8, 10, 11, 12]);
  });

  test('delays and caps garbage as the rule set says', () => {
    const game = createGameUnder(madeUpRules);
    game.apply({ garbage: 5 });
    game.advanceTo(100);
    game.apply('hardDrop');
    expect(game.grid.garbageRows).toBe(3);
  });
});

describe('where any piece that cannot move has made a mini spin', () => {
  const spins = { hasThreeCornerRule: false, fullSpinKicks: {}, immobilePieces: PIECE_TYPES };
  const allMini = { ...modernRules, id: 'all mini', spins };

  test('the clear is named after its piece', () => {
    const board = parseRows(`
      ####..####
      ###..#####
      #########.`);
    const { clear } = lastLock(
      playKeys(createGameUnder(allMini, { board, queue: ['S'] }), 'cw left floor cw hardDrop'),
    );
    expect(getClearName(clear)).toBe('S-spin mini double');
  });

  test('a mini spin that clears three lines has points and attack', () => {
    const board = parseRows(`
      ##........
      #.........
      #.########
      #..#######
      #.########`);
    const locked = lastLock(
      playKeys(createGameUnder(allMini, { board, queue: ['T'] }), 'floor wallLeft cw hardDrop'),
    );
    expect(getClearName(locked.clear)).toBe('T-spin mini triple');
    expect(locked.points).toBe(600);
    expect(locked.attack).toBe(2);
  });
});

test('a kick that is too long for the move generator is refused with its text', () => {
  const kicks = { default: { '0>R': '0,0 3,0' } };
  const game = createGameUnder(
    { ...modernRules, id: 'long kicks', rotation: { ...modernRules.rotation, kicks } },
    { queue: ['T'] },
  );
  expect(() => game.apply('cw')).toThrow('The kick "3,0"');
});

describe.each(TESTED_RULE_SETS)('under $id', (rules) => {
  test.each([
    ['the tuned search', false],
    ['the Grandmaster', true],
  ])('every piece of %s lands where it planned', (_, isLearned) => {
    const game = createGameUnder(rules, { seed: 3 });
    const player = createBot();
    for (let piece = 0; piece < 100; piece++) {
      if (piece % 11 === 10) game.grid.raise(piece % 10);
      const plan = player(requireGameState(game), { goal: 'attack', effort: 600, isLearned })!;
      expect(formatPlacement(toPlacement(playUntilLock(game, plan.keys)))).toBe(formatPlacement(plan));
    }
    expect(game.tally.wipes).toBe(0);
  });

  test.each(PIECE_TYPES)("the finesse coach's keys for %s lead to their place, with no fault", (kind) => {
    const start = () => createGameUnder(rules, { queue: [kind] });
    const sight = { ...requireGameState(start()), canHold: false };
    for (const move of getRootMoves(sight)) {
      const plan = createMovePlan(sight, move, 0);
      const keys = findShortestKeys(rules, kind, plan.cells, { holdToWall: true, halfTurn: true });
      const locked = playUntilLock(start(), [...keys, 'hardDrop']);
      expect(formatPlacement(toPlacement(locked))).toBe(formatPlacement(plan));
      expect(locked.fault).toBeUndefined();
    }
  });
});

test('with another attack table, the bot plays for other clears', () => {
  const doublesUnder = (rules: RuleSet) => {
    const game = createGameUnder(rules, { seed: 1 });
    const clears: string[] = [];
    const send = (key: Parameters<Game['apply']>[0]) => {
      for (const event of game.apply(key))
        if (event.type === 'locked') clears.push(getClearName(event.clear));
    };
    autoplay(game, {
      strength: { goal: 'attack', effort: 1500 },
      pieces: 100,
      send,
      bot: planWithHeuristics,
    });
    return clears.filter((name) => name === 'double').length;
  };
  const rewardsDoubles = { ...modernRules, id: 'rewards doubles', attack: madeUpRules.attack };
  expect(doublesUnder(rewardsDoubles)).toBeGreaterThan(doublesUnder(modernRules) + 5);
});

test('the library takes a rule set without a mode', () => {
  expect(new Game({ rules: 'tetrio' }).setup.mode).toBe('marathon');
});
