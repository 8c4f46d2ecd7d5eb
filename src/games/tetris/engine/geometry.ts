export const PIECE_TYPES = ['I', 'O', 'T', 'S', 'Z', 'J', 'L'] as const;
/** The letter of a tetromino. */
export type PieceType = (typeof PIECE_TYPES)[number];

/** The colour of a piece. */
export type Color = 'red' | 'gray' | 'blue' | 'yellow' | 'green' | 'cyan' | 'magenta' | 'purple' | 'orange';

/** A direction in which a piece can move. */
export type Direction = 'left' | 'right' | 'down';
/** A turn: a quarter clockwise, a quarter anticlockwise, or a half. */
export type RotationDirection = 'cw' | 'ccw' | 'half';
/** The orientation of a piece, as clockwise quarter turns from the facing in which SRS spawns it. */
export type Facing = 0 | 1 | 2 | 3;

/** A cell of the grid. Rows grow downwards, and row 0 is the top visible row. */
export interface Location {
  readonly row: number;
  readonly col: number;
}

export type Offset = readonly [rows: number, cols: number];

export const DIRECTION_OFFSETS: Readonly<Record<Direction, Offset>> = {
  left: [0, -1],
  right: [0, 1],
  down: [1, 0],
};
export const QUARTER_TURNS: Readonly<Record<RotationDirection, number>> = { cw: 1, half: 2, ccw: 3 };

export function getFacingAfter(facing: Facing, quarters: number): Facing {
  return ((facing + quarters) % 4) as Facing;
}

/** Returns the clockwise quarter turns, from 0 to 3, that lead from one facing to another. */
export function getQuartersBetween(from: Facing, to: Facing): number {
  return (to - from + 4) % 4;
}

/** Returns an offset after some clockwise quarter turns about (0, 0). Each sends (rows, cols) to (cols, -rows). */
export function rotateOffset(offset: Offset, quarters: number): Offset {
  // Subtracting from 0 avoids JavaScript's -0, which tests tell apart from 0.
  return quarters === 0 ? offset : rotateOffset([offset[1], 0 - offset[0]], quarters - 1);
}

/** Returns a location after some clockwise quarter turns about `pivot`. */
export function rotateLocation({ row, col }: Location, pivot: Location, quarters: number): Location {
  const [rows, cols] = rotateOffset([row - pivot.row, col - pivot.col], quarters);
  return { row: pivot.row + rows, col: pivot.col + cols };
}

/**
 * Returns the cells that a square enters in a clockwise quarter turn about (0, 0). The square walks along the square
 * ring that it stands on: right along its top, down its right side, left along its bottom and up its left side.
 */
export function getSweptPath([rows, cols]: Offset): Offset[] {
  const radius = Math.max(Math.abs(rows), Math.abs(cols));
  return Array.from({ length: 2 * radius }, (): Offset => {
    if (rows === -radius && cols < radius) cols++;
    else if (cols === radius && rows < radius) rows++;
    else if (rows === radius && cols > -radius) cols--;
    else rows--;
    return [rows, cols];
  });
}

/** Returns the cells of a straight line, including both ends. */
export function getCellsBetween(from: Location, to: Location): Location[] {
  const steps = Math.max(1, Math.abs(to.row - from.row), Math.abs(to.col - from.col));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    row: Math.round(from.row + ((to.row - from.row) * step) / steps),
    col: Math.round(from.col + ((to.col - from.col) * step) / steps),
  }));
}

export function hasCell(cells: readonly Location[], { row, col }: Location): boolean {
  return cells.some((cell) => cell.row === row && cell.col === col);
}

export function withoutRepeatedCells(cells: readonly Location[]): Location[] {
  return cells.filter((cell, index) => !hasCell(cells.slice(0, index), cell));
}

export function areSameCells(a: readonly Location[], b: readonly Location[]): boolean {
  return a.every((cell) => hasCell(b, cell));
}
