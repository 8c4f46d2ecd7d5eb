import { getSweptPath, type Location, type Offset, rotateLocation } from './geometry';
import { Grid } from './Grid';

/** The cells that a clockwise quarter turn sweeps under Classic's rules. */
export interface RotationPath {
  /** Every cell that is entered, including where the turn ends. */
  readonly cells: Location[];
  /** Those of the cells that are filled or outside the grid. */
  readonly blocked: Location[];
}

/** A turn as a square makes it: some clockwise quarter turns about the pivot, and then a shift. */
export interface SquareTurn {
  readonly quarters: number;
  readonly shift: Offset;
  /** Whether the cells on the way must be free, as well as the destination. */
  readonly checksPath?: boolean;
}

/** One of a piece's four squares. Only squares look at the grid. */
export class Square {
  constructor(
    private row: number,
    private col: number,
    private readonly grid: Grid,
    /** The highest row that the square may enter. In Classic it is row 0. */
    private readonly ceiling: number,
  ) {}

  get location(): Location {
    return { row: this.row, col: this.col };
  }

  canMove(offset: Offset): boolean {
    return this.canEnter(this.row + offset[0], this.col + offset[1]);
  }

  move(offset: Offset): void {
    this.row += offset[0];
    this.col += offset[1];
  }

  /** Returns how many free cells lie straight below the square. */
  dropDistance(): number {
    // Every cell above the stack is free, so start at its top.
    let row = Math.max(this.row, Grid.HEIGHT - 1 - this.grid.stackHeight);
    while (this.canEnter(row + 1, this.col)) row++;
    return row - this.row;
  }

  /** Returns whether the square's destination is free, and its path too if the turn asks for that. */
  canRotate(pivot: Location, turn: SquareTurn): boolean {
    if (turn.checksPath && this.rotationPath(pivot).blocked.length > 0) return false;
    return this.canMove(this.getMoveForTurn(pivot, turn));
  }

  rotate(pivot: Location, turn: SquareTurn): void {
    this.move(this.getMoveForTurn(pivot, turn));
  }

  /** Returns the cells that the square enters in a clockwise quarter turn, in order, and those that block it. */
  rotationPath(pivot: Location): RotationPath {
    const offsets = getSweptPath([this.row - pivot.row, this.col - pivot.col]);
    const cells = offsets.map(([rows, cols]) => ({ row: pivot.row + rows, col: pivot.col + cols }));
    return { cells, blocked: cells.filter(({ row, col }) => !this.canEnter(row, col)) };
  }

  private getMoveForTurn(pivot: Location, { quarters, shift }: SquareTurn): Offset {
    const { row, col } = rotateLocation(this.location, pivot, quarters);
    return [row + shift[0] - this.row, col + shift[1] - this.col];
  }

  private canEnter(row: number, col: number): boolean {
    return row >= this.ceiling && this.grid.isFree(row, col);
  }
}
