import type { Offset } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import type { SpinRules } from '../engine/rules/RuleSet';
import { canSpin, findSpins, NO_SPINS, type SpinMasks, type Surroundings } from '../engine/rules/spins';
import { type Bitboard, createBitboard, getMaskBelow } from './Bitboard';
import { PIECE_SHAPES, type PieceShape } from './PieceShape';

const WIDTH = Grid.WIDTH;
/**
 * The number of extra lanes beyond the left wall. Lanes outside the walls are blocked, so a kick needs no bounds
 * check.
 */
const LANE_MARGIN = 4;
const LANES_PER_FACING = 16;

/** The number of lanes. A lane is one facing in one column: the track down which a piece falls. */
export const LANE_COUNT = 4 * LANES_PER_FACING + LANE_MARGIN;

/** A lane beyond the left wall, which no piece ever reaches. Its neighbours are blocked too. */
export const BLOCKED_LANE = 1;

export function getLane({ facing }: PieceShape, x: number): number {
  return facing * LANES_PER_FACING + LANE_MARGIN + x;
}

/**
 * The mask of the heights that the move generator explores. Kicks from higher up would need rows that a bitboard
 * lacks.
 */
export const REACHABLE_HEIGHTS = getMaskBelow(27);

/**
 * Records where one piece fits on one board, and where a rotation would be a spin, as masks of heights for each lane.
 */
export class CollisionMap implements Surroundings {
  /** The heights at which the piece fits, indexed by lane. */
  readonly freeHeights: Int32Array = new Int32Array(LANE_COUNT);
  private readonly spinMasks: SpinMasks[] = Array<SpinMasks>(LANE_COUNT).fill(NO_SPINS);
  private hasSpins: boolean = false;
  /** The board, shape and column that the `Surroundings` methods describe while spins are being detected. */
  private board: Bitboard = createBitboard();
  private shape: PieceShape = PIECE_SHAPES[0];
  private x: number = 0;

  constructor(private readonly spinRules: SpinRules) {}

  /** Recomputes the map for a board. `shapes` are the four facings of one piece. */
  update(board: Bitboard, shapes: readonly PieceShape[]): void {
    this.freeHeights.fill(0);
    for (const shape of shapes) {
      const [a, b, c, d] = shape.cells;
      for (let x = 0; x + shape.width <= WIDTH; x++) {
        this.freeHeights[getLane(shape, x)] = ~(
          (board[x + a.x] >>> a.y) |
          (board[x + b.x] >>> b.y) |
          (board[x + c.x] >>> c.y) |
          (board[x + d.x] >>> d.y)
        );
      }
    }
    this.hasSpins = canSpin(this.spinRules, shapes[0].kind);
    if (this.hasSpins) this.updateSpins(board, shapes);
  }

  /** Returns the heights at which a rotation into a lane is a spin. The piece must fit somewhere in the lane. */
  getSpinMasks(lane: number): SpinMasks {
    return this.hasSpins ? this.spinMasks[lane] : NO_SPINS;
  }

  fits(shape: PieceShape, x: number, y: number): boolean {
    return y >= 0 && ((this.freeHeights[getLane(shape, x)] >>> y) & 1) === 1;
  }

  /** Returns the heights in a lane at which the piece fits and cannot fall. */
  getRestingHeights(lane: number): number {
    return this.freeHeights[lane] & ~(this.freeHeights[lane] << 1);
  }

  filledAt([rows, cols]: Offset): number {
    const { pivot } = this.shape;
    const column = this.x + pivot.x + cols;
    // The extra lowest bit is the floor.
    return column < 0 || column >= WIDTH ? -1 : ((this.board[column] << 1) | 1) >> (pivot.y - rows + 1);
  }

  immobile(): number {
    const { freeHeights } = this;
    const lane = getLane(this.shape, this.x);
    return (
      this.getRestingHeights(lane) &
      ~(freeHeights[lane] >> 1) &
      ~freeHeights[lane - 1] &
      ~freeHeights[lane + 1]
    );
  }

  private updateSpins(board: Bitboard, shapes: readonly PieceShape[]): void {
    this.board = board;
    for (const shape of shapes) {
      this.shape = shape;
      for (this.x = 0; this.x + shape.width <= WIDTH; this.x++)
        this.spinMasks[getLane(shape, this.x)] = findSpins(this.spinRules, shape.kind, shape.facing, this);
    }
  }
}
