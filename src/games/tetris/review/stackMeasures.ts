// Measures a stack cell by cell, as a player would count it, and follows its cells from one piece to the next.

import { sum } from '../../../core/numbers';
import { DIRECTION_OFFSETS, hasCell, type Location, type PieceType } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import type { RuleSet, Spin } from '../engine/rules/RuleSet';
import { clearFullRows, countBits, toBitboard } from '../movegen/Bitboard';
import { getMoveGenerator } from '../movegen/MoveGenerator';
import { getSpin, placePiece } from '../movegen/placement';
import type { RecordedPlacement } from '../replays/placements';
import type { VariationStep } from './Variation';

/** A stack of this height or more is in danger. */
export const DANGER_HEIGHT = Grid.HEIGHT - 4;

/** A column is a well if at least this many rows are full except for that column. */
export const MIN_WELL_ROWS = 2;

/** The features of a stack that a player can see and count. */
export interface StackMeasures {
  readonly height: number;
  /**
   * The number of empty cells with a block somewhere above, and of those holes that no path of empty cells reaches.
   */
  readonly holes: number;
  readonly sealed: number;
  /** The number of blocks with a hole somewhere below. */
  readonly cover: number;
  /** The lowest column, and the number of rows that are full except for that column. */
  readonly well: number;
  readonly wellRows: number;
  /** The sum of the height differences between neighbouring columns, skipping the well. */
  readonly bumpiness: number;
  /** The total depth of the other gaps that are one column wide, not counting their first row. */
  readonly pits: number;
  /** The most lines that a T-spin could clear now. */
  readonly spinLines: number;
  /** The pieces, other than the T, that could clear a line with a spin now. */
  readonly miniSpins: readonly PieceType[];
}

/** The effect of one placement, after its rows are cleared. */
export interface MoveEffect {
  readonly stack: StackMeasures;
  /** The cells that the placement turned into holes. */
  readonly covered: readonly Location[];
  /** Whether the placement put a block over an older hole, and over a hole in the highest row of holes. */
  readonly buriesHole: boolean;
  readonly buriesTopHole: boolean;
}

/** Measures a stack. Unlike `BoardFeatures`, it does not count a T-spin slot as already played. */
export function measureStack(rules: RuleSet, stack: Grid): StackMeasures {
  const rows = stack.snapshot();
  const columns = Array.from({ length: Grid.WIDTH }, (_, col) => rows.map((line) => line[col]).join(''));
  const heights = columns.map((column) => column.replace(/^\.+/, '').length);
  const well = heights.indexOf(Math.min(...heights));
  const skyline = heights.toSpliced(well, 1);
  const getRimHeight = (col: number): number =>
    Math.min(heights[col - 1] ?? Infinity, heights[col + 1] ?? Infinity);
  const holes = findHoles(stack);
  const open = findOpenCells(stack, Grid.HEIGHT - stack.stackHeight - 1);
  const countBlocks = (cells: string): number => cells.replaceAll('.', '').length;
  return {
    height: stack.stackHeight,
    holes: holes.length,
    sealed: holes.filter((cell) => !hasCell(open, cell)).length,
    cover: sum(columns.map((column) => countBlocks(column.slice(0, column.lastIndexOf('.') + 1)))),
    well,
    wellRows: rows
      .slice(0, rows.length - heights[well])
      .filter((line) => countBlocks(line) === Grid.WIDTH - 1).length,
    bumpiness: sum(skyline.slice(1).map((height, index) => Math.abs(height - skyline[index]))),
    pits: sum(heights.map((height, col) => (col === well ? 0 : Math.max(0, getRimHeight(col) - height - 1)))),
    spinLines: getMaxSpinLines(rules, rows, 'T', 'full'),
    miniSpins: rules.spins.immobilePieces.filter(
      (kind) => kind !== 'T' && getMaxSpinLines(rules, rows, kind, 'mini') > 0,
    ),
  };
}

export function getMoveEffect({ rules, board, placement }: VariationStep): MoveEffect {
  const before = new Grid(board);
  const after = new Grid(board).place(placement);
  const roofed = findHoles(after).filter((cell) => !isHole(cell, before));
  const rows = after.clearFullRows();
  const blocks = getCellsAfterClear(placement.cells, rows);
  const isBuried = ({ row, col }: Location): boolean =>
    blocks.some((cell) => cell.col === col && cell.row < row);
  const oldHoles = getCellsAfterClear(
    findHoles(before).filter((cell) => !hasCell(placement.cells, cell)),
    rows,
  ).filter((cell) => isHole(cell, after));
  return {
    stack: measureStack(rules, after),
    covered: getCellsAfterClear(roofed, rows).filter((cell) => isHole(cell, after)),
    buriesHole: oldHoles.some(isBuried),
    buriesTopHole: oldHoles.some((cell) => cell.row === oldHoles[0].row && isBuried(cell)),
  };
}

/** Lists a stack's holes from the top down. */
function findHoles(stack: Grid): Location[] {
  const top = Grid.HEIGHT - stack.stackHeight;
  return Array.from({ length: stack.stackHeight * Grid.WIDTH }, (_, index) => ({
    row: top + Math.floor(index / Grid.WIDTH),
    col: index % Grid.WIDTH,
  })).filter((cell) => isHole(cell, stack));
}

function getMaxSpinLines(rules: RuleSet, rows: readonly string[], kind: PieceType, spin: Spin): number {
  const spins = getMoveGenerator(rules)
    .findPlacementsFromSpawn(toBitboard(rows), kind)
    .filter((placement) => getSpin(placement) === spin);
  const lines = spins.map((placement) => {
    const board = toBitboard(rows);
    placePiece(board, placement);
    return countBits(clearFullRows(board));
  });
  return Math.max(0, ...lines);
}

/** Returns whether a cell is empty and has a block somewhere above it. */
export function isHole({ row, col }: Location, stack: Grid): boolean {
  if (!stack.isFree(row, col)) return false;
  for (let above = Grid.HEIGHT - stack.stackHeight; above < row; above++)
    if (!stack.isFree(above, col)) return true;
  return false;
}

/**
 * Returns the cells that a piece put under a roof or walled in. If there are none, it returns the holes that the
 * piece buried deeper.
 */
export function findCoveredCells(piece: RecordedPlacement): Location[] {
  const [before, after] = [new Grid(piece.state.board), getStackBeforeClear(piece)];
  const topRow = Grid.HEIGHT - after.stackHeight - 1;
  const stillOpen = findOpenCells(after, topRow);
  const covered = findOpenCells(before, topRow).filter(
    (cell) => isHole(cell, after) && !(isHole(cell, before) && hasCell(stillOpen, cell)),
  );
  if (covered.length > 0) return covered;
  return piece.played.cells.flatMap(({ row, col }) =>
    Array.from({ length: Grid.HEIGHT - row }, (_, down) => ({ row: row + down, col }))
      .filter((cell) => isHole(cell, after))
      .slice(0, 1),
  );
}

/** Returns the stack after a piece has locked and its rows are cleared. */
export function getStackAfter(piece: RecordedPlacement): Grid {
  const stack = getStackBeforeClear(piece);
  stack.clearFullRows();
  return stack;
}

/** Returns where cells are after `rows` are cleared, leaving out the cells in those rows. */
export function getCellsAfterClear(cells: readonly Location[], rows: readonly number[]): Location[] {
  return cells
    .filter(({ row }) => !rows.includes(row))
    .map(({ row, col }) => ({ row: row + rows.filter((cleared) => cleared > row).length, col }));
}

/**
 * Returns the rows of garbage that rose between two pieces, or undefined if the second piece was not played on the
 * stack that the first left.
 */
export function countRisenRows(piece: RecordedPlacement, next: RecordedPlacement): number | undefined {
  const expected = getStackAfter(piece).snapshot();
  const { board } = next.state;
  const isSame = !piece.outcome && expected.every((line, index) => line === board[index]);
  return isSame ? board.length - expected.length : undefined;
}

function getStackBeforeClear({ state, played }: RecordedPlacement): Grid {
  return new Grid(state.board).place(played);
}

/** Returns the empty cells that a path of empty cells connects to `topRow`. */
function findOpenCells(stack: Grid, topRow: number): Location[] {
  const open = [{ row: topRow, col: 0 }];
  for (const { row, col } of open) {
    for (const [rows, cols] of [...Object.values(DIRECTION_OFFSETS), [-1, 0]]) {
      const cell = { row: row + rows, col: col + cols };
      if (cell.row >= topRow && stack.isFree(cell.row, cell.col) && !hasCell(open, cell)) open.push(cell);
    }
  }
  return open;
}
