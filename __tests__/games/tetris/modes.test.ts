import fc from 'fast-check';
import { Game } from '../../../src';
import { isBetterMeasure } from '../../../src/core/Rank';
import { Game as Engine } from '../../../src/games/tetris/engine/Game';
import { getGameResult } from '../../../src/games/tetris/engine/result';
import { createSetup, getMode, PRACTICE_MODE } from '../../../src/games/tetris/modes';
import {
  anyBoard,
  anyCommand,
  anyLog,
  createGameWith,
  getPieceBottom,
  getPieceColumns,
  lastLock,
  play,
} from '../../support/boards';

const WELL = '##..######\n'.repeat(4);

function makeTetris(game: Game) {
  game.grid.restore([...Array(4).fill('#########.'), '.#########']);
  play(game, 'cw wallRight hardDrop');
}

test.each([20, 40, 100])('a Sprint of %i lines ends there', (lines) => {
  const game = createGameWith({ mode: 'sprint', lines, queue: 'I'.repeat(25) });
  while (!game.isOver) makeTetris(game);
  expect(game.ending).toBe('goal');
  expect(game.tally.lines).toBe(lines);
});

describe('Master', () => {
  test('a piece is on the stack the moment it appears, and after any command', () => {
    fc.assert(
      fc.property(fc.nat(), anyBoard, anyLog(anyCommand), (seed, board, log) => {
        const game = new Game({ mode: 'master', seed, board });
        for (const [time, command] of log) {
          expect(game.piece?.dropDistance() ?? 0).toBe(0);
          game.advanceTo(time);
          game.apply(command);
        }
      }),
    );
  });

  test('a slide falls into the first gap', () => {
    const game = createGameWith({ mode: 'master', queue: 'O', board: WELL });
    play(game, 'wallLeft');
    expect(getPieceColumns(game)).toEqual([2, 3]);
    expect(getPieceBottom(game)).toBe(19);
  });

  test.each([
    [1, 500],
    [2, 475],
    [15, 150],
  ])('at level %i a piece locks after %i ms', (level, delay) => {
    expect(createGameWith({ mode: 'master', level }).nextDue).toBe(delay);
  });

  test('lines rank first, up to the goal, and then time', () => {
    const measure = (lines: number, timeMs: number) =>
      getMode({ mode: 'master' }).ranking({ ...getGameResult(new Game()), lines, timeMs }).measure!;
    expect(isBetterMeasure(measure(90, 9000), measure(89, 1000))).toBe(true);
    expect(isBetterMeasure(measure(150, 1000), measure(153, 1001))).toBe(true);
    expect(isBetterMeasure(measure(90, 1001), measure(90, 1000))).toBe(false);
  });
});

describe('Survival', () => {
  test('a row is due after 4 s, and each wait is 2% shorter, down to 500 ms', () => {
    const { due } = getMode({ mode: 'survival' }).timer!;
    expect([0, 1, 2].map(due)).toEqual([4000, 7920, 11_762]);
    expect(due(102) - due(101)).toBeGreaterThan(500);
    expect([103, 500].map((row) => due(row) - due(row - 1))).toEqual([500, 500]);
  });

  test('due rows rise at the next lock, even one that clears, and no attack cancels them', () => {
    const game = createGameWith({
      mode: 'survival',
      queue: 'I',
      board: '#########.\n'.repeat(4) + '.#########',
    });
    game.advanceTo(7920);
    expect(game.incoming).toBe(2);
    expect(game.grid.stackHeight).toBe(5);
    play(game, 'cw wallRight hardDrop');
    expect(game.incoming).toBe(0);
    expect(game.grid.stackHeight).toBe(3);
  });

  test('to last longer is better', () => {
    const measure = (timeMs: number) =>
      getMode({ mode: 'survival' }).ranking({ ...getGameResult(new Game()), timeMs }).measure!;
    expect(isBetterMeasure(measure(9000), measure(8000))).toBe(true);
  });
});

test('Combo has a well four wide, whose walls refill, and ends when the combo breaks', () => {
  const game = createGameWith({ mode: 'combo', queue: 'IIO' });
  expect(game.grid.snapshot()).toEqual([...Array(19).fill('###....###'), '######.###']);
  play(game, 'hardDrop*2');
  expect(game.grid.snapshot()).toEqual([...Array(19).fill('###....###'), '######.###']);
  expect(game.isOver).toBe(false);
  play(game, 'hardDrop');
  expect(getGameResult(game)).toMatchObject({ ending: 'failed', combo: 1, toppedOut: false });
});

test('a finite queue ends with the held piece, and then the game has failed', () => {
  const game = new Engine(
    { ...createSetup(PRACTICE_MODE, 1), queue: ['T', 'O'] },
    { ...PRACTICE_MODE, isQueueFinite: true },
  );
  expect(lastLock(play(game, 'hold hardDrop')).kind).toBe('O');
  expect(game.canHold).toBe(false);
  expect(lastLock(play(game, 'hardDrop')).kind).toBe('T');
  expect(game.ending).toBe('failed');
});

test('the back-to-back count grows with the chain, and a plain clear ends it', () => {
  const game = createGameWith({ mode: 'versus', queue: 'IIII' });
  for (let count = 0; count < 3; count++) makeTetris(game);
  expect(game.tally.backToBacks).toBe(2);
  game.grid.restore(['###....###', '.#########']);
  play(game, 'hardDrop');
  expect(game.tally.backToBacks).toBe(0);
});

describe('rules version 2', () => {
  const atLevel20 = (version: number) => {
    const game = new Game(
      { mode: 'marathon', level: 20, queue: ['O'], board: WELL.trim().split('\n') },
      version,
    );
    game.advanceTo(20);
    return game;
  };

  test.each(['wallLeft', '+left'])(
    '%s falls into a well at level 20, where version 1 flew over it',
    (key) => {
      const columns = [1, 2].map((version) => {
        const game = atLevel20(version);
        game.apply({ das: 0, arr: 0, softDrop: 20 });
        play(game, key);
        return getPieceColumns(game);
      });
      expect(columns).toEqual([
        [0, 1],
        [2, 3],
      ]);
    },
  );

  test('under slow gravity a slide still reaches the wall', () => {
    const game = createGameWith({ mode: 'marathon', queue: 'O', board: WELL });
    play(game, 'floor wallLeft');
    expect(getPieceColumns(game)).toEqual([0, 1]);
  });

  test('at most 8 rows rise on a lock, and the rest of an attack keeps its hole', () => {
    const [before, game] = [1, 2].map((version) => {
      const one = new Game({ mode: 'versus', queue: ['O', 'O'] }, version);
      one.apply({ garbage: 11 });
      one.advanceTo(500);
      play(one, 'wallLeft hardDrop');
      return one;
    });
    expect(before.grid.garbageRows).toBe(11);
    expect(game.grid.garbageRows).toBe(8);
    expect(game.incoming).toBe(3);
    play(game, 'hardDrop');
    expect(new Set(game.grid.snapshot().slice(-11)).size).toBe(1);
    expect(game.incoming).toBe(0);
  });
});

test('the library’s modes keep the properties that they were released with', () => {
  const modes = (['marathon', 'sprint', 'ultra', 'dig', 'zen'] as const).map(
    (mode) => new Game({ mode }).mode,
  );
  expect(modes).toMatchObject([
    { rules: { name: 'modern' }, levelsUp: true, lines: 150 },
    { lines: 40, hasSplits: true },
    { timeLimit: 120_000 },
    { digs: true },
    { isZen: true },
  ]);
});
