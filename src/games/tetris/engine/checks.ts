// What the pieces and the grid take from a caller, who may not have had the compiler's help.

import * as v from 'valibot';
import { checked, oneOf } from '../../../core/schemas';
import {
  type Direction,
  type Facing,
  PIECE_TYPES,
  QUARTERS,
  type RotationDirection,
  STEPS,
} from './geometry';

const integer = v.custom<number>(Number.isInteger, 'a whole number');
const hasMethod = (name: string, wanted: string): v.GenericSchema<unknown> =>
  v.custom((value) => typeof value === 'object' && value !== null && name in value, wanted);

const start = v.object({
  row: integer,
  col: integer,
  grid: hasMethod('isFree', 'a Grid'),
  rotation: hasMethod('shifts', 'a rotation system, such as superRotation'),
});
const pose = v.object({
  row: integer,
  col: integer,
  facing: v.custom<Facing>(Number.isInteger, '0, 1, 2 or 3'),
});
const CELLS: readonly unknown[] = [...PIECE_TYPES, 'garbage', undefined, null, ...'#.XGx'];

export const kindSchema = oneOf(PIECE_TYPES);

/** `cells` are the marks that a row may have. */
export function pictureSchema(cells: RegExp = /^[.#IOTSZJL]{10}$/): v.GenericSchema<string[]> {
  const row = v.pipe(
    v.string(),
    v.regex(cells, "ten cells: . for empty, # for garbage, or a piece's letter"),
  );
  return v.pipe(
    v.array(row),
    v.check((rows) => rows.length <= 40, 'at most 40 rows'),
  );
}

const anyPicture = pictureSchema(/^.{10}$/);

export function checkPicture(picture: readonly string[]): string[] {
  return checked(anyPicture, picture, 'picture');
}

export function checkCell(cell: unknown): void {
  if (!CELLS.includes(cell)) checked(oneOf([...PIECE_TYPES, 'garbage']), cell, 'cell');
}

export function checkStart(row: number, col: number, grid: unknown, rotation: unknown): void {
  checked(start, { row, col, grid, rotation }, 'piece');
}

export function checkPose(given: unknown): { row: number; col: number; facing: Facing } {
  return checked(pose, given, 'pose');
}

// These two are on the path of every key, so the schema is only for the message.

export function checkDirection(direction: Direction): Direction {
  return Object.hasOwn(STEPS, direction)
    ? direction
    : checked(oneOf(['left', 'right', 'down']), direction, 'direction');
}

export function checkTurn(turn: RotationDirection): RotationDirection {
  return Object.hasOwn(QUARTERS, turn) ? turn : checked(oneOf(['cw', 'ccw', 'half']), turn, 'turn');
}
