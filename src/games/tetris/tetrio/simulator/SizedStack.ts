import type { Location, PieceType } from '../../engine/geometry';
import { flipRow } from '../../movegen/Bitboard';

const EMPTY = '.';
const GARBAGE = '#';

/**
 * A stack of any width and height, which a `Grid` cannot be. Its floor is where a `Grid` has it, so that on a board of
 * the usual size every location means the same in both.
 */
export class SizedStack {
  /** The rows from the floor up, without the empty rows on top. */
  private rows: string[] = [];

  /** `maxHeight` counts the hidden rows too. */
  constructor(
    readonly width: number,
    private readonly maxHeight: number,
  ) {}

  get isEmpty(): boolean {
    return this.rows.length === 0;
  }

  isFree(row: number, col: number): boolean {
    const level = flipRow(row);
    if (level < 0 || level >= this.maxHeight || col < 0 || col >= this.width) return false;
    return level >= this.rows.length || this.rows[level][col] === EMPTY;
  }

  /** Adds a piece and clears the full rows. Returns how many were cleared, and how many of those had garbage. */
  place(kind: PieceType, cells: readonly Location[]): { lines: number; garbageLines: number } {
    for (const { row, col } of cells) {
      const level = flipRow(row);
      while (this.rows.length <= level) this.rows.push(EMPTY.repeat(this.width));
      this.rows[level] = this.rows[level].slice(0, col) + kind + this.rows[level].slice(col + 1);
    }
    const full = this.rows.filter((line) => !line.includes(EMPTY));
    if (full.length > 0) this.rows = this.rows.filter((line) => line.includes(EMPTY));
    while (this.rows.at(-1) === EMPTY.repeat(this.width)) this.rows.pop();
    return { lines: full.length, garbageLines: full.filter((line) => line.includes(GARBAGE)).length };
  }

  /** Pushes the stack up by one row of garbage. Whatever leaves the hidden rows is lost. */
  raise(hole: number): void {
    this.rows.unshift(GARBAGE.repeat(hole) + EMPTY + GARBAGE.repeat(this.width - 1 - hole));
    this.rows.splice(this.maxHeight);
  }

  /** Returns the rows from the top of the stack down to the floor. */
  snapshot(): string[] {
    return this.rows.toReversed();
  }
}
