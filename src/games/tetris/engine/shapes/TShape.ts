import { AbstractPiece } from '../AbstractPiece';
import type { Grid } from '../Grid';
import type { RotationSystem } from '../RotationSystem';

/**
 * The T piece.
 *
 *     0 1 2
 *       3
 */
export class TShape extends AbstractPiece {
  constructor(row: number, col: number, grid: Grid, rotation?: RotationSystem) {
    super({ kind: 'T', color: 'yellow', facing: 2 }, row, col, grid, rotation);
    this.square = this.createSquares([
      { row, col: col - 1 },
      { row, col },
      { row, col: col + 1 },
      { row: row + 1, col },
    ]);
  }
}
