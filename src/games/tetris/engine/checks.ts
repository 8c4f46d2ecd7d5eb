// Checks the arguments of pieces and grids, because a caller of the library may not have had the compiler's help.

import * as v from 'valibot';
import { choiceSchema, validateArgument } from '../../../core/schemas';
import {
  type Direction,
  DIRECTION_OFFSETS,
  type Facing,
  PIECE_TYPES,
  QUARTER_TURNS,
  type RotationDirection,
} from './geometry';

const integer = v.custom<number>(Number.isInteger, 'a whole number');
const hasMethod = (name: string, expected: string): v.GenericSchema<unknown> =>
  v.custom((value) => typeof value === 'object' && value !== null && name in value, expected);

const startSchema = v.object({
  row: integer,
  col: integer,
  grid: hasMethod('isFree', 'a Grid'),
  rotation: hasMethod('shifts', 'a rotation system, such as superRotation'),
});
const poseSchema = v.object({
  row: integer,
  col: integer,
  facing: v.custom<Facing>(Number.isInteger, '0, 1, 2 or 3'),
});
const CELLS: readonly unknown[] = [...PIECE_TYPES, 'garbage', undefined, null, ...'#.XGx'];

export const pieceTypeSchema = choiceSchema(PIECE_TYPES);

/** Returns the schema of a board's rows. `cells` matches a valid row. */
export function createBoardSchema(cells: RegExp = /^[.#IOTSZJL]{10}$/): v.GenericSchema<string[]> {
  const row = v.pipe(
    v.string(),
    v.regex(cells, "ten cells: . for empty, # for garbage, or a piece's letter"),
  );
  return v.pipe(
    v.array(row),
    v.check((rows) => rows.length <= 40, 'at most 40 rows'),
  );
}

const anyBoardSchema = createBoardSchema(/^.{10}$/);

export function checkPicture(picture: readonly string[]): string[] {
  return validateArgument(anyBoardSchema, picture, 'picture');
}

export function checkCell(cell: unknown): void {
  if (!CELLS.includes(cell)) validateArgument(choiceSchema([...PIECE_TYPES, 'garbage']), cell, 'cell');
}

export function checkPieceArguments(row: number, col: number, grid: unknown, rotation: unknown): void {
  validateArgument(startSchema, { row, col, grid, rotation }, 'piece');
}

export function checkPose(value: unknown): { row: number; col: number; facing: Facing } {
  return validateArgument(poseSchema, value, 'pose');
}

// These two checks run for every key, so they use a schema only to word the error.

export function checkDirection(direction: Direction): Direction {
  return Object.hasOwn(DIRECTION_OFFSETS, direction)
    ? direction
    : validateArgument(choiceSchema(['left', 'right', 'down']), direction, 'direction');
}

export function checkTurn(turn: RotationDirection): RotationDirection {
  return Object.hasOwn(QUARTER_TURNS, turn)
    ? turn
    : validateArgument(choiceSchema(['cw', 'ccw', 'half']), turn, 'turn');
}
