import { AbstractPiece } from '../AbstractPiece';
import type { Grid } from '../Grid';
import type { RotationSystem } from '../RotationSystem';

/**
 * The L piece.
 *
 *     0
 *     1
 *     2 3
 */
export class LShape extends AbstractPiece {
  constructor(row: number, col: number, grid: Grid, rotation?: RotationSystem) {
    super({ kind: 'L', color: 'magenta', facing: 1 }, row, col, grid, rotation);
    this.square = this.createSquares([
      { row: row - 1, col },
      { row, col },
      { row: row + 1, col },
      { row: row + 1, col: col + 1 },
    ]);
  }
}
