import type { PieceType } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import type { Piece, Pose } from '../engine/Piece';
import { classicRotation } from '../engine/RotationSystem';
import { createPieceAt } from '../engine/shapes';

/** A piece among blocks. The piece is always inside the grid, but it may overlap a block. */
export interface LabPosition {
  /** The blocks, in the format of `Grid.snapshot`. */
  readonly board: readonly string[];
  readonly pose: Pose;
}

/** The name of each shape's class. The bundle shortens the names of classes, so they cannot be read from those. */
export const SHAPE_NAMES: Readonly<Record<PieceType, string>> = {
  I: 'BarShape',
  O: 'SquareShape',
  T: 'TShape',
  S: 'SShape',
  Z: 'ZShape',
  J: 'JShape',
  L: 'LShape',
};

/** Creates the position's piece under Classic's rules, on a grid of its own. */
export function createLabPiece({ board, pose }: LabPosition): Piece {
  return createPieceAt(pose, new Grid(board), classicRotation);
}
