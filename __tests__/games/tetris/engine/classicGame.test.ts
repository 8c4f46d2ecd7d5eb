import { Game, Grid } from '../../../../src';
import { classicRules } from '../../../../src/games/tetris/engine/rules/classic';
import { getEntryOrLast } from '../../../../src/games/tetris/engine/rules/RuleSet';
import { bottomOf, gameWith, play, rowsOf } from '../../../support/boards';

test('a piece appears with square[1] at row 1, column 4, and falls a row every 800 ms', () => {
  const game = gameWith({ queue: 'T' });
  expect(game.piece!.getLocations()[1]).toEqual({ row: 1, col: 4 });
  game.advanceTo(799);
  expect(bottomOf(game)).toBe(2);
  game.advanceTo(800);
  expect(bottomOf(game)).toBe(3);
});

test('it locks on the tick that finds it unable to fall, and moving does not put that off', () => {
  const game = gameWith({ queue: 'I' });
  game.advanceTo(19 * 800 - 1);
  play(game, 'left');
  expect([bottomOf(game), game.tally.pieces]).toEqual([19, 0]);
  game.advanceTo(19 * 800);
  expect(game.grid.toString()).toBe('..IIII....');
});

test('full rows vanish, and the rows above move down as they are', () => {
  const game = gameWith({
    queue: 'O',
    level: 3,
    board: `
      #.........
      ###..#####
      ##...#####`,
  });
  play(game, 'hardDrop');
  expect(game.grid.snapshot()).toEqual(
    rowsOf(`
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
  const game = gameWith({ queue: 'I', board: '####.#####\n'.repeat(lines) });
  play(game, 'cw hardDrop');
  expect(game.tally).toMatchObject({ lines, score });
});

test('every tenth line is a level, which takes 15% off the time a row, down to 50 ms', () => {
  const game = gameWith({ queue: 'III', board: '####.#####\n'.repeat(12) });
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
  const game = gameWith({ queue: 'O'.repeat(10) });
  play(game, 'hardDrop*8');
  expect(game.isOver).toBe(false);
  expect(play(game, 'hardDrop').at(-1)).toEqual({ type: 'over', ending: 'blockOut' });
  expect(play(game, 'left hardDrop')).toEqual([]);
});

test('the modern actions do nothing', () => {
  const game = gameWith({ queue: 'T' });
  expect(play(game, 'hold ccw half softDrop floor wallLeft undo')).toEqual([]);
});

test('movePiece and rotatePiece say whether the piece obeyed', () => {
  const game = gameWith({ queue: 'T' });
  expect([1, 2, 3, 4].map(() => game.movePiece('left'))).toEqual([true, true, true, false]);
  expect([game.rotatePiece(), gameWith({ queue: 'O' }).rotatePiece()]).toEqual([true, false]);
});

test('a set-up that makes no sense is refused', () => {
  expect(() => new Game({ level: 0 })).toThrow('from 1 to 20');
  expect(() => new Game({ board: ['###'] })).toThrow('ten cells');
  expect(() => new Grid().set(20, 0, 'garbage')).toThrow('outside the grid');
});
