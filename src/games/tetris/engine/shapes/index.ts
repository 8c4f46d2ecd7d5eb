import type { PieceType } from '../geometry';
import type { Grid } from '../Grid';
import type { Piece, Pose } from '../Piece';
import { getRotationSystem, type RotationSystem } from '../RotationSystem';
import { getValueForPiece, type RuleSet } from '../rules/RuleSet';
import { BarShape } from './BarShape';
import { JShape } from './JShape';
import { LShape } from './LShape';
import { SquareShape } from './SquareShape';
import { SShape } from './SShape';
import { TShape } from './TShape';
import { ZShape } from './ZShape';

type ShapeClass = new (row: number, col: number, grid: Grid, rotation?: RotationSystem) => Piece;

/** The class of each piece type. This is the only place that knows all seven classes. */
export const SHAPE_CLASSES: Readonly<Record<PieceType, ShapeClass>> = {
  I: BarShape,
  O: SquareShape,
  T: TShape,
  S: SShape,
  Z: ZShape,
  J: JShape,
  L: LShape,
};

/** Creates a piece where the rule set spawns it. The stack may be in its way. */
export function spawnPiece(rules: RuleSet, kind: PieceType, grid: Grid): Piece {
  const { row, col } = getValueForPiece(rules.spawnLocation, kind);
  return new SHAPE_CLASSES[kind](row, col, grid, getRotationSystem(rules));
}

/**
 * Returns a new piece as a player first controls it, or undefined if the stack blocks it. `isAfterClear` says whether
 * the last lock cleared a line.
 */
export function enterPiece(
  rules: RuleSet,
  kind: PieceType,
  grid: Grid,
  isAfterClear: boolean,
): Piece | undefined {
  const piece = spawnPiece(rules, kind, grid);
  if (rules.hasClutch && isAfterClear) {
    while (!piece.fits() && piece.pose.row > rules.rotation.ceiling)
      piece.place({ ...piece.pose, row: piece.pose.row - 1 });
  }
  if (!piece.fits()) return undefined;
  if (rules.fallsOnSpawn) piece.move('down');
  return piece;
}

export function createPieceAt(pose: Pose, grid: Grid, rotation: RotationSystem): Piece {
  const piece = new SHAPE_CLASSES[pose.kind](pose.row, pose.col, grid, rotation);
  piece.place(pose);
  return piece;
}
