import { checkMemory } from '../../../../core/memory';
import { sum } from '../../../../core/numbers';
import type { Odds } from '../types';

/** Rows of odds in one flat array: each seat's chance to win, then the turns to come. */
export class Prospects {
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

  /** Adds a share of another row, whose seat 0 is seat `roller` here. */
  addRow(row: number, chance: number, other: Prospects, otherRow: number, roller: number): void {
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

  /** The first row. Unless the game `canBeLost`, whatever the chances lack of one is rounding. */
  read(canBeLost: boolean): Pick<Odds, 'win' | 'noWinner' | 'expectedTurns'> {
    const win = Array.from(this.cells.subarray(0, this.seats), (chance) => Math.min(chance, 1));
    const noWinner = canBeLost ? Math.max(0, 1 - sum(win)) : 0;
    return { win, noWinner, expectedTurns: this.cells[this.seats] };
  }
}
