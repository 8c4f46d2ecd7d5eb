import { checkDirection, checkPose, checkStart, checkTurn } from './checks';
import {
  type Color,
  type Direction,
  type Facing,
  facingAfter,
  type Location,
  type Offset,
  type PieceType,
  QUARTERS,
  type RotationDirection,
  STEPS,
} from './geometry';
import type { Grid } from './Grid';
import type { Piece, Pose, Rotation } from './Piece';
import { classicRotation, type RotationSystem } from './RotationSystem';
import { Square } from './Square';

/** A shape's letter and colour, and a drawing of it in which each digit is that square. `facing` is the drawing's. */
export interface Outline {
  readonly kind: PieceType;
  readonly color: Color;
  readonly facing: Facing;
  readonly drawing: readonly string[];
}

/** Each square's offset from square[1]. */
function offsetsIn(drawing: readonly string[]): Offset[] {
  const cells = ['0', '1', '2', '3'].map((digit): Offset => {
    const row = drawing.findIndex((line) => line.includes(digit));
    return [row, drawing[row].indexOf(digit)];
  });
  return cells.map(([row, col]) => [row - cells[1][0], col - cells[1][1]]);
}

/** What all seven shapes share. A piece asks its squares, and never the grid. */
export abstract class AbstractPiece implements Piece {
  readonly kind: PieceType;
  protected readonly color: Color;
  protected readonly square: readonly Square[];
  protected currentFacing: Facing;

  protected constructor(
    { kind, color, facing, drawing }: Outline,
    row: number,
    col: number,
    protected readonly grid: Grid,
    protected readonly rotation: RotationSystem = classicRotation,
  ) {
    checkStart(row, col, grid, rotation);
    this.kind = kind;
    this.color = rotation.colors?.[kind] ?? color;
    this.currentFacing = facing;
    this.square = offsetsIn(drawing).map(
      ([rows, cols]) => new Square(row + rows, col + cols, this.grid, rotation.ceiling),
    );
    this.turn(((rotation.spawnFacing ?? facing) - facing + 4) % 4, [0, 0]);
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
    return this.canShift(STEPS[checkDirection(direction)]);
  }

  move(direction: Direction): boolean {
    if (!this.canMove(direction)) return false;
    for (const square of this.square) square.move(STEPS[direction]);
    return true;
  }

  rotate(turn: RotationDirection = 'cw'): Rotation {
    const { pivot, square: squares, rotation } = this;
    checkTurn(turn);
    if (rotation.checksPath && !squares.every((square) => square.canSweep(pivot))) return { turned: false };
    const shifts = rotation.shifts(this.kind, this.facing, turn);
    const kick = shifts.findIndex((shift) =>
      squares.every((square) => square.canMove(square.moveForTurn(pivot, QUARTERS[turn], shift))),
    );
    if (kick < 0) return { turned: false };
    this.turn(QUARTERS[turn], shifts[kick]);
    return { turned: true, kick };
  }

  dropDistance(): number {
    return Math.min(...this.square.map((square) => square.dropDistance()));
  }

  place(pose: Omit<Pose, 'kind'>): void {
    const { row, col, facing } = checkPose(pose);
    this.turn((facing - this.facing + 4) % 4, [row - this.pivot.row, col - this.pivot.col]);
  }

  private get pivot(): Location {
    return this.square[1].location;
  }

  private canShift(offset: Offset): boolean {
    return this.square.every((square) => square.canMove(offset));
  }

  private turn(quarters: number, shift: Offset): void {
    const { pivot } = this;
    for (const square of this.square) square.move(square.moveForTurn(pivot, quarters, shift));
    this.currentFacing = facingAfter(this.facing, quarters);
  }
}
