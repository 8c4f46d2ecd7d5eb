import { AbstractPiece } from '../AbstractPiece';
import type { Grid } from '../Grid';
import type { RotationSystem } from '../RotationSystem';

/**
 * The Z piece.
 *
 *     0 1
 *       2 3
 */
export class ZShape extends AbstractPiece {
  constructor(row: number, col: number, grid: Grid, rotation?: RotationSystem) {
    super({ kind: 'Z', color: 'red', facing: 2 }, row, col, grid, rotation);
    this.square = this.createSquares([
      { row, col: col - 1 },
      { row, col },
      { row: row + 1, col },
      { row: row + 1, col: col + 1 },
    ]);
  }
}
