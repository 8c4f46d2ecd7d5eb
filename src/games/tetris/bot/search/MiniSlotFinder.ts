import type { PieceType } from '../../engine/geometry';
import { Grid } from '../../engine/Grid';
import { cacheByRuleSet, type RuleSet } from '../../engine/rules/RuleSet';
import { type Bitboard, getMaskBelow, getMaskHeight } from '../../movegen/Bitboard';
import { getMoveTables, type Kick } from '../../movegen/MoveTables';
import { PIECE_SHAPES, type PieceShape, type Point } from '../../movegen/PieceShape';
import { type PackedPlacement, packPlacement } from '../../movegen/placement';

const WIDTH = Grid.WIDTH;

// The cells around a hole are packed into one integer, column by column, so that one mask tests a whole piece.
const WINDOW_WIDTH = 6;
const WINDOW_HEIGHT = 5;
const WINDOW_COLUMN = getMaskBelow(WINDOW_HEIGHT);
/** The window's middle row holds the hole. Its two middle columns hold the hole and the opening beside it. */
const HOLE_ROW = 2;
const LEFT_MIDDLE_COLUMN = 2;

/** The side of a hole that is open: -1 for the left, and 1 for the right. */
type Side = -1 | 1;

/** What the choice of a slot depends on, besides the board. */
export interface SlotContext {
  readonly rules: RuleSet;
  /** Returns the average number of pieces that must be played before one of a kind can be. */
  getWait(kind: PieceType): number;
}

/** A turn that ends in a slot: the shape that it starts from, the kick that fits, and those that are tried first. */
interface Entry {
  readonly from: PieceShape;
  readonly kick: Kick;
  readonly earlierKicks: readonly Kick[];
}

/** One way for a piece to fill a hole under a roof. */
interface Pattern {
  readonly shape: PieceShape;
  /** The cell of the shape that fills the hole. */
  readonly hole: Point;
  /** The piece's cells in the window, and the cells that it would move into to the left and to the right. */
  readonly cells: number;
  readonly left: number;
  readonly right: number;
  readonly entries: readonly Entry[];
}

/**
 * Finds a slot for a mini spin: a place under a roof where a piece clears a line and cannot move, and which it reaches
 * by a straight drop and one turn. The slots follow from the rule set's shapes and kicks. The I does not fit in the
 * window, so its spins are found only when the search plays it.
 */
export class MiniSlotFinder {
  private readonly leftPatterns: readonly Pattern[];
  private readonly rightPatterns: readonly Pattern[];
  /** The best slot so far, and the wait for its piece. */
  private slot: PackedPlacement | undefined;
  private wait: number = 0;

  constructor(rules: RuleSet) {
    this.leftPatterns = createPatterns(rules, -1);
    this.rightPatterns = createPatterns(rules, 1);
  }

  /** Returns the placement in the slot whose piece comes first. Only the top hole of each column is tried. */
  find(board: Bitboard, heights: Int32Array, context: SlotContext): PackedPlacement | undefined {
    this.slot = undefined;
    for (let x = 0; x < WIDTH; x++) {
      const y = getMaskHeight(~board[x] & getMaskBelow(heights[x])) - 1;
      if (y < 0) continue;
      if (x > 0 && heights[x - 1] <= y) this.matchPatterns(board, heights, context, x, y, -1);
      if (x < WIDTH - 1 && heights[x + 1] <= y) this.matchPatterns(board, heights, context, x, y, 1);
    }
    return this.slot;
  }

  private matchPatterns(
    board: Bitboard,
    heights: Int32Array,
    context: SlotContext,
    holeX: number,
    holeY: number,
    side: Side,
  ): void {
    const firstColumn = holeX - getHoleColumn(side);
    const clearableRows = getRowsFullOutside(board, firstColumn, holeY);
    if (clearableRows === 0) return;
    const window = readWindow(board, firstColumn, holeY);
    for (const pattern of side < 0 ? this.leftPatterns : this.rightPatterns) {
      const { shape, hole, cells, left, right } = pattern;
      if (window & cells || !(window & left) || !(window & right)) continue;
      if ((getFullRows(window | cells) & clearableRows) === 0) continue;
      const x = holeX - hole.x;
      const y = holeY - hole.y;
      const wait = context.getWait(shape.kind);
      if (this.slot !== undefined && wait >= this.wait) continue;
      if (fits(board, shape, x, y - 1) || !canEnter(board, heights, pattern, x, y)) continue;
      this.slot = packPlacement(shape.id, x, y);
      this.wait = wait;
    }
  }
}

/** Returns the finder for a rule set. */
export const getMiniSlotFinder = cacheByRuleSet((rules) => new MiniSlotFinder(rules));

function getHoleColumn(side: Side): number {
  return side < 0 ? LEFT_MIDDLE_COLUMN + 1 : LEFT_MIDDLE_COLUMN;
}

/** Returns the cells around a hole. The walls and the floor count as filled. */
function readWindow(board: Bitboard, firstColumn: number, holeY: number): number {
  let window = 0;
  for (let x = firstColumn + WINDOW_WIDTH - 1; x >= firstColumn; x--) {
    const column = x < 0 || x >= WIDTH ? -1 : ~(~board[x] << HOLE_ROW) >> holeY;
    window = (window << WINDOW_HEIGHT) | (column & WINDOW_COLUMN);
  }
  return window;
}

/** Returns the mask of the window's rows that are above the floor, and full on both sides of the window. */
function getRowsFullOutside(board: Bitboard, firstColumn: number, holeY: number): number {
  let full = -1;
  for (let x = 0; x < firstColumn; x++) full &= board[x];
  for (let x = firstColumn + WINDOW_WIDTH; x < WIDTH; x++) full &= board[x];
  return ((full << HOLE_ROW) >> holeY) & WINDOW_COLUMN;
}

/** Returns the mask of the rows that are full within a window. */
function getFullRows(window: number): number {
  let full = WINDOW_COLUMN;
  for (let column = 0; column < WINDOW_WIDTH; column++) full &= window >> (column * WINDOW_HEIGHT);
  return full;
}

function fits(board: Bitboard, { cells, width }: PieceShape, x: number, y: number): boolean {
  if (x < 0 || x + width > WIDTH || y < 0) return false;
  for (const cell of cells) if ((board[x + cell.x] >>> (y + cell.y)) & 1) return false;
  return true;
}

function isAboveStack(heights: Int32Array, { cells, width }: PieceShape, x: number, y: number): boolean {
  if (x < 0 || x + width > WIDTH) return false;
  for (const cell of cells) if (y + cell.y < heights[x + cell.x]) return false;
  return true;
}

function fitsAfterAnyKick(
  board: Bitboard,
  shape: PieceShape,
  x: number,
  y: number,
  kicks: readonly Kick[],
): boolean {
  for (const kick of kicks) if (fits(board, shape, x + kick.x, y + kick.y)) return true;
  return false;
}

/** Returns whether a piece that has dropped straight down can turn into a slot. */
function canEnter(
  board: Bitboard,
  heights: Int32Array,
  { shape, entries }: Pattern,
  x: number,
  y: number,
): boolean {
  for (const { from, kick, earlierKicks } of entries) {
    const fromX = x - kick.x;
    const fromY = y - kick.y;
    if (
      isAboveStack(heights, from, fromX, fromY) &&
      !fitsAfterAnyKick(board, shape, fromX, fromY, earlierKicks)
    )
      return true;
  }
  return false;
}

/** Returns every way for a piece to fill both a hole and the cell to one side of it, and leave room for the roof. */
function createPatterns(rules: RuleSet, side: Side): Pattern[] {
  const shapes = PIECE_SHAPES.filter(
    ({ id, canonicalId, kind }) =>
      id === canonicalId && kind !== 'I' && rules.spins.immobilePieces.includes(kind),
  );
  return shapes.flatMap((shape) => {
    const hasCell = (x: number, y: number): boolean =>
      shape.cells.some((cell) => cell.x === x && cell.y === y);
    return shape.cells
      .filter(({ x, y }) => hasCell(x + side, y) && !hasCell(x, y + 1))
      .map((hole) => createPattern(rules, shape, hole, side))
      .filter(({ entries }) => entries.length > 0);
  });
}

function createPattern(rules: RuleSet, shape: PieceShape, hole: Point, side: Side): Pattern {
  const getMask = (shift: number): number =>
    shape.cells.reduce((mask, { x, y }) => {
      const column = getHoleColumn(side) + x - hole.x + shift;
      return mask | (1 << (column * WINDOW_HEIGHT + HOLE_ROW + y - hole.y));
    }, 0);
  const startsUnderRoof = ({ from, kick }: Entry): boolean =>
    from.cells.some(({ x, y }) => x - kick.x === hole.x && y - kick.y <= hole.y + 1);
  const entries = getEntries(rules, shape).filter((entry) => !startsUnderRoof(entry));
  return { shape, hole, cells: getMask(0), left: getMask(-1), right: getMask(1), entries };
}

/** Returns every kick of every turn that ends with the cells of a shape. */
function getEntries(rules: RuleSet, shape: PieceShape): Entry[] {
  return PIECE_SHAPES.flatMap((from) =>
    getMoveTables(rules)
      .rotations[from.id].filter(({ to }) => to.canonicalId === shape.id)
      .flatMap(({ kicks }) =>
        kicks.map((kick, index) => ({ from, kick, earlierKicks: kicks.slice(0, index) })),
      ),
  );
}
