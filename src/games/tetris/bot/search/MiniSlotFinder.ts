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

/** What a slot depends on, besides the board. */
export interface SlotContext {
  readonly rules: RuleSet;
  /** Returns the average number of pieces that must be played before one of a kind can be. */
  getWait(kind: PieceType): number;
}

/** A turn that ends in a slot: the shape that it starts from, and the kicks that are tried up to the one that fits. */
interface Entry {
  readonly from: PieceShape;
  readonly kick: Kick;
  readonly earlierKicks: readonly Kick[];
}

/** One way for a piece to fill a hole under a roof. */
interface Pattern {
  readonly shape: PieceShape;
  /** The piece's bottom left corner, measured from the hole. */
  readonly corner: Point;
  /** The piece's cells in the window, and the cells that it would move into to the left and to the right. */
  readonly cells: number;
  readonly left: number;
  readonly right: number;
  readonly entries: readonly Entry[];
}

/**
 * Finds a slot for a mini spin: a place under a roof where a piece cannot move, and which it reaches by a straight drop
 * and one turn. The slots follow from the rule set's shapes and kicks. Those of the I are left to the search.
 */
export class MiniSlotFinder {
  /** Whether the last slot that was found clears a line, and the number of pieces that come before its piece. */
  clearsLine: boolean = false;
  wait: number = 0;
  private slot: PackedPlacement | undefined;
  /** The patterns for a hole that is open to the left, and for one that is open to the right. */
  private readonly leftPatterns: readonly Pattern[];
  private readonly rightPatterns: readonly Pattern[];

  constructor(rules: RuleSet) {
    this.leftPatterns = createPatterns(rules, -1);
    this.rightPatterns = createPatterns(rules, 1);
  }

  /** Returns the best slot: one that clears a line if there is any, and then the one whose piece comes first. */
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
    side: number,
  ): void {
    const window = readWindow(board, holeX - getHoleColumn(side), holeY);
    for (const pattern of side < 0 ? this.leftPatterns : this.rightPatterns) {
      if (window & pattern.cells || !(window & pattern.left) || !(window & pattern.right)) continue;
      const { shape, corner } = pattern;
      const x = holeX + corner.x;
      const y = holeY + corner.y;
      if (fits(board, shape, x, y - 1)) continue;
      const clearsLine = fillsRow(board, shape, x, y);
      const wait = context.getWait(shape.kind);
      const isBetter =
        this.slot === undefined || (clearsLine === this.clearsLine ? wait < this.wait : clearsLine);
      if (!isBetter || !canEnter(board, heights, pattern, x, y)) continue;
      this.slot = packPlacement(shape.id, x, y);
      this.clearsLine = clearsLine;
      this.wait = wait;
    }
  }
}

/** Returns the finder for a rule set. */
export const getMiniSlotFinder = cacheByRuleSet((rules) => new MiniSlotFinder(rules));

function getHoleColumn(side: number): number {
  return LEFT_MIDDLE_COLUMN + (side < 0 ? 1 : 0);
}

/** Returns the window whose first column is `left`. The walls and the floor count as filled. */
function readWindow(board: Bitboard, left: number, holeY: number): number {
  let window = 0;
  for (let x = left + WINDOW_WIDTH - 1; x >= left; x--) {
    const column = x < 0 || x >= WIDTH ? -1 : ~(~board[x] << HOLE_ROW) >> holeY;
    window = (window << WINDOW_HEIGHT) | (column & WINDOW_COLUMN);
  }
  return window;
}

function fits(board: Bitboard, { cells, width }: PieceShape, x: number, y: number): boolean {
  if (x < 0 || x + width > WIDTH || y < 0) return false;
  let overlap = 0;
  for (let i = 0; i < cells.length; i++) overlap |= board[x + cells[i].x] >>> cells[i].y;
  return ((overlap >>> y) & 1) === 0;
}

function isAboveStack(heights: Int32Array, { cells, width }: PieceShape, x: number, y: number): boolean {
  if (x < 0 || x + width > WIDTH) return false;
  for (let i = 0; i < cells.length; i++) if (y + cells[i].y < heights[x + cells[i].x]) return false;
  return true;
}

const trialBoard = new Int32Array(WIDTH);

function fillsRow(board: Bitboard, { cells }: PieceShape, x: number, y: number): boolean {
  for (let column = 0; column < WIDTH; column++) trialBoard[column] = board[column];
  for (let i = 0; i < cells.length; i++) trialBoard[x + cells[i].x] |= 1 << (y + cells[i].y);
  let full = -1;
  for (let column = 0; column < WIDTH; column++) full &= trialBoard[column];
  return full !== 0;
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
    if (!isAboveStack(heights, from, fromX, fromY)) continue;
    if (!earlierKicks.some((earlier) => fits(board, shape, fromX + earlier.x, fromY + earlier.y)))
      return true;
  }
  return false;
}

/** Returns every way for a piece to fill both a hole and the cell to one side of it, and leave the roof free. */
function createPatterns(rules: RuleSet, side: number): Pattern[] {
  const shapes = PIECE_SHAPES.filter(
    ({ id, canonicalId, kind }) =>
      id === canonicalId && kind !== 'I' && rules.spins.immobilePieces.includes(kind),
  );
  return shapes.flatMap((shape) => {
    const entries = getEntries(rules, shape);
    const hasCell = (x: number, y: number): boolean =>
      shape.cells.some((cell) => cell.x === x && cell.y === y);
    return shape.cells
      .filter(({ x, y }) => entries.length > 0 && hasCell(x + side, y) && !hasCell(x, y + 1))
      .map((hole): Pattern => {
        const corner = { x: 0 - hole.x, y: 0 - hole.y };
        const getMask = (shift: number): number =>
          shape.cells.reduce((mask, { x, y }) => {
            const column = getHoleColumn(side) + corner.x + x + shift;
            return mask | (1 << (column * WINDOW_HEIGHT + HOLE_ROW + corner.y + y));
          }, 0);
        return { shape, corner, cells: getMask(0), left: getMask(-1), right: getMask(1), entries };
      });
  });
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
