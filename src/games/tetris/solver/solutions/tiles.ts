// A tile is a piece as it lies on the starting board, as if no row were ever cleared. A piece that is played after a
// line clear may lie on both sides of the cleared row, so the rows of a tile need not be adjacent.

import type { PieceType } from '../../engine/geometry';
import { Grid } from '../../engine/Grid';
import { flipRow, getMaskBelow } from '../../movegen/Bitboard';
import { PIECE_SHAPES, type PieceShape, type Point } from '../../movegen/PieceShape';
import type { Placement } from '../../movegen/placement';

/** A piece at its place on the starting board, as plain data. */
export interface Tile {
  readonly kind: PieceType;
  readonly shapeId: number;
  /** The cells, from left to right and then upwards. */
  readonly cells: readonly Point[];
  /** The bottom left corner of the tile's bounding box. */
  readonly corner: Point;
  /** The mask of the rows in which the tile has a cell. */
  readonly occupiedRows: number;
  /** The mask of the rows that the tile skips, which must be cleared before it is played. */
  readonly skippedRows: number;
}

const DISTINCT_SHAPES = PIECE_SHAPES.filter(({ id, canonicalId }) => id === canonicalId);

/** Creates the tile of a shape whose left edge is at `x`. `rows` gives the `y` of each of its rows, rising. */
function createTile({ kind, id, cells }: PieceShape, x: number, rows: readonly number[]): Tile {
  const spannedRows = getMaskBelow(rows[rows.length - 1] + 1) & ~getMaskBelow(rows[0]);
  const occupiedRows = rows.reduce((mask, y) => mask | (1 << y), 0);
  return {
    kind,
    shapeId: id,
    cells: cells.map((cell) => ({ x: x + cell.x, y: rows[cell.y] })),
    corner: { x, y: rows[0] },
    occupiedRows,
    skippedRows: spannedRows & ~occupiedRows,
  };
}

/** Returns the tile that has these four cells, which must be a piece once the rows between them are cleared. */
export function toTile(cells: readonly Point[]): Tile {
  const left = Math.min(...cells.map(({ x }) => x));
  const rows = [...new Set(cells.map(({ y }) => y))].sort((a, b) => a - b);
  const shape = DISTINCT_SHAPES.find((candidate) =>
    candidate.cells.every(({ x, y }) => cells.some((cell) => cell.x === left + x && cell.y === rows[y])),
  );
  if (!shape) throw new Error('Those cells are not a piece.');
  return createTile(shape, left, rows);
}

/** Returns the cells of a board's lowest `height` rows that have a mark: `.`, `#` or a piece's letter. */
export function findMarkedCells(board: readonly string[], height: number, mark: string): Point[] {
  return Array.from({ length: Grid.WIDTH * height }, (_, cell) => ({
    x: cell % Grid.WIDTH,
    y: Math.floor(cell / Grid.WIDTH),
  })).filter(({ x, y }) => (board.at(-1 - y)?.[x] ?? '.') === mark);
}

/** Returns every tile in the lowest `height` rows that skips only rows of the mask `clearableRows`. */
export function listTiles(height: number, clearableRows: number): Tile[] {
  const extend = (rows: readonly number[]): number[][] => {
    const longer: number[][] = [];
    for (let y = rows[rows.length - 1] + 1; y < height; y++) {
      longer.push([...rows, y]);
      if (!(clearableRows & (1 << y))) break;
    }
    return longer;
  };
  const rowLists = [Array.from({ length: height }, (_, y) => [y])];
  while (rowLists.length < 4) rowLists.push(rowLists[rowLists.length - 1].flatMap(extend));
  return DISTINCT_SHAPES.flatMap((shape) =>
    rowLists[Math.max(...shape.cells.map(({ y }) => y))].flatMap((rows) =>
      Array.from({ length: Grid.WIDTH - shape.width + 1 }, (_, x) => createTile(shape, x, rows)),
    ),
  );
}

/** Returns whether a tile and one of the others each skip a row of the other, so that neither can be played first. */
export function causesDeadlock({ occupiedRows, skippedRows }: Tile, others: readonly Tile[]): boolean {
  return (
    skippedRows !== 0 &&
    others.some((other) => skippedRows & other.occupiedRows && occupiedRows & other.skippedRows)
  );
}

/** Returns a tile's cells on the grid. */
function getTilePlacement({ kind, cells }: Tile): Placement {
  return { kind, cells: cells.map(({ x, y }) => ({ row: flipRow(y), col: x })), spin: 'none' };
}

/** Returns the board with every tile drawn in its piece's letter. Full rows stay. */
export function drawTiles(board: readonly string[], tiles: readonly Tile[]): string[] {
  return tiles.reduce((grid, tile) => grid.place(getTilePlacement(tile)), new Grid(board)).snapshot();
}

/**
 * Does what `drawTiles` does, but draws every second piece of a kind in lower case. Two pieces of one colour can then
 * be told apart.
 */
export function drawTilesApart(board: readonly string[], tiles: readonly Tile[]): string[] {
  const rows = drawTiles(board, tiles).map((row) => [...row]);
  const kinds: PieceType[] = [];
  for (const { kind, cells } of tiles) {
    const isSecond = kinds.filter((earlier) => earlier === kind).length % 2 === 1;
    if (isSecond) for (const { x, y } of cells) rows[rows.length - 1 - y][x] = kind.toLowerCase();
    kinds.push(kind);
  }
  return rows.map((row) => row.join(''));
}
