import { AbstractPiece } from '../AbstractPiece';
import type { Grid } from '../Grid';
import type { RotationSystem } from '../RotationSystem';

/** The L piece. */
export class LShape extends AbstractPiece {
  constructor(row: number, col: number, grid: Grid, rotation?: RotationSystem) {
    super({ kind: 'L', color: 'magenta', facing: 1, drawing: ['0.', '1.', '23'] }, row, col, grid, rotation);
  }
}
