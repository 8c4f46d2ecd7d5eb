// Cells of the stack, as a game goes on.

import { sum } from '../../../core/numbers';
import { DIRECTION_OFFSETS, hasCell, type Location } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import type { RuleSet } from '../engine/rules/RuleSet';
import { clearFullRows, countBits, toBitboard } from '../movegen/Bitboard';
import { getMoveGenerator } from '../movegen/MoveGenerator';
import { getSpin, placePiece } from '../movegen/placement';
import type { RecordedPlacement } from '../replays/placements';
import type { Still } from './course';

/** A stack of this height or more is in danger. */
export const NEAR_THE_TOP = Grid.HEIGHT - 4;

/** What a player can count on a stack. */
export interface StackMeasures {
  readonly height: number;
  /** Empty cells with a block somewhere above, and those of them that no path of empty cells reaches. */
  readonly holes: number;
  readonly sealed: number;
  /** Blocks with a hole somewhere below. */
  readonly cover: number;
  /** The lowest column, and the rows that are full but for it. */
  readonly well: number;
  readonly wellRows: number;
  /** The steps between neighbouring columns, passing over the well. */
  readonly bumpiness: number;
  /** The depth of the other gaps one column wide, beyond their first row. */
  readonly pits: number;
  /** The most lines that a T-spin could clear now. */
  readonly spinLines: number;
}

/** What one placement does, once its rows are cleared. */
export interface MoveEffect {
  readonly stack: StackMeasures;
  /** The cells that it turned into holes. */
  readonly covered: readonly Location[];
  /** Whether it put a block over an older hole, and over one in the highest row of them. */
  readonly buriesHole: boolean;
  readonly buriesTopHole: boolean;
}

export function measureStack(rules: RuleSet, stack: Grid): StackMeasures {
  const rows = stack.snapshot();
  const columns = Array.from({ length: Grid.WIDTH }, (_, col) => rows.map((line) => line[col]).join(''));
  const heights = columns.map((column) => column.replace(/^\.+/, '').length);
  const well = heights.indexOf(Math.min(...heights));
  const skyline = heights.toSpliced(well, 1);
  const rimAt = (col: number): number => Math.min(heights[col - 1] ?? Infinity, heights[col + 1] ?? Infinity);
  const holes = holesOf(stack);
  const open = openCells(stack, Grid.HEIGHT - stack.stackHeight - 1);
  const blocksIn = (cells: string): number => cells.replaceAll('.', '').length;
  return {
    height: stack.stackHeight,
    holes: holes.length,
    sealed: holes.filter((cell) => !hasCell(open, cell)).length,
    cover: sum(columns.map((column) => blocksIn(column.slice(0, column.lastIndexOf('.') + 1)))),
    well,
    wellRows: rows.slice(0, rows.length - heights[well]).filter((line) => blocksIn(line) === Grid.WIDTH - 1)
      .length,
    bumpiness: sum(skyline.slice(1).map((height, index) => Math.abs(height - skyline[index]))),
    pits: sum(heights.map((height, col) => (col === well ? 0 : Math.max(0, rimAt(col) - height - 1)))),
    spinLines: spinLinesOn(rules, rows),
  };
}

export function effectOf({ rules, board, landing }: Still): MoveEffect {
  const before = new Grid(board);
  const after = new Grid(board).place(landing);
  const roofed = holesOf(after).filter((cell) => !isHole(cell, before));
  const rows = after.clearFullRows();
  const blocks = afterClear(landing.cells, rows);
  const isBuried = ({ row, col }: Location): boolean =>
    blocks.some((cell) => cell.col === col && cell.row < row);
  const older = afterClear(
    holesOf(before).filter((cell) => !hasCell(landing.cells, cell)),
    rows,
  ).filter((cell) => isHole(cell, after));
  return {
    stack: measureStack(rules, after),
    covered: afterClear(roofed, rows).filter((cell) => isHole(cell, after)),
    buriesHole: older.some(isBuried),
    buriesTopHole: older.some((cell) => cell.row === older[0].row && isBuried(cell)),
  };
}

/** Lists a stack's holes from the top down. */
function holesOf(stack: Grid): Location[] {
  const top = Grid.HEIGHT - stack.stackHeight;
  return Array.from({ length: stack.stackHeight * Grid.WIDTH }, (_, index) => ({
    row: top + Math.floor(index / Grid.WIDTH),
    col: index % Grid.WIDTH,
  })).filter((cell) => isHole(cell, stack));
}

function spinLinesOn(rules: RuleSet, rows: readonly string[]): number {
  const spins = getMoveGenerator(rules)
    .findPlacementsFromSpawn(toBitboard(rows), 'T')
    .filter((placement) => getSpin(placement) === 'full');
  const lines = spins.map((placement) => {
    const board = toBitboard(rows);
    placePiece(board, placement);
    return countBits(clearFullRows(board));
  });
  return Math.max(0, ...lines);
}

/** Empty, with a block somewhere above it. */
export function isHole({ row, col }: Location, stack: Grid): boolean {
  if (!stack.isFree(row, col)) return false;
  for (let above = Grid.HEIGHT - stack.stackHeight; above < row; above++)
    if (!stack.isFree(above, col)) return true;
  return false;
}

/** The cells that a piece put under a roof or walled in; or, if there are none, the holes that it buried deeper. */
export function coveredBy(piece: RecordedPlacement): Location[] {
  const [before, after] = [new Grid(piece.state.board), stackWith(piece)];
  const sky = Grid.HEIGHT - after.stackHeight - 1;
  const stillOpen = openCells(after, sky);
  const covered = openCells(before, sky).filter(
    (cell) => isHole(cell, after) && !(isHole(cell, before) && hasCell(stillOpen, cell)),
  );
  if (covered.length > 0) return covered;
  return piece.played.cells.flatMap(({ row, col }) =>
    Array.from({ length: Grid.HEIGHT - row }, (_, down) => ({ row: row + down, col }))
      .filter((cell) => isHole(cell, after))
      .slice(0, 1),
  );
}

/** Once the piece has locked, and its rows are cleared. */
export function stackAfter(piece: RecordedPlacement): Grid {
  const stack = stackWith(piece);
  stack.clearFullRows();
  return stack;
}

export function afterClear(cells: readonly Location[], rows: readonly number[]): Location[] {
  return cells
    .filter(({ row }) => !rows.includes(row))
    .map(({ row, col }) => ({ row: row + rows.filter((cleared) => cleared > row).length, col }));
}

/** The rows of garbage that came between two pieces, if the second was played on the stack that the first left. */
export function rowsRisen(piece: RecordedPlacement, next: RecordedPlacement): number | undefined {
  const left = stackAfter(piece).snapshot();
  const { board } = next.state;
  const isSame = !piece.outcome && left.every((line, at) => line === board[at]);
  return isSame ? board.length - left.length : undefined;
}

function stackWith({ state, played }: RecordedPlacement): Grid {
  return new Grid(state.board).place(played);
}

/** Those that a path of empty cells joins to the row `sky`. */
function openCells(stack: Grid, sky: number): Location[] {
  const open = [{ row: sky, col: 0 }];
  for (const { row, col } of open) {
    for (const [rows, cols] of [...Object.values(DIRECTION_OFFSETS), [-1, 0]]) {
      const cell = { row: row + rows, col: col + cols };
      if (cell.row >= sky && stack.isFree(cell.row, cell.col) && !hasCell(open, cell)) open.push(cell);
    }
  }
  return open;
}
