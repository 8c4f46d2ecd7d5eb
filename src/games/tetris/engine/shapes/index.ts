import type { PieceType } from '../geometry';
import type { Grid } from '../Grid';
import type { Piece, Pose } from '../Piece';
import { getRotationSystem, type RotationSystem } from '../RotationSystem';
import { type RuleSet, valueForPiece } from '../rules/RuleSet';
import { BarShape } from './BarShape';
import { JShape } from './JShape';
import { LShape } from './LShape';
import { SquareShape } from './SquareShape';
import { SShape } from './SShape';
import { TShape } from './TShape';
import { ZShape } from './ZShape';

type Shape = new (row: number, col: number, grid: Grid, rotation?: RotationSystem) => Piece;

/** The one place that knows all seven classes. */
export const SHAPES: Readonly<Record<PieceType, Shape>> = {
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
  const { row, col } = valueForPiece(rules.spawnLocation, kind);
  return new SHAPES[kind](row, col, grid, getRotationSystem(rules));
}

export function pieceAt(pose: Pose, grid: Grid, rotation: RotationSystem): Piece {
  const piece = new SHAPES[pose.kind](pose.row, pose.col, grid, rotation);
  piece.place(pose);
  return piece;
}
