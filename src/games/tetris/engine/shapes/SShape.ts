import { AbstractPiece } from '../AbstractPiece';
import type { Grid } from '../Grid';
import type { RotationSystem } from '../RotationSystem';

/** The S piece. */
export class SShape extends AbstractPiece {
  constructor(row: number, col: number, grid: Grid, rotation?: RotationSystem) {
    super({ kind: 'S', color: 'green', facing: 2, drawing: ['.10', '32.'] }, row, col, grid, rotation);
  }
}
