import fc from 'fast-check';
import { Grid, superRotation } from '../../../../../src';
import { modernRules } from '../../../../../src/games/tetris/engine/rules/modern';
import { spawnPiece } from '../../../../../src/games/tetris/engine/shapes';
import { anyPieceType, expectRotation } from '../../../../support/boards';

const rotation = superRotation;

test('only the destination must be free', () => {
  expectRotation(
    `
    #T#      #T#
    TtT  ->  .tT
    #.#      #T#`,
    { rotation },
  );
});

test('a T against the wall kicks off it', () => {
  const result = expectRotation(
    `
    T..      ...
    tT.  ->  TtT
    T..      .T.`,
    { rotation, at: [8, 0] },
  );
  expect(result).toEqual({ turned: true, kick: 1 });
});

test('a T takes the last kick into a triple slot', () => {
  const result = expectRotation(
    `
    ##T.      ##..
    #TtT      #...
    #.##  ->  #T##
    #..#      #tT#
    #.##      #T##`,
    { rotation },
  );
  expect(result).toEqual({ turned: true, kick: 4 });
});

test('an I turns about the centre of its box', () => {
  expectRotation(
    `
    ....      ..I.
    IiII  ->  ..i.
    ....      ..I.
    ....      ..I.`,
    { rotation },
  );
});

test('an I on the floor kicks up', () => {
  expectRotation(
    `
    ....      ...I
    ....      ...i
    ....  ->  ...I
    IiII      ...I`,
    { rotation, at: [16, 3] },
  );
});

test('a half turn on the floor kicks up one', () => {
  expectRotation(
    `
    .T.      TtT
    TtT  ->  .T.`,
    { rotation, at: [18, 3], turn: 'half' },
  );
});

test('with no room, nothing changes', () => {
  expectRotation(
    `
    ####      ####
    ####      ####
    IiII  ->  IiII`,
    { rotation, at: [17, 3], turn: 'ccw' },
  );
});

test('pieces appear flat in the two rows above the field', () => {
  const pictures = (['I', 'O', 'T', 'J', 'L', 'S', 'Z'] as const).map((kind) => {
    const grid = new Grid();
    for (const { row, col } of spawnPiece(modernRules, kind, grid).getLocations()) grid.set(row, col, kind);
    return `${grid.line(-2)} ${grid.line(-1)}`;
  });
  expect(pictures).toEqual([
    '.......... ...IIII...',
    '....OO.... ....OO....',
    '....T..... ...TTT....',
    '...J...... ...JJJ....',
    '.....L.... ...LLL....',
    '....SS.... ...SS.....',
    '...ZZ..... ....ZZ....',
  ]);
});

test('in the open, turns that add up to a full circle change nothing', () => {
  fc.assert(
    fc.property(anyPieceType, fc.array(fc.constantFrom('cw', 'ccw', 'half')), (kind, turns) => {
      const piece = spawnPiece(modernRules, kind, new Grid());
      const before = piece.getLocations();
      for (const turn of turns) piece.rotate(turn);
      while (piece.facing !== 0) piece.rotate();
      expect(piece.getLocations()).toEqual(before);
    }),
  );
});
