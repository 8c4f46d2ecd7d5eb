import {
  getFacingAfter,
  PIECE_TYPES,
  type PieceType,
  QUARTER_TURNS,
  type RotationDirection,
} from '../engine/geometry';
import { Grid } from '../engine/Grid';
import { getRotationSystem, superRotation } from '../engine/RotationSystem';
import { cacheByRuleSet, type RuleSet } from '../engine/rules/RuleSet';
import { isFullSpinKick } from '../engine/rules/spins';
import { createPieceAt, spawnPiece } from '../engine/shapes';
import type { Bitboard } from './Bitboard';
import { REACHABLE_HEIGHTS } from './CollisionMap';
import { getShapeId, PIECE_SHAPES, type PieceShape, type Point } from './PieceShape';
import {
  getShape,
  getX,
  getY,
  overlapsStack,
  type PackedPlacement,
  packPlacement,
  packPose,
} from './placement';

/** The distance that one kick moves the bottom left corner of a piece. */
export interface Kick extends Point {
  readonly isFullSpinKick: boolean;
}

/** One rotation of a shape: its direction, the resulting shape, and the kicks in the order in which they are tried. */
export interface RotationKicks {
  readonly direction: RotationDirection;
  readonly to: PieceShape;
  readonly kicks: readonly Kick[];
}

/** A rule set's rotations and spawn positions, in the move generator's coordinates. */
export interface MoveTables {
  /** The rotations of each shape, indexed by shape id. */
  readonly rotations: readonly (readonly RotationKicks[])[];
  /** The spawn position of each piece, in the order of `PIECE_TYPES`. */
  readonly spawns: readonly PackedPlacement[];
}

const ROTATION_DIRECTIONS: readonly RotationDirection[] = ['cw', 'ccw', 'half'];

/** Returns the tables for a rule set. They are built once for each rule set. */
export const getMoveTables = cacheByRuleSet((rules): MoveTables => ({
  rotations: PIECE_SHAPES.map((shape) => createRotations(rules, shape)),
  spawns: PIECE_TYPES.map((kind) => packPose(spawnPiece(rules, kind, new Grid()).pose)),
}));

/**
 * Returns where a new piece is when the player gets control of it, or undefined if the stack blocks the spawn.
 * `isAfterClear` says whether the last lock cleared a line, after which some rules lift a blocked piece until it fits.
 */
export function findSpawn(
  rules: RuleSet,
  board: Bitboard,
  kind: PieceType,
  isAfterClear: boolean = false,
): PackedPlacement | undefined {
  let spawn = getMoveTables(rules).spawns[PIECE_TYPES.indexOf(kind)];
  while (overlapsStack(board, spawn)) {
    spawn = moveUp(spawn, 1);
    if (!(rules.hasClutch && isAfterClear && (1 << getY(spawn)) & REACHABLE_HEIGHTS)) return undefined;
  }
  const fallen = moveUp(spawn, -1);
  return rules.fallsOnSpawn && !overlapsStack(board, fallen) ? fallen : spawn;
}

function moveUp(placement: PackedPlacement, rows: number): PackedPlacement {
  return packPlacement(getShape(placement).id, getX(placement), getY(placement) + rows);
}

function createRotations(rules: RuleSet, { kind, facing, pivot }: PieceShape): RotationKicks[] {
  if (!canRotate(kind)) return [];
  return ROTATION_DIRECTIONS.filter((direction) => rules.actions.includes(direction)).map((direction) => {
    const to = PIECE_SHAPES[getShapeId(kind, getFacingAfter(facing, QUARTER_TURNS[direction]))];
    const kicks = getRotationSystem(rules)
      .shifts(kind, facing, direction)
      .map(([rows, cols], kickIndex) => ({
        x: pivot.x + cols - to.pivot.x,
        y: pivot.y - rows - to.pivot.y,
        isFullSpinKick: isFullSpinKick(rules.spins, facing, to.facing, kickIndex),
      }));
    return { direction, to, kicks };
  });
}

/** Returns whether a piece rotates on an empty grid. A shape class may refuse under any rules, as the square does. */
function canRotate(kind: PieceType): boolean {
  return createPieceAt({ kind, facing: 0, row: 0, col: Grid.WIDTH / 2 }, new Grid(), superRotation).rotate()
    .turned;
}
