import { AbstractPiece } from '../AbstractPiece';
import type { Grid } from '../Grid';
import type { RotationSystem } from '../RotationSystem';

/** The J piece. */
export class JShape extends AbstractPiece {
  constructor(row: number, col: number, grid: Grid, rotation?: RotationSystem) {
    super({ kind: 'J', color: 'blue', facing: 3, drawing: ['.0', '.1', '32'] }, row, col, grid, rotation);
  }
}
