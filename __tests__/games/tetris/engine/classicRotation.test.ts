// `expectRotation` takes two pictures side by side: before a turn and after it. The small letter is square[1], `#` is a
// block, and `at` is the row and column of the picture's top left cell. Two equal pictures mean that the turn is refused.
import fc from 'fast-check';
import {
  BarShape,
  classicRotation,
  Grid,
  JShape,
  type Location,
  LShape,
  type RotationSystem,
  SquareShape,
  SShape,
  superRotation,
  TShape,
  ZShape,
} from '../../../../src';
import { getSweptPath } from '../../../../src/games/tetris/engine/geometry';
import { createPieceAt, SHAPE_CLASSES } from '../../../../src/games/tetris/engine/shapes';
import { anyBoard, anyPieceType, expectRotation } from '../../../support/boards';

describe('an L', () => {
  test('turns clockwise about its middle square, all the way round', () => {
    expectRotation(`
      .L.      ...
      .l.  ->  LlL
      .LL      L..`);
    expectRotation(`
      ...      LL.
      LlL  ->  .l.
      L..      .L.`);
    expectRotation(`
      LL.      ..L
      .l.  ->  LlL
      .L.      ...`);
    expectRotation(`
      ..L      .L.
      LlL  ->  .l.
      ...      .LL`);
  });

  test('does not turn into a block', () => {
    expectRotation(`
      .L.      .L.
      .l#  ->  .l#
      .LL      .LL`);
  });

  test('does not turn through a block in its path', () => {
    expectRotation(`
      .L#      .L#
      .l.  ->  .l.
      .LL      .LL`);
  });

  test('turns beside a block that it never passes', () => {
    expectRotation(`
      #L.      #..
      .l.  ->  LlL
      .LL      L..`);
  });

  test('does not turn through the left wall, the right wall, the floor or the ceiling', () => {
    expectRotation(
      `
      L.      L.
      l.  ->  l.
      LL      LL`,
      { at: [8, 0] },
    );
    expectRotation(
      `
      LL      LL
      .l  ->  .l
      .L      .L`,
      { at: [8, 8] },
    );
    expectRotation(
      `
      ..L  ->  ..L
      LlL      LlL`,
      { at: [18, 3] },
    );
    expectRotation(
      `
      LlL  ->  LlL
      L..      L..`,
      { at: [0, 3] },
    );
  });
});

describe('a Bar', () => {
  test('turns about its second square', () => {
    expectRotation(`
      ....      .I..
      IiII  ->  .i..
      ....      .I..
      ....      .I..`);
    expectRotation(`
      ..I.      ....
      ..i.  ->  IIiI
      ..I.      ....
      ..I.      ....`);
  });

  test('does not turn into a block', () => {
    expectRotation(`
      ....      ....
      IiII  ->  IiII
      ....      ....
      .#..      .#..`);
  });

  test('does not turn through the far corner of its long end', () => {
    expectRotation(`
      ....      ....
      IiII  ->  IiII
      ....      ....
      ...#      ...#`);
  });

  test('needs two columns on its left, one on its right, two rows below and one above', () => {
    expectRotation(
      `
      .I      .I
      .i  ->  .i
      .I      .I
      .I      .I`,
      { at: [8, 0] },
    );
    expectRotation(
      `
      I      I
      i  ->  i
      I      I
      I      I`,
      { at: [8, 9] },
    );
    expectRotation(
      `
      IiII  ->  IiII
      ....      ....`,
      { at: [18, 3] },
    );
    expectRotation(
      `
      IiII  ->  IiII`,
      { at: [0, 3] },
    );
  });
});

describe.each([
  ['J', '.J. J.. \n .j. JjJ \n JJ. ...', '.J. .J. \n #j. #j. \n JJ. JJ.', '.J# .J# \n .j. .j. \n JJ. JJ.'],
  ['T', '... .T. \n TtT Tt. \n .T. .T.', '.#. .#. \n TtT TtT \n .T. .T.', '... ... \n TtT TtT \n #T. #T.'],
  ['S', '... S.. \n .sS Ss. \n SS. .S.', '#.. #.. \n .sS .sS \n SS. SS.', '... ... \n .sS .sS \n SS# SS#'],
  ['Z', '... .Z. \n Zz. Zz. \n .ZZ Z..', '.#. .#. \n Zz. Zz. \n .ZZ .ZZ', '#.. #.. \n Zz. Zz. \n .ZZ .ZZ'],
] as const)('a %s', (kind, open, destination, path) => {
  test('turns in the open', () => void expectRotation(open));
  test('does not turn into a block', () => void expectRotation(destination));
  test('does not turn through a block in its path', () => void expectRotation(path));

  test.each([
    ['the left wall', 10, 0],
    ['the right wall', 10, 9],
    ['the floor', 19, 4],
    ['the ceiling', 0, 4],
  ])('does not turn with its middle against %s', (_, row, col) => {
    const pieces = ([0, 1, 2, 3] as const).map((facing) => {
      const piece = new SHAPE_CLASSES[kind](row, col, new Grid());
      piece.place({ row, col, facing });
      return piece;
    });
    expect(pieces.filter((piece) => piece.fits()).map((piece) => piece.rotate().turned)).toEqual([false]);
  });
});

test('the Square never turns', () => {
  expectRotation(`
      Oo  ->  Oo
      OO      OO`);
});

test('each shape starts as it is drawn, square by square', () => {
  const offsets = [ZShape, SquareShape, JShape, TShape, SShape, BarShape, LShape].map((Shape) =>
    new Shape(5, 5, new Grid())
      .getLocations()
      .map(({ row, col }) => `${row - 5},${col - 5}`)
      .join(' '),
  );
  expect(offsets).toEqual([
    '0,-1 0,0 1,0 1,1',
    '0,-1 0,0 1,-1 1,0',
    '-1,0 0,0 1,0 1,-1',
    '0,-1 0,0 0,1 1,0',
    '0,1 0,0 1,0 1,-1',
    '0,-1 0,0 0,1 0,2',
    '-1,0 0,0 1,0 1,1',
  ]);
});

test('a piece knows its colour, which the rotation system may change', () => {
  const shapes = [ZShape, SquareShape, JShape, TShape, SShape, BarShape, LShape];
  const getColours = (rotation?: RotationSystem) =>
    shapes.map((Shape) => new Shape(5, 5, new Grid(), rotation).getColor()).join(' ');
  expect(getColours()).toBe('red gray blue yellow green cyan magenta');
  expect(getColours(superRotation)).toBe('red yellow blue purple green cyan orange');
});

test('a square walks its ring clockwise', () => {
  expect(getSweptPath([-1, 0]).join(' ')).toBe('-1,1 0,1');
  expect(getSweptPath([0, 2]).join(' ')).toBe('1,2 2,2 2,1 2,0');
  expect(getSweptPath([0, 0])).toEqual([]);
});

test('Classic has only the clockwise turn', () => {
  const piece = new TShape(5, 5, new Grid());
  expect(piece.rotate('ccw')).toEqual({ turned: false });
  expect(piece.rotate('half')).toEqual({ turned: false });
  expect(piece.rotate()).toEqual({ turned: true, kick: 0 });
});

test('on any board a turn keeps square[1] still, and ends on free cells or moves nothing', () => {
  fc.assert(
    fc.property(anyPieceType, anyBoard, fc.nat(19), fc.nat(9), (kind, board, row, col) => {
      const piece = new SHAPE_CLASSES[kind](row, col, new Grid(board));
      fc.pre(piece.fits());
      const before = piece.getLocations();
      const { turned } = piece.rotate();
      expect(piece.getLocations()[1]).toEqual(before[1]);
      expect(piece.fits()).toBe(true);
      if (!turned) expect(piece.getLocations()).toEqual(before);
    }),
    { numRuns: 300 },
  );
});

describe('rotationPath', () => {
  const formatCells = (cells: Location[]) => cells.map(({ row, col }) => `${row},${col}`).join(' ');

  test('lists each swept cell once, square by square, and moves nothing', () => {
    const piece = new LShape(3, 4, new Grid());
    const before = piece.pose;
    const { cells, blocked } = piece.rotationPath();
    expect(formatCells(cells)).toBe('2,5 3,5 4,3 3,3 4,4');
    expect(blocked).toEqual([]);
    expect(piece.pose).toEqual(before);
  });

  test('names a block that two squares meet once', () => {
    const grid = new Grid();
    grid.set(4, 3, 'garbage');
    expect(new LShape(3, 4, grid).rotationPath().blocked).toEqual([{ row: 4, col: 3 }]);
  });

  test.each([
    ['a wall', new LShape(3, 0, new Grid()), '4,-1 3,-1'],
    ['the ceiling', new BarShape(0, 4, new Grid()), '-1,3 -1,4'],
    ['the floor', new BarShape(18, 4, new Grid()), '20,6 20,5 20,4'],
  ])('names the cells beyond %s', (_, piece, cells) => {
    expect(formatCells(piece.rotationPath().blocked)).toBe(cells);
  });

  test('is empty for the Square, even against a wall', () => {
    expect(new SquareShape(0, 9, new Grid()).rotationPath()).toEqual({ cells: [], blocked: [] });
  });

  test('on any board a turn is refused exactly when its path is blocked, and ends on that path', () => {
    const anyFacing = fc.constantFrom(0, 1, 2, 3);
    fc.assert(
      fc.property(
        anyPieceType,
        anyFacing,
        anyBoard,
        fc.nat(19),
        fc.nat(9),
        (kind, facing, board, row, col) => {
          const piece = createPieceAt({ kind, facing, row, col }, new Grid(board), classicRotation);
          fc.pre(kind !== 'O' && piece.fits());
          const { cells, blocked } = piece.rotationPath();
          expect(piece.rotate().turned).toBe(blocked.length === 0);
          if (blocked.length === 0)
            expect([...cells, { row, col }]).toEqual(expect.arrayContaining(piece.getLocations()));
        },
      ),
      { numRuns: 300 },
    );
  });
});
