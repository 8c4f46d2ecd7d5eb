import { Game } from '../../../../src';
import { modernRules } from '../../../../src/games/tetris/engine/rules/modern';
import { getEntryOrLast } from '../../../../src/games/tetris/engine/rules/RuleSet';
import { createGameWith, getPieceBottom, getPieceColumns, play } from '../../../support/boards';

describe('a held direction', () => {
  test('moves at once, again after DAS, and then at every ARR', () => {
    const game = createGameWith({ mode: 'zen', queue: 'O' });
    play(game, '+left');
    const leftmost = [166, 167, 199, 200, 233].map((ms) => (game.advanceTo(ms), getPieceColumns(game)[0]));
    expect(leftmost).toEqual([3, 2, 2, 1, 0]);
    expect(game.nextDue).toBeUndefined();
  });

  test('goes straight to the wall with an ARR of 0', () => {
    const game = createGameWith({ mode: 'zen', queue: 'O' });
    game.apply({ das: 100, arr: 0, softDrop: 20 });
    play(game, '+right');
    game.advanceTo(100);
    expect(getPieceColumns(game)).toEqual([8, 9]);
  });

  test('keeps going through a turn', () => {
    const game = createGameWith({ mode: 'zen', queue: 'T' });
    play(game, '+left');
    game.advanceTo(500);
    play(game, 'cw');
    expect(game.piece!.facing).toBe(1);
    expect(getPieceColumns(game)).toEqual([0, 1]);
  });

  test('gives way to a newer one, and resumes when that is released', () => {
    const game = createGameWith({ mode: 'zen', queue: 'O' });
    play(game, '+left +right');
    game.advanceTo(1000);
    expect(getPieceColumns(game)).toEqual([8, 9]);
    play(game, '-right');
    expect(getPieceColumns(game)).toEqual([7, 8]);
    game.advanceTo(1000 + 7 * 33);
    expect(getPieceColumns(game)).toEqual([0, 1]);
  });

  test('carries its charge to the next piece, and charges during the countdown', () => {
    const game = createGameWith({ mode: 'sprint', queue: 'OO', countdown: 1500 });
    game.apply({ das: 100, arr: 0, softDrop: 20 });
    play(game, '+left');
    game.advanceTo(1500);
    expect(getPieceColumns(game)).toEqual([0, 1]);
    play(game, 'hardDrop');
    expect(getPieceColumns(game)).toEqual([0, 1]);
  });
});

describe('falling', () => {
  test('the gravity table follows the formula, capped at level 20', () => {
    for (let level = 1; level <= 20; level++)
      expect(modernRules.rowTimes[level - 1]).toBe(
        Math.round(1e6 * (0.8 - 0.007 * (level - 1)) ** (level - 1)),
      );
    expect(getEntryOrLast(modernRules.rowTimes, 99)).toBe(modernRules.rowTimes[19]);
  });

  test('a new piece falls one row at once, and at level 20 the rest within a frame', () => {
    const game = createGameWith({ mode: 'marathon', level: 20, queue: 'T' });
    expect(getPieceBottom(game)).toBe(0);
    game.advanceTo(16);
    expect(getPieceBottom(game)).toBe(19);
  });

  test('soft drop moves a row at once and then at 20 times gravity, and does not lock', () => {
    const game = createGameWith({ mode: 'marathon', queue: 'T' });
    play(game, '+softDrop');
    game.advanceTo(100);
    expect(getPieceBottom(game)).toBe(3);
    game.advanceTo(1000);
    expect(getPieceBottom(game)).toBe(19);
    expect(game.tally.pieces).toBe(0);
    expect(game.tally.score).toBe(19);
  });

  test('in Zen nothing falls, and only a hard drop locks', () => {
    const game = createGameWith({ mode: 'zen', queue: 'T' });
    game.advanceTo(60_000);
    expect(getPieceBottom(game)).toBe(0);
    play(game, '+softDrop');
    game.advanceTo(120_000);
    expect(getPieceBottom(game)).toBe(19);
    expect(game.tally.pieces).toBe(0);
  });
});

describe('the lock delay', () => {
  const resting = (queue: string, board?: string) => {
    const game = createGameWith({ mode: 'marathon', queue, board });
    play(game, 'floor');
    return game;
  };
  const wiggle = (game: ReturnType<typeof resting>, times: number) => {
    for (let move = 1; move <= times; move++) {
      game.advanceTo(game.elapsed + 400);
      play(game, move % 2 ? 'left' : 'right');
    }
  };

  test('is 500 ms, and turning an O does not restart it', () => {
    const game = resting('O');
    game.advanceTo(499);
    play(game, 'cw');
    expect(game.tally.pieces).toBe(0);
    game.advanceTo(500);
    expect(game.tally.pieces).toBe(1);
  });

  test('restarts 15 times, and a 16th move locks', () => {
    const game = resting('T');
    wiggle(game, 15);
    expect(game.tally.pieces).toBe(0);
    expect(game.nextDue).toEqual(15 * 400 + 500);
    play(game, 'right');
    expect(game.tally.pieces).toBe(1);
  });

  test('gets its 15 resets back when the piece reaches a new lowest row', () => {
    const game = resting('O', '######....');
    wiggle(game, 12);
    play(game, 'right*2 floor right');
    wiggle(game, 14);
    expect(game.tally.pieces).toBe(0);
  });
});

test('hold works once for each piece, and the incoming piece starts at the top', () => {
  const game = createGameWith({ mode: 'marathon', queue: 'TIO' });
  play(game, 'cw left hold hold');
  expect(game.piece!.kind).toBe('I');
  expect(game.held).toBe('T');
  expect(game.canHold).toBe(false);
  play(game, 'hardDrop hold');
  expect(game.piece!.pose).toEqual({ kind: 'T', facing: 0, row: 0, col: 4 });
  expect(game.held).toBe('O');
});

test('in Zen a piece may be kicked any number of times', () => {
  const game = createGameWith({ mode: 'zen', queue: 'T' });
  play(game, `floor ${'left right '.repeat(10)}cw cw`);
  const kicks = Array.from({ length: 40 }, () => game.rotatePiece('half') && play(game, 'floor'));
  expect(kicks).not.toContain(false);
});

test('a time that is not a number is refused', () => {
  for (const ms of [Infinity, NaN])
    expect(() => createGameWith({ mode: 'zen' }).advanceTo(ms)).toThrow('cannot advance');
});

describe('the DAS cut delay', () => {
  /** Returns a game whose first piece is held against the left wall, 200 ms after the press. */
  function holdAtWall(dcd: number) {
    const game = new Game({ mode: 'zen', queue: ['I', 'T'] });
    game.apply({ das: 100, arr: 0, softDrop: 20, dcd });
    game.apply('+left');
    game.advanceTo(200);
    return game;
  }
  const getLeftColumn = (game: Game) => Math.min(...game.piece!.getLocations().map(({ col }) => col));

  test.each([
    ['hardDrop', 3],
    ['hold', 3],
    ['cw', 2],
  ] as const)('keeps a held direction from repeating after %s', (command, column) => {
    const game = holdAtWall(33.3);
    game.apply(command);
    game.advanceTo(233);
    expect(getLeftColumn(game)).toBe(column);
    game.advanceTo(234);
    expect(getLeftColumn(game)).toBe(0);
  });

  test('of 0 lets the next piece slide at once', () => {
    const game = holdAtWall(0);
    game.apply('hardDrop');
    expect(getLeftColumn(game)).toBe(0);
  });

  test('does not apply before the piece has reached a wall', () => {
    const game = new Game({ mode: 'zen', queue: ['T'] });
    game.apply({ das: 100, arr: 0, softDrop: 20, dcd: 500 });
    game.apply('+left');
    game.apply('cw');
    game.advanceTo(100);
    expect(getLeftColumn(game)).toBe(0);
  });
});
