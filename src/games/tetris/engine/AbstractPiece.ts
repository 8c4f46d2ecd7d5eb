import { checkDirection, checkPieceArguments, checkPose, checkTurn } from './checks';
import {
  type Color,
  type Direction,
  DIRECTION_OFFSETS,
  type Facing,
  getFacingAfter,
  type Location,
  type Offset,
  type PieceType,
  QUARTER_TURNS,
  type RotationDirection,
} from './geometry';
import type { Grid } from './Grid';
import type { Piece, Pose, Rotation } from './Piece';
import { classicRotation, type RotationSystem } from './RotationSystem';
import { Square } from './Square';

/**
 * The letter, colour and drawing of a shape. Each digit in the drawing is the index of a square, and `facing` is the
 * facing that is drawn.
 */
export interface ShapeDefinition {
  readonly kind: PieceType;
  readonly color: Color;
  readonly facing: Facing;
  readonly drawing: readonly string[];
}

/** Returns each square's offset from square[1]. */
function getOffsets(drawing: readonly string[]): Offset[] {
  const cells = ['0', '1', '2', '3'].map((digit): Offset => {
    const row = drawing.findIndex((line) => line.includes(digit));
    return [row, drawing[row].indexOf(digit)];
  });
  return cells.map(([row, col]) => [row - cells[1][0], col - cells[1][1]]);
}

/**
 * The state and behaviour that all seven shapes share. A piece asks its squares whether it can move, and never the
 * grid.
 */
export abstract class AbstractPiece implements Piece {
  readonly kind: PieceType;
  protected readonly color: Color;
  protected readonly square: readonly Square[];
  protected currentFacing: Facing;

  protected constructor(
    { kind, color, facing, drawing }: ShapeDefinition,
    row: number,
    col: number,
    protected readonly grid: Grid,
    protected readonly rotation: RotationSystem = classicRotation,
  ) {
    checkPieceArguments(row, col, grid, rotation);
    this.kind = kind;
    this.color = rotation.colors?.[kind] ?? color;
    this.currentFacing = facing;
    this.square = getOffsets(drawing).map(
      ([rows, cols]) => new Square(row + rows, col + cols, this.grid, rotation.ceiling),
    );
    this.turnSquares(((rotation.spawnFacing ?? facing) - facing + 4) % 4, [0, 0]);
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

  rotate(turnSquares: RotationDirection = 'cw'): Rotation {
    const { pivot, square: squares, rotation } = this;
    checkTurn(turnSquares);
    if (rotation.checksPath && !squares.every((square) => square.canSweepAround(pivot)))
      return { turned: false };
    const shifts = rotation.shifts(this.kind, this.facing, turnSquares);
    const kick = shifts.findIndex((shift) =>
      squares.every((square) =>
        square.canMove(square.getMoveForTurn(pivot, QUARTER_TURNS[turnSquares], shift)),
      ),
    );
    if (kick < 0) return { turned: false };
    this.turnSquares(QUARTER_TURNS[turnSquares], shifts[kick]);
    return { turned: true, kick };
  }

  dropDistance(): number {
    return Math.min(...this.square.map((square) => square.dropDistance()));
  }

  place(pose: Omit<Pose, 'kind'>): void {
    const { row, col, facing } = checkPose(pose);
    this.turnSquares((facing - this.facing + 4) % 4, [row - this.pivot.row, col - this.pivot.col]);
  }

  private get pivot(): Location {
    return this.square[1].location;
  }

  private canShift(offset: Offset): boolean {
    return this.square.every((square) => square.canMove(offset));
  }

  private turnSquares(quarters: number, shift: Offset): void {
    const { pivot } = this;
    for (const square of this.square) square.move(square.getMoveForTurn(pivot, quarters, shift));
    this.currentFacing = getFacingAfter(this.facing, quarters);
  }
}
