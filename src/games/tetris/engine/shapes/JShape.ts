import { AbstractPiece } from '../AbstractPiece';
import type { Grid } from '../Grid';
import type { RotationSystem } from '../RotationSystem';

/**
 * The J piece.
 *
 *       0
 *       1
 *     3 2
 */
export class JShape extends AbstractPiece {
  constructor(row: number, col: number, grid: Grid, rotation?: RotationSystem) {
    super({ kind: 'J', color: 'blue', facing: 3 }, row, col, grid, rotation);
    this.square = this.createSquares([
      { row: row - 1, col },
      { row, col },
      { row: row + 1, col },
      { row: row + 1, col: col - 1 },
    ]);
  }
}
