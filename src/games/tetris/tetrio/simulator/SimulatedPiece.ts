import {
  type Facing,
  getFacingAfter,
  type Location,
  type PieceType,
  QUARTER_TURNS,
  type RotationDirection,
} from '../../engine/geometry';
import { Grid } from '../../engine/Grid';
import type { Pose } from '../../engine/Piece';
import { getRotationSystem } from '../../engine/RotationSystem';
import {
  getExcessTurns,
  getTurnGravity,
  getValueForPiece,
  type RuleSet,
  type Spin,
} from '../../engine/rules/RuleSet';
import { detectSpin } from '../../engine/rules/spins';
import { getShapeId, PIECE_SHAPES } from '../../movegen/PieceShape';
import type { TetrioOptions } from '../options';
import type { SizedStack } from './SizedStack';

/** TETR.IO rounds a piece's height to a millionth of a row. */
const ROW = 1_000_000;
const FRACTION_AT_SPAWN = 0.04 * ROW;
const FRACTION_AFTER_KICK = 0.9 * ROW;

/** The cells of each shape as offsets from square[1], indexed by shape id. */
const CELL_OFFSETS: readonly (readonly Location[])[] = PIECE_SHAPES.map(({ cells, pivot }) =>
  cells.map(({ x, y }) => ({ row: pivot.y - y, col: x - pivot.x })),
);

/** A falling piece as TETR.IO moves it: at a fractional height, with a lock timer that counts frames. */
export class SimulatedPiece {
  /** The spin that the piece would lock with. */
  spin: Spin = 'none';
  /** Whether the last attempt to shift was blocked. */
  isAgainstWall: boolean = false;
  /** Whether the piece rests on the stack. It is kept, because every step of every frame asks. */
  isGrounded: boolean = false;
  /** The piece's cells in each facing. */
  private readonly shapes: readonly (readonly Location[])[];
  private facing: Facing = 0;
  private row: number;
  private col: number;
  /** How far the piece must fall to enter the next row. */
  private fraction: number = FRACTION_AT_SPAWN;
  /** How many rows the piece is above the lowest row that it has fallen through. */
  private rowsAboveLowest: number = 0;
  private groundedFrames: number = 0;
  private resets: number = 0;
  private turnsAtLowest: number = 0;
  private turns: number = 0;

  constructor(
    readonly kind: PieceType,
    private readonly stack: SizedStack,
    private readonly rules: RuleSet,
    private readonly options: TetrioOptions,
  ) {
    const { row, col } = getValueForPiece(rules.spawnLocation, kind);
    this.shapes = CELL_OFFSETS.slice(getShapeId(kind, 0), getShapeId(kind, 3) + 1);
    this.row = row + Grid.HEIGHT - options.boardheight;
    this.col = col + Math.ceil(stack.width / 2) - Grid.WIDTH / 2;
  }

  get pose(): Pose {
    const { kind, facing, row, col } = this;
    return { kind, facing, row, col };
  }

  get dropDistance(): number {
    let rows = 0;
    while (this.fits(rows + 1)) rows++;
    return rows;
  }

  /** The gravity that is added for turning too often, in rows a frame. */
  get extraGravity(): number {
    return this.options.infinite_movement ? 0 : getTurnGravity(this.rules.lockDelay, this.turnsAtLowest);
  }

  /** Whether the piece locks as soon as it is grounded. */
  get areResetsUsedUp(): boolean {
    return !this.options.infinite_movement && this.resets >= this.options.lockresets;
  }

  getLocations(): Location[] {
    return this.shapes[this.facing].map(({ row, col }) => ({ row: this.row + row, col: this.col + col }));
  }

  /** Returns whether the piece would fit if it were moved and turned. */
  private fits(rows: number = 0, cols: number = 0, facing: Facing = this.facing): boolean {
    const cells = this.shapes[facing];
    for (let i = 0; i < cells.length; i++)
      if (!this.stack.isFree(this.row + rows + cells[i].row, this.col + cols + cells[i].col)) return false;
    return true;
  }

  /**
   * Lifts the piece by up to `maxRows` rows until it fits, and returns whether it does. It must be called for a new
   * piece, and whenever the stack changes under a piece.
   */
  liftClear(maxRows: number): boolean {
    for (let rows = 0; rows <= maxRows; rows++) {
      if (!this.fits(-rows)) continue;
      this.move(-rows, 0);
      return true;
    }
    return false;
  }

  shift(cols: number): boolean {
    this.isAgainstWall = !this.fits(0, cols);
    if (this.isAgainstWall) return false;
    this.move(0, cols);
    this.spin = 'none';
    this.useReset();
    return true;
  }

  rotate(turn: RotationDirection): boolean {
    // The O turns without changing its cells, which still uses a reset.
    const isSquare = this.kind === 'O';
    const facing = isSquare ? this.facing : getFacingAfter(this.facing, QUARTER_TURNS[turn]);
    const shifts = getRotationSystem(this.rules).shifts(this.kind, this.facing, turn);
    const kick = shifts.findIndex(([rows, cols]) => this.fits(rows, cols, facing));
    if (kick < 0) return false;
    const [rows, cols] = shifts[kick];
    this.facing = facing;
    this.move(rows, cols);
    // The first shift is no kick: it only keeps the I turning about its centre.
    this.rowsAboveLowest -= rows - shifts[0][0];
    if (kick > 0 && !this.hasTurnedTooOften) this.fraction = FRACTION_AFTER_KICK;
    this.turns++;
    this.turnsAtLowest++;
    this.spin = this.isGrounded ? detectSpin(this.rules.spins, this, { turn, kick }, this.stack) : 'none';
    this.useReset();
    return true;
  }

  /** Falls some rows, or a fraction of one. Returns false if the stack stopped the piece. */
  fall(rows: number): boolean {
    for (let left = rows; left > 0; left -= 1) {
      if (this.isGrounded) return false;
      this.fraction -= Math.round(Math.min(1, left) * ROW);
      if (this.fraction <= 0) this.enterNextRow();
      if (this.rowsAboveLowest < 0 || this.options.infinite_movement) this.restoreResets();
    }
    return true;
  }

  /** Counts time on the ground, and returns whether the piece must now lock. */
  rest(frames: number): boolean {
    this.groundedFrames += frames;
    return this.groundedFrames > this.options.locktime || this.areResetsUsedUp;
  }

  private move(rows: number, cols: number): void {
    this.row += rows;
    this.col += cols;
    this.isGrounded = !this.fits(1);
  }

  private enterNextRow(): void {
    this.move(1, 0);
    this.rowsAboveLowest--;
    // A piece is never exactly between two rows.
    this.fraction = Math.min(this.fraction + ROW, ROW - 1);
    this.spin = 'none';
  }

  private restoreResets(): void {
    this.rowsAboveLowest = 0;
    this.resets = 0;
    this.turnsAtLowest = 0;
  }

  private useReset(): void {
    this.resets++;
    if (!this.areResetsUsedUp) this.groundedFrames = 0;
  }

  private get hasTurnedTooOften(): boolean {
    return !this.options.infinite_movement && getExcessTurns(this.rules.lockDelay, this.turns) > 0;
  }
}
