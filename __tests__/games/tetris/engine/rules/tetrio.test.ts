import type { Setup } from '../../../../../src';
import { Match } from '../../../../../src/games/tetris/engine/match/Match';
import {
  cancelAttack,
  getAttack,
  getAttackPackets,
} from '../../../../../src/games/tetris/engine/rules/attack';
import type { Spin } from '../../../../../src/games/tetris/engine/rules/RuleSet';
import { describeClear, getClearName } from '../../../../../src/games/tetris/engine/rules/scoring';
import { tetrioRules } from '../../../../../src/games/tetris/engine/rules/tetrio';
import { getMode } from '../../../../../src/games/tetris/modes';
import { createGameWith, getPieceBottom, lastLock, parseRows, play } from '../../../../support/boards';
import { BAR_FIRST_SEED, createTestMatchSetup } from '../../../../support/matches';

const createGame = (queue: string, board?: string, setup: Partial<Pick<Setup, 'mode' | 'rules'>> = {}) =>
  createGameWith({ mode: 'zen', rules: 'tetrio', queue, board, ...setup });

/** Returns a clear of a T, after `combo` clears in a row and with a chain of `chain` before it. */
function createClear({
  lines = 1,
  spin = 'none' as Spin,
  perfect = false,
  garbageLines = 0,
  combo = 0,
  chain = 0,
}) {
  const before = { combo: combo - 1, backToBackChain: chain };
  return describeClear(tetrioRules, before, { kind: 'T', lines, spin, perfect, garbageLines });
}

/** A well at the left wall, with a block on top so that a tetris is no perfect clear. */
const WELL = `.........L\n${'.LLLLLLLLL\n'.repeat(4)}`;
const TETRIS = 'cw wallLeft hardDrop';

describe('attack', () => {
  test.each([
    [{ lines: 1 }, 0],
    [{ lines: 2 }, 1],
    [{ lines: 3 }, 2],
    [{ lines: 4 }, 4],
    [{ lines: 1, spin: 'mini' }, 0],
    [{ lines: 2, spin: 'mini' }, 1],
    [{ lines: 2, spin: 'full' }, 4],
    [{ lines: 3, spin: 'full' }, 6],
    [{ lines: 0, spin: 'full', chain: 9 }, 0],
    [{ lines: 1, spin: 'mini', chain: 1 }, 1],
    [{ lines: 4, chain: 20 }, 5],
    [{ lines: 4, combo: 2 }, 6],
    [{ lines: 2, spin: 'full', chain: 1, combo: 4 }, 10],
    [{ lines: 1, combo: 1 }, 0],
    [{ lines: 1, combo: 2 }, 1],
    [{ lines: 1, combo: 6 }, 2],
    [{ lines: 1, combo: 16 }, 3],
    [{ lines: 4, garbageLines: 1 }, 5],
    [{ lines: 1, spin: 'mini', garbageLines: 1 }, 1],
    [{ lines: 3, garbageLines: 3 }, 2],
    [{ lines: 2, perfect: true }, 6],
    [{ lines: 1, perfect: true, chain: 1 }, 6],
  ] as const)('%j sends %i', (clear, rows) => {
    expect(getAttack(tetrioRules, createClear(clear))).toBe(rows);
  });

  test.each([
    [{ lines: 1, chain: 4 }, []],
    [{ lines: 1, chain: 5 }, [1, 1, 2]],
    [{ lines: 2, chain: 9 }, [3, 3, 2, 1]],
    [{ lines: 4, perfect: true }, [4, 5]],
  ] as const)('%j travels as the packets %j', (clear, packets) => {
    expect(getAttackPackets(tetrioRules, createClear(clear))).toEqual(packets);
  });

  test('the multiplier applies to the surge, the clear and the perfect clear, but not to the garbage bonus', () => {
    expect(
      getAttackPackets(tetrioRules, createClear({ lines: 4, perfect: true, garbageLines: 1 }), 1.5),
    ).toEqual([7, 7]);
    expect(getAttackPackets(tetrioRules, createClear({ lines: 1, chain: 5 }), 1.5)).toEqual([2, 2, 2]);
  });

  test('a tetris that is also a perfect clear extends the chain by one', () => {
    expect(createClear({ lines: 4, perfect: true, chain: 2 }).backToBackChain).toBe(3);
  });

  test('a tetris through garbage gets the bonus, and counts the garbage that it cleared', () => {
    const game = createGame('I', WELL.replaceAll('.LLLLLLLLL', '.#########'));
    expect(lastLock(play(game, TETRIS)).attack).toBe(5);
    expect(game.tally.garbageCleared).toBe(4);
  });
});

describe('cancelling', () => {
  test.each([
    [{ waitingRows: 10, pieces: 13, sentRows: 10 }, 8, 0],
    [{ waitingRows: 10, pieces: 14, sentRows: 0 }, 4, 0],
    [{ waitingRows: 10, pieces: 5, sentRows: 11 }, 4, 0],
    [{ waitingRows: 1, pieces: 5, sentRows: 0 }, 1, 3],
    [{ waitingRows: 0, pieces: 5, sentRows: 0 }, 0, 4],
  ])('with %j, an attack of 4 cancels %i and sends %i', (context, cancelled, sent) => {
    expect(cancelAttack(tetrioRules, 4, context)).toEqual({ cancelled, sent });
  });

  test('an early tetris cancels eight rows', () => {
    const game = createGame('I', WELL);
    game.apply({ garbage: 9 });
    expect(lastLock(play(game, TETRIS)).sent).toBe(0);
    expect(game.incoming).toBe(1);
  });

  test('garbage travels for 20 frames, and at most 8 rows rise at a lock', () => {
    const game = createGame('OO');
    game.apply({ garbage: 10 });
    game.advanceTo(333);
    play(game, 'wallLeft hardDrop');
    expect(game.grid.garbageRows).toBe(0);
    game.advanceTo(334);
    play(game, 'wallRight hardDrop');
    expect(game.grid.garbageRows).toBe(8);
  });
});

describe('spins and kicks', () => {
  test('an S that cannot move has made a mini spin', () => {
    const game = createGame(
      'S',
      `LLLL..LLLL
       LLL..LLLLL
       LLLLLLLLL.`,
    );
    const { clear } = lastLock(play(game, 'cw left floor cw hardDrop'));
    expect(getClearName(clear)).toBe('S-spin mini double');
    expect(clear.backToBackChain).toBe(1);
  });

  test.each([
    ['tetrio', 6],
    ['modern', 3],
  ])('under %s, a flat I that cannot stand up in place kicks to column %i', (rules, column) => {
    const game = createGame('I', '', { rules });
    play(game, 'softDrop*5');
    game.grid.set(getPieceBottom(game) + 1, 5, 'garbage');
    play(game, 'cw');
    expect(game.piece!.getLocations().map(({ col }) => col)).toEqual(Array(4).fill(column));
  });
});

describe('the top of the field', () => {
  const TOWER = '...LLLL...\n';

  test('a piece appears one row higher than under the modern rules', () => {
    expect(getPieceBottom(createGame('T'))).toBe(
      getPieceBottom(createGame('T', '', { rules: 'modern' })) - 1,
    );
  });

  test('a piece may lock above the field', () => {
    const game = createGame('OI', 'LL........\n'.repeat(20), { mode: 'marathon' });
    play(game, 'wallLeft hardDrop');
    expect(game.isOver).toBe(false);
    expect(game.grid.stackHeight).toBe(22);
  });

  test('a blocked piece rises until it fits after a clear, and otherwise ends the game', () => {
    const playOver = (floor: string) => {
      const game = createGame('IT', floor, { mode: 'marathon' });
      play(game, 'cw wallLeft');
      game.grid.restore(parseRows(TOWER.repeat(23) + floor));
      play(game, 'hardDrop');
      return game;
    };
    expect(getPieceBottom(playOver('.LLLLLLLLL'))).toBe(-4);
    expect(playOver('..LLLLLLLL').ending).toBe('blockOut');
  });
});

describe('timing', () => {
  test('the 15th shift of a piece at rest locks it', () => {
    const game = createGame('TT', '', { mode: 'marathon' });
    play(game, `floor ${'left right '.repeat(7)}`.trim());
    expect(game.tally.pieces).toBe(0);
    play(game, 'left');
    expect(game.tally.pieces).toBe(1);
  });

  test.each([
    ['tetrio', 0],
    ['modern', 1],
  ])('under the %s rules, an O that is turned at rest has locked %i times after 800 ms', (rules, pieces) => {
    const game = createGame('OT', '', { mode: 'marathon', rules });
    play(game, 'floor');
    game.advanceTo(400);
    play(game, 'cw');
    game.advanceTo(800);
    expect(game.tally.pieces).toBe(pieces);
  });

  test.each([
    [30, 834],
    [31, 33],
    [34, 9],
  ])('after %i turns in one row, a piece falls to the next in %i ms', (turns, ms) => {
    const game = createGame('O', '', { mode: 'marathon' });
    for (let turn = 0; turn < turns; turn++) game.apply('cw');
    expect(game.nextDue).toBe(ms);
  });

  test('a lower row takes away the gravity that turns have added', () => {
    const game = createGame('O', '', { mode: 'marathon' });
    play(game, `${'cw '.repeat(34)}softDrop`);
    expect(game.nextDue).toBe(834);
  });

  test('a soft drop of 20 times gravity falls a row a frame', () => {
    const game = createGame('T', '', { mode: 'marathon' });
    game.apply('+softDrop');
    const bottom = getPieceBottom(game);
    game.advanceTo(170);
    expect(getPieceBottom(game) - bottom).toBe(10);
  });

  /** Returns a game that is this far on, with an I that has just appeared over a well. */
  function createLateGame(mode: Setup['mode'], seconds: number) {
    const game = createGame('OI', WELL, { mode });
    game.restore({ ...game.snapshot(), now: seconds * 1e6 });
    game.apply('hold');
    return game;
  }

  test.each([
    ['versus', 180, 4],
    ['versus', 245, 6],
    ['marathon', 245, 4],
  ] as const)('in %s after %i s, a tetris sends %i', (mode, seconds, rows) => {
    expect(lastLock(play(createLateGame(mode, seconds), TETRIS)).attack).toBe(rows);
  });

  test.each([
    ['versus', 120, 1],
    ['versus', 160, 9],
    ['marathon', 160, 1],
  ] as const)('in %s after %i s, a piece falls %i rows in a second', (mode, seconds, rows) => {
    const game = createLateGame(mode, seconds);
    const bottom = getPieceBottom(game);
    game.advanceTo(1000 * (seconds + 1));
    expect(getPieceBottom(game) - bottom).toBe(rows);
  });
});

test('in a match, the packets of one lock all go to the same opponent', () => {
  const setup = { ...createTestMatchSetup({ seats: 3, seed: BAR_FIRST_SEED }), rules: 'tetrio' };
  const match = new Match(setup, getMode(setup));
  match.advanceTo(1500);
  match.games[0].grid.restore(parseRows('.LLLLLLLLL\n'.repeat(4)));
  for (const command of ['cw', 'wallLeft', 'hardDrop'] as const) match.apply({ seat: 0, command });

  expect(match.nextDelivery).toEqual({ seat: 1, command: { garbage: 4 } });
  match.apply(match.nextDelivery!);
  expect(match.nextDelivery).toEqual({ seat: 1, command: { garbage: 5 } });
});
