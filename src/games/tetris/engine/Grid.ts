import { checkCell, checkPicture } from './checks';
import type { Location, PieceType } from './geometry';

/** The content of a filled cell: the type of the piece that left it, or garbage. */
export type Cell = PieceType | 'garbage';

const EMPTY = '.';
const GARBAGE = '#';

/**
 * The stack of locked cells: 20 rows of 10 columns, with row 0 at the top. 20 hidden rows lie above it, at negative
 * indices.
 * Each row is an immutable string such as `JJ..####..`, so snapshots can share rows.
 */
export class Grid {
  static readonly WIDTH = 10;
  static readonly HEIGHT = 20;
  static readonly HIDDEN = 20;
  private static readonly EMPTY_ROW = EMPTY.repeat(Grid.WIDTH);

  /** The rows from the floor up, without the empty rows on top. */
  private rows: string[] = [];

  /** Creates a grid. `picture` lists the rows from the top of the stack down to the floor. */
  constructor(picture: readonly string[] = []) {
    this.restore(picture);
  }

  /** How many rows the stack reaches above the floor. */
  get stackHeight(): number {
    return this.rows.length;
  }

  /** Returns one row as text: `.` is empty, `#` is garbage, and a letter is part of that piece. */
  line(row: number): string {
    return this.rows[Grid.HEIGHT - 1 - row] ?? Grid.EMPTY_ROW;
  }

  /** Returns the content of a cell, or undefined if it is empty. */
  get(row: number, col: number): Cell | undefined {
    const mark = this.line(row)[col];
    if (mark === EMPTY) return undefined;
    return mark === GARBAGE ? 'garbage' : (mark as PieceType | undefined);
  }

  /** Fills a cell, or empties it if `cell` is undefined. Throws a `RangeError` outside the grid. */
  set(row: number, col: number, cell: Cell | undefined): void {
    checkCell(cell);
    if (!Number.isInteger(row) || !Number.isInteger(col) || !Grid.contains(row, col))
      throw new RangeError(`Row ${row}, column ${col} is outside the grid.`);
    const line = this.line(row);
    const mark = cell === 'garbage' ? GARBAGE : (cell ?? EMPTY);
    while (this.rows.length < Grid.HEIGHT - row) this.rows.push(Grid.EMPTY_ROW);
    this.rows[Grid.HEIGHT - 1 - row] = line.slice(0, col) + mark + line.slice(col + 1);
    this.trim();
  }

  /** Adds a piece to the stack. Any rows that it fills stay until they are cleared. */
  place({ kind, cells }: { readonly kind: PieceType; readonly cells: readonly Location[] }): this {
    for (const { row, col } of cells) this.set(row, col, kind);
    return this;
  }

  /** Returns whether a cell is inside the grid and empty. */
  isFree(row: number, col: number): boolean {
    const level = Grid.HEIGHT - 1 - row;
    return Grid.contains(row, col) && (level >= this.rows.length || this.rows[level][col] === EMPTY);
  }

  /** Removes the full rows, moves the rows above them down, and returns the indices of the removed rows. */
  clearFullRows(): number[] {
    const full = this.rows.flatMap((line, level) => (line.includes(EMPTY) ? [] : [Grid.HEIGHT - 1 - level]));
    if (full.length > 0) this.rows = this.rows.filter((line) => line.includes(EMPTY));
    this.trim();
    return full;
  }

  /** Pushes the stack up by one row of garbage. Returns whether the stack still fits under the top hidden row. */
  raise(hole: number): boolean {
    if (!Number.isInteger(hole) || !Grid.contains(0, hole))
      throw new RangeError(`Column ${hole} is outside the grid.`);
    this.rows.unshift(GARBAGE.repeat(hole) + EMPTY + GARBAGE.repeat(Grid.WIDTH - 1 - hole));
    return this.rows.splice(Grid.HEIGHT + Grid.HIDDEN).length === 0;
  }

  /** How many rows contain garbage. */
  get garbageRows(): number {
    return this.rows.filter((line) => line.includes(GARBAGE)).length;
  }

  /** Returns the rows from the top of the stack down to the floor. */
  snapshot(): string[] {
    return this.rows.toReversed();
  }

  /** Replaces the stack with rows in the form that `snapshot` returns. */
  restore(picture: readonly string[]): void {
    this.rows = checkPicture(picture).toReversed();
    this.trim();
  }

  /** Returns the stack as lines of text. */
  toString(): string {
    return this.snapshot().join('\n');
  }

  private static contains(row: number, col: number): boolean {
    return row >= -Grid.HIDDEN && row < Grid.HEIGHT && col >= 0 && col < Grid.WIDTH;
  }

  private trim(): void {
    while (this.rows.at(-1) === Grid.EMPTY_ROW) this.rows.pop();
  }
}

/** Returns a board with every filled cell as garbage, which is drawn in grey. */
export function toGreyBoard(board: readonly string[]): string[] {
  return board.map((row) => row.replace(/[^.]/g, GARBAGE));
}
