import { checkDirection, checkPieceArguments, checkPose, checkTurn } from './checks';
import {
  type Color,
  type Direction,
  DIRECTION_OFFSETS,
  type Facing,
  getFacingAfter,
  getQuartersBetween,
  type Location,
  type Offset,
  type PieceType,
  rotateLocation,
  type RotationDirection,
  withoutRepeatedCells,
} from './geometry';
import type { Grid } from './Grid';
import type { Piece, Pose, Rotation } from './Piece';
import { classicRotation, getTurnAttempts, type RotationSystem } from './RotationSystem';
import { type RotationPath, Square, type SquareTurn } from './Square';

/** The letter and colour of a shape, and the facing in which its constructor lists its squares. */
export interface ShapeDefinition {
  readonly kind: PieceType;
  readonly color: Color;
  readonly facing: Facing;
}

/**
 * The state and behaviour that all seven shapes share. A piece asks its squares whether it can move, and never the
 * grid.
 */
export abstract class AbstractPiece implements Piece {
  readonly kind: PieceType;
  protected readonly color: Color;
  protected readonly grid: Grid;
  /** The rules for turning, which are Classic's unless the constructor is given others. */
  protected readonly rotation: RotationSystem;
  /** The four squares, which each shape's constructor creates. The piece turns about square[1]. */
  protected square!: readonly Square[];
  protected currentFacing: Facing;
  /** The facing in which the shape's constructor lists its squares. Classic starts the piece in it. */
  protected readonly listedFacing: Facing;

  protected constructor(
    { kind, color, facing }: ShapeDefinition,
    row: number,
    col: number,
    grid: Grid,
    rotation: RotationSystem = classicRotation,
  ) {
    checkPieceArguments(row, col, grid, rotation);
    this.kind = kind;
    this.color = rotation.colors?.[kind] ?? color;
    this.grid = grid;
    this.rotation = rotation;
    this.currentFacing = rotation.spawnFacing ?? facing;
    this.listedFacing = facing;
  }

  get facing(): Facing {
    return this.currentFacing;
  }

  get pose(): Pose {
    const { row, col } = this.pivot;
    return { kind: this.kind, facing: this.facing, row, col };
  }

  getColor(): Color {
    return this.color;
  }

  getLocations(): Location[] {
    return this.square.map((square) => square.location);
  }

  fits(): boolean {
    return this.canShift([0, 0]);
  }

  canMove(direction: Direction): boolean {
    return this.canShift(DIRECTION_OFFSETS[checkDirection(direction)]);
  }

  move(direction: Direction): boolean {
    if (!this.canMove(direction)) return false;
    for (const square of this.square) square.move(DIRECTION_OFFSETS[direction]);
    return true;
  }

  rotate(direction: RotationDirection = 'cw'): Rotation {
    const { pivot } = this;
    // Classic offers one way to turn. Rules with wall kicks offer several, and the first that fits is taken.
    for (const turn of getTurnAttempts(this.rotation, this.kind, this.facing, checkTurn(direction))) {
      if (this.square.every((square) => square.canRotate(pivot, turn))) {
        this.rotateSquares(turn);
        return { turned: true, kick: turn.kick };
      }
    }
    return { turned: false };
  }

  rotationPath(): RotationPath {
    const paths = this.square.map((square) => square.rotationPath(this.pivot));
    return {
      cells: withoutRepeatedCells(paths.flatMap(({ cells }) => cells)),
      blocked: withoutRepeatedCells(paths.flatMap(({ blocked }) => blocked)),
    };
  }

  dropDistance(): number {
    return Math.min(...this.square.map((square) => square.dropDistance()));
  }

  place(pose: Omit<Pose, 'kind'>): void {
    const { row, col, facing } = checkPose(pose);
    const shift: Offset = [row - this.pivot.row, col - this.pivot.col];
    this.rotateSquares({ quarters: getQuartersBetween(this.facing, facing), shift });
  }

  /** Returns a square for each location. If the rules start pieces in another facing, it turns them to that. */
  protected createSquares(locations: readonly Location[]): Square[] {
    const quarters = getQuartersBetween(this.listedFacing, this.facing);
    return locations.map((location) => {
      const { row, col } = rotateLocation(location, locations[1], quarters);
      return new Square(row, col, this.grid, this.rotation.ceiling);
    });
  }

  private get pivot(): Location {
    return this.square[1].location;
  }

  private canShift(offset: Offset): boolean {
    return this.square.every((square) => square.canMove(offset));
  }

  private rotateSquares(turn: SquareTurn): void {
    const { pivot } = this;
    for (const square of this.square) square.rotate(pivot, turn);
    this.currentFacing = getFacingAfter(this.facing, turn.quarters);
  }
}
