import { AbstractPiece } from '../AbstractPiece';
import type { Grid } from '../Grid';
import type { RotationSystem } from '../RotationSystem';

/**
 * The S piece.
 *
 *       1 0
 *     3 2
 */
export class SShape extends AbstractPiece {
  constructor(row: number, col: number, grid: Grid, rotation?: RotationSystem) {
    super({ kind: 'S', color: 'green', facing: 2 }, row, col, grid, rotation);
    this.square = this.createSquares([
      { row, col: col + 1 },
      { row, col },
      { row: row + 1, col },
      { row: row + 1, col: col - 1 },
    ]);
  }
}
