import { getSweptPath, type Location, type Offset, rotateOffset } from './geometry';
import { Grid } from './Grid';

/** One of a piece's four squares. Only squares look at the grid. */
export class Square {
  constructor(
    private row: number,
    private col: number,
    private readonly grid: Grid,
    /** The highest row that the square may enter. */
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

  /** Returns whether every cell that the square passes through in a clockwise quarter turn is free. */
  canSweepAround(pivot: Location): boolean {
    const path = getSweptPath(this.getOffsetFrom(pivot));
    return path.every(([rows, cols]) => this.canEnter(pivot.row + rows, pivot.col + cols));
  }

  /** Returns the move that turns the square about `pivot` and then shifts it. */
  getMoveForTurn(pivot: Location, quarters: number, shift: Offset): Offset {
    const from = this.getOffsetFrom(pivot);
    const to = rotateOffset(from, quarters);
    return [to[0] - from[0] + shift[0], to[1] - from[1] + shift[1]];
  }

  private getOffsetFrom(pivot: Location): Offset {
    return [this.row - pivot.row, this.col - pivot.col];
  }

  private canEnter(row: number, col: number): boolean {
    return row >= this.ceiling && this.grid.isFree(row, col);
  }
}
