import type { Location } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import type { Pose } from '../engine/Piece';
import { SHAPE_CLASSES } from '../engine/shapes';
import { analyseTurn, type TurnOutcome } from './analyseTurn';
import { createLabPiece, type LabPosition, SHAPE_NAMES } from './LabPosition';

const TEST_TITLES: Readonly<Record<Exclude<TurnOutcome, 'overlaps'>, string>> = {
  turns: 'turns when every path is free',
  destinationBlocked: 'does not turn when a destination is blocked',
  pathBlocked: 'does not turn when only a path is blocked',
  neverTurns: 'never turns',
};

/**
 * Returns the lines of a jest test that expects a position's turn to go as it does now, or undefined if the piece
 * overlaps a block. The test belongs in a file directly under `__tests__/`.
 */
export function writeJestTest(position: LabPosition): string[] | undefined {
  const { outcome, blockers } = analyseTurn(position);
  if (outcome === 'overlaps') return undefined;
  const shape = SHAPE_NAMES[position.pose.kind];
  const piece = createLabPiece(position);
  const { turned } = piece.rotate();
  const body = [
    ...writeGrid(position.board),
    ...writePiece(position.pose),
    ...writeCellsAssertion('piece.rotationPath().blocked', blockers),
    `expect(piece.rotate().turned).toBe(${turned});`,
    ...writeCellsAssertion('piece.getLocations()', piece.getLocations()),
  ];
  return [
    `import { Grid, ${shape} } from '../src';`,
    '',
    `test('${shape} ${TEST_TITLES[outcome]}', () => {`,
    ...body.map((line) => `  ${line}`),
    '});',
  ];
}

/** Returns the code that creates the grid, block by block or from a picture, whichever is shorter. */
function writeGrid(board: readonly string[]): string[] {
  const topRow = Grid.HEIGHT - board.length;
  const blocks = board.flatMap((line, index) =>
    [...line].flatMap((mark, col) =>
      mark === '.' ? [] : [`grid.set(${topRow + index}, ${col}, 'garbage');`],
    ),
  );
  if (blocks.length <= board.length + 1) return ['const grid = new Grid();', ...blocks];
  return ['const grid = new Grid([', ...board.map((line) => `  '${line}',`), ']);'];
}

function writePiece({ kind, facing, row, col }: Pose): string[] {
  const creation = `const piece = new ${SHAPE_NAMES[kind]}(${row}, ${col}, grid);`;
  const isAsConstructed = new SHAPE_CLASSES[kind](row, col, new Grid()).facing === facing;
  return isAsConstructed
    ? [creation]
    : [creation, `piece.place({ row: ${row}, col: ${col}, facing: ${facing} });`];
}

function writeCellsAssertion(actual: string, cells: readonly Location[]): string[] {
  const literals = cells.map(({ row, col }) => `{ row: ${row}, col: ${col} }`);
  if (literals.length <= 1) return [`expect(${actual}).toEqual([${literals.join('')}]);`];
  return [`expect(${actual}).toEqual([`, ...literals.map((literal) => `  ${literal},`), ']);'];
}
