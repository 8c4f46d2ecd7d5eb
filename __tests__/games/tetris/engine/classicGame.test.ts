import { Game, Grid, LShape } from '../../../../src';
import { classicRules } from '../../../../src/games/tetris/engine/rules/classic';
import { getEntryOrLast } from '../../../../src/games/tetris/engine/rules/RuleSet';
import { createGameWith, getPieceBottom, parseRows, play } from '../../../support/boards';

test('a piece appears with square[1] at row 1, column 4, and falls a row every 800 ms', () => {
  const game = createGameWith({ queue: 'T' });
  expect(game.piece!.getLocations()[1]).toEqual({ row: 1, col: 4 });
  game.advanceTo(799);
  expect(getPieceBottom(game)).toBe(2);
  game.advanceTo(800);
  expect(getPieceBottom(game)).toBe(3);
});

test('a piece locks on the tick that finds it unable to fall, and moving does not delay that', () => {
  const game = createGameWith({ queue: 'I' });
  game.advanceTo(19 * 800 - 1);
  play(game, 'left');
  expect(getPieceBottom(game)).toBe(19);
  expect(game.tally.pieces).toBe(0);
  game.advanceTo(19 * 800);
  expect(game.grid.toString()).toBe('..IIII....');
});

test('full rows vanish, and the rows above move down as they are', () => {
  const game = createGameWith({
    queue: 'O',
    level: 3,
    board: `
      #.........
      ###..#####
      ##...#####`,
  });
  play(game, 'hardDrop');
  expect(game.grid.snapshot()).toEqual(
    parseRows(`
      #.........
      ##.OO#####`),
  );
  expect(game.tally).toMatchObject({ lines: 1, score: 300 });
});

test.each([
  [1, 100],
  [2, 300],
  [3, 500],
  [4, 800],
])('%i lines score %i, with nothing for the drop', (lines, score) => {
  const game = createGameWith({ queue: 'I', board: '####.#####\n'.repeat(lines) });
  play(game, 'cw hardDrop');
  expect(game.tally).toMatchObject({ lines, score });
});

test("every tenth line raises the level, which shortens a row's fall by 15%, down to 50 ms", () => {
  const game = createGameWith({ queue: 'III', board: '####.#####\n'.repeat(12) });
  play(game, 'cw hardDrop cw hardDrop');
  expect(game.level).toBe(1);
  play(game, 'cw hardDrop');
  expect(game.level).toBe(2);
  for (let level = 1; level < 30; level++)
    expect(getEntryOrLast(classicRules.rowTimes, level - 1)).toBe(
      1000 * Math.max(50, Math.round(800 * 0.85 ** (level - 1))),
    );
});

test('the game is over when a new piece overlaps the stack', () => {
  const game = createGameWith({ queue: 'O'.repeat(10) });
  play(game, 'hardDrop*8');
  expect(game.isOver).toBe(false);
  expect(play(game, 'hardDrop').at(-1)).toEqual({ type: 'over', ending: 'blockOut' });
  expect(play(game, 'left hardDrop')).toEqual([]);
});

test('the modern actions do nothing', () => {
  const game = createGameWith({ queue: 'T' });
  expect(play(game, 'hold ccw half softDrop floor wallLeft undo')).toEqual([]);
});

test('each shape is chosen at random, about once in seven', () => {
  const kinds = Array.from({ length: 1400 }, (_, seed) => new Game({ seed }).piece!.kind);
  for (const kind of 'IOTSZJL') {
    const count = kinds.filter((chosen) => chosen === kind).length;
    expect(Math.abs(count - 200)).toBeLessThan(50);
  }
});

test('a piece moves left, right and down, but not into a wall or a block', () => {
  const piece = new LShape(17, 0, new Grid(['#.........']));
  expect(piece.move('left')).toBe(false);
  expect(piece.move('down')).toBe(false);
  expect(piece.move('right')).toBe(true);
  expect(piece.move('down')).toBe(true);
  expect(piece.getLocations()[1]).toEqual({ row: 18, col: 1 });
});

test('movePiece and rotatePiece return whether the piece moved', () => {
  const game = createGameWith({ queue: 'T' });
  expect([1, 2, 3, 4].map(() => game.movePiece('left'))).toEqual([true, true, true, false]);
  expect(game.rotatePiece()).toBe(true);
  expect(createGameWith({ queue: 'O' }).rotatePiece()).toBe(false);
});

test('an invalid set-up is refused', () => {
  expect(() => new Game({ level: 0 })).toThrow('from 1 to 20');
  expect(() => new Game({ board: ['###'] })).toThrow('ten cells');
  expect(() => new Grid().set(20, 0, 'garbage')).toThrow('outside the grid');
});
