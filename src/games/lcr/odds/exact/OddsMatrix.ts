import { checkMemory } from '../../../../core/memory';
import { sum } from '../../../../core/numbers';
import type { Odds } from '../types';

/** Rows of odds in one flat array. A row holds each seat's chance to win, followed by the expected number of turns. */
export class OddsMatrix {
  readonly cells: Float64Array;
  readonly width: number;

  constructor(
    private readonly seats: number,
    rows: number = 1,
  ) {
    this.width = seats + 1;
    checkMemory(rows * this.width * Float64Array.BYTES_PER_ELEMENT);
    this.cells = new Float64Array(rows * this.width);
  }

  addWin(row: number, seat: number, chance: number): void {
    this.cells[row * this.width + seat] += chance;
  }

  addTurns(row: number, turns: number): void {
    this.cells[row * this.width + this.seats] += turns;
  }

  /** Adds a row of `other`, weighted by `chance`. Seat 0 of that row is seat `roller` of this row. */
  addRow(row: number, chance: number, other: OddsMatrix, otherRow: number, roller: number): void {
    const { cells, seats, width } = this;
    const source = other.cells;
    const to = row * width;
    const from = otherRow * width;
    for (let i = 0, seat = roller; i < seats; i++, seat++) {
      if (seat === seats) seat = 0;
      cells[to + seat] += chance * source[from + i];
    }
    cells[to + seats] += chance * source[from + seats];
  }

  /**
   * Returns the first row as odds. Unless the game can end without a winner, any amount by which the chances fall
   * short of 1 is a rounding error.
   */
  readFirstRow(canHaveNoWinner: boolean): Pick<Odds, 'win' | 'noWinner' | 'expectedTurns'> {
    const win = Array.from(this.cells.subarray(0, this.seats), (chance) => Math.min(chance, 1));
    const noWinner = canHaveNoWinner ? Math.max(0, 1 - sum(win)) : 0;
    return { win, noWinner, expectedTurns: this.cells[this.seats] };
  }
}
