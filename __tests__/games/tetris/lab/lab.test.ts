import fc from 'fast-check';
import * as library from '../../../../src';
import { withoutRepeatedCells } from '../../../../src/games/tetris/engine/geometry';
import { analyseTurn } from '../../../../src/games/tetris/lab/analyseTurn';
import { LAB_EXAMPLES } from '../../../../src/games/tetris/lab/examples';
import { createLabPiece } from '../../../../src/games/tetris/lab/LabPosition';
import { RotationLab } from '../../../../src/games/tetris/lab/RotationLab';
import { writeJestTest } from '../../../../src/games/tetris/lab/writeJestTest';
import { anyBoard, anyPieceType } from '../../../support/boards';

const anyPosition = fc
  .record({
    board: anyBoard,
    pose: fc.record({
      kind: anyPieceType,
      facing: fc.constantFrom(0, 1, 2, 3),
      row: fc.nat(19),
      col: fc.nat(9),
    }),
  })
  .filter((position) => createLabPiece(position).fits());

test('each example shows what its title says', () => {
  expect(
    Object.fromEntries(LAB_EXAMPLES.map((example) => [example.title, analyseTurn(example).outcome])),
  ).toEqual({
    'a free turn': 'turns',
    'a blocked destination': 'destinationBlocked',
    'a blocked path': 'pathBlocked',
    'a wall': 'destinationBlocked',
    'the Square': 'neverTurns',
  });
});

test('in any position the paths that the lab lists are those of the piece', () => {
  fc.assert(
    fc.property(anyPosition, (position) => {
      const { paths } = analyseTurn(position);
      const { cells, blocked } = createLabPiece(position).rotationPath();
      expect(withoutRepeatedCells(paths.flatMap((path) => path.cells))).toEqual(cells);
      expect(withoutRepeatedCells(paths.flatMap((path) => path.blocked))).toEqual(blocked);
    }),
  );
});

test('in any position the written test passes, and fits 80 columns', () => {
  fc.assert(
    fc.property(anyPosition, (position) => {
      const lines = writeJestTest(position)!;
      const code = lines.join('\n').replace(/^import (.*) from .*/, 'const $1 = library;');
      const runTest = jest.fn((_, body) => body());
      new Function('library', 'test', 'expect', code)(library, runTest, expect);
      expect(runTest).toHaveBeenCalledTimes(1);
      expect(lines.filter((line) => line.length > 80)).toEqual([]);
    }),
  );
});

test('no sequence of moves, turns and shapes takes the piece out of the grid', () => {
  const anyStep = fc.constantFrom<(lab: RotationLab) => unknown>(
    (lab) => lab.move([0, -9]),
    (lab) => lab.move([0, 9]),
    (lab) => lab.move([-19, 0]),
    (lab) => lab.move([19, 0]),
    (lab) => lab.turn(),
    (lab) => lab.forceTurn(),
    (lab) => lab.stepShape(1),
    (lab) => lab.stepShape(-1),
  );
  fc.assert(
    fc.property(fc.array(anyStep, { maxLength: 20 }), (steps) => {
      const lab = new RotationLab();
      for (const step of steps) {
        step(lab);
        expect(createLabPiece({ board: [], pose: lab.pose }).fits()).toBe(true);
      }
    }),
  );
});
