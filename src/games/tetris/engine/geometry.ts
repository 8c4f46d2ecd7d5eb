export const PIECE_TYPES = ['I', 'O', 'T', 'S', 'Z', 'J', 'L'] as const;
export type PieceType = (typeof PIECE_TYPES)[number];

export type Color = 'red' | 'gray' | 'blue' | 'yellow' | 'green' | 'cyan' | 'magenta' | 'purple' | 'orange';

export type Direction = 'left' | 'right' | 'down';
export type RotationDirection = 'cw' | 'ccw' | 'half';
/** Quarter turns clockwise from the facing in which SRS spawns a piece. */
export type Facing = 0 | 1 | 2 | 3;

/** Rows grow downwards. Row 0 is the top visible row. */
export interface Location {
  readonly row: number;
  readonly col: number;
}

export type Offset = readonly [rows: number, cols: number];

export const STEPS: Readonly<Record<Direction, Offset>> = { left: [0, -1], right: [0, 1], down: [1, 0] };
export const QUARTERS: Readonly<Record<RotationDirection, number>> = { cw: 1, half: 2, ccw: 3 };

export function facingAfter(facing: Facing, quarters: number): Facing {
  return ((facing + quarters) % 4) as Facing;
}

/** `offset` after some clockwise quarter turns about (0, 0). */
export function turned([rows, cols]: Offset, quarters: number): Offset {
  return quarters === 0 ? [rows, cols] : turned([cols, 0 - rows], quarters - 1);
}

/** The cells that a square enters in a clockwise quarter turn, walking the square ring it stands on. */
export function sweptPath([rows, cols]: Offset): Offset[] {
  const radius = Math.max(Math.abs(rows), Math.abs(cols));
  return Array.from({ length: 2 * radius }, (): Offset => {
    if (rows === -radius && cols < radius) cols++;
    else if (cols === radius && rows < radius) rows++;
    else if (rows === radius && cols > -radius) cols--;
    else rows--;
    return [rows, cols];
  });
}

/** A straight line, with both its ends. */
export function cellsBetween(from: Location, to: Location): Location[] {
  const steps = Math.max(1, Math.abs(to.row - from.row), Math.abs(to.col - from.col));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    row: Math.round(from.row + ((to.row - from.row) * step) / steps),
    col: Math.round(from.col + ((to.col - from.col) * step) / steps),
  }));
}

export function hasCell(cells: readonly Location[], { row, col }: Location): boolean {
  return cells.some((cell) => cell.row === row && cell.col === col);
}

export function sameCells(a: readonly Location[], b: readonly Location[]): boolean {
  return a.every((cell) => hasCell(b, cell));
}
