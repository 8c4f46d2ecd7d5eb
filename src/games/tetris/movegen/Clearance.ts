import type { Offset } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import type { SpinRules } from '../engine/rules/RuleSet';
import { canSpin, findSpins, NO_SPINS, type SpinMasks, type Surroundings } from '../engine/rules/spins';
import { type Board, emptyBoard, rowsBelow } from './board';
import { type Form, FORMS } from './forms';

const WIDTH = Grid.WIDTH;
/** Lanes beyond the walls stay shut, so that a kick needs no bounds check. */
const MARGIN = 4;
const LANES_A_FACING = 16;

/** A lane is one facing in one column: the track down which a piece falls. */
export const LANES = 4 * LANES_A_FACING + MARGIN;

/** A lane beyond the left wall, which no piece ever reaches. Its neighbours are closed too. */
export const CLOSED_LANE = 1;

export function laneOf({ facing }: Form, x: number): number {
  return facing * LANES_A_FACING + MARGIN + x;
}

/** The heights that a piece is followed to. Any higher, its kicks would need rows that a board lacks. */
export const IN_REACH = rowsBelow(27);

/** Where one piece fits on one board, and where it would spin. Each array holds masks of heights for every lane. */
export class Clearance implements Surroundings {
  /** The heights at which the piece fits. */
  readonly free: Int32Array = new Int32Array(LANES);
  private readonly spinMasks: SpinMasks[] = Array<SpinMasks>(LANES).fill(NO_SPINS);
  private hasSpins: boolean = false;
  /** The lane whose surroundings `filledAt` and `immobile` describe. */
  private board: Board = emptyBoard();
  private form: Form = FORMS[0];
  private x: number = 0;

  constructor(private readonly spinRules: SpinRules) {}

  measure(board: Board, facings: readonly Form[]): void {
    this.free.fill(0);
    for (const form of facings) {
      const [a, b, c, d] = form.cells;
      for (let x = 0; x + form.width <= WIDTH; x++) {
        this.free[laneOf(form, x)] = ~(
          (board[x + a.x] >>> a.y) |
          (board[x + b.x] >>> b.y) |
          (board[x + c.x] >>> c.y) |
          (board[x + d.x] >>> d.y)
        );
      }
    }
    this.hasSpins = canSpin(this.spinRules, facings[0].kind);
    if (this.hasSpins) this.measureSpins(board, facings);
  }

  /** Returns the heights at which a turn into a lane is a spin. The piece must fit somewhere in the lane. */
  spinsIn(lane: number): SpinMasks {
    return this.hasSpins ? this.spinMasks[lane] : NO_SPINS;
  }

  fits(form: Form, x: number, y: number): boolean {
    return y >= 0 && ((this.free[laneOf(form, x)] >>> y) & 1) === 1;
  }

  /** The heights at which it fits and cannot fall. */
  rests(lane: number): number {
    return this.free[lane] & ~(this.free[lane] << 1);
  }

  filledAt([rows, cols]: Offset): number {
    const { pivot } = this.form;
    const column = this.x + pivot.x + cols;
    // The extra lowest bit is the floor.
    return column < 0 || column >= WIDTH ? -1 : ((this.board[column] << 1) | 1) >> (pivot.y - rows + 1);
  }

  immobile(): number {
    const { free } = this;
    const lane = laneOf(this.form, this.x);
    return this.rests(lane) & ~(free[lane] >> 1) & ~free[lane - 1] & ~free[lane + 1];
  }

  private measureSpins(board: Board, facings: readonly Form[]): void {
    this.board = board;
    for (const form of facings) {
      this.form = form;
      for (this.x = 0; this.x + form.width <= WIDTH; this.x++)
        this.spinMasks[laneOf(form, this.x)] = findSpins(this.spinRules, form.kind, form.facing, this);
    }
  }
}
