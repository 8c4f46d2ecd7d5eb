import { AbstractPiece } from '../AbstractPiece';
import type { Grid } from '../Grid';
import type { RotationSystem } from '../RotationSystem';

/**
 * The I piece: four squares in a row.
 *
 *     0 1 2 3
 */
export class BarShape extends AbstractPiece {
  constructor(row: number, col: number, grid: Grid, rotation?: RotationSystem) {
    super({ kind: 'I', color: 'cyan', facing: 0 }, row, col, grid, rotation);
    this.square = this.createSquares([
      { row, col: col - 1 },
      { row, col },
      { row, col: col + 1 },
      { row, col: col + 2 },
    ]);
  }
}
