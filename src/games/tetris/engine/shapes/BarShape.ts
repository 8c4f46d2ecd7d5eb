import { AbstractPiece } from '../AbstractPiece';
import type { Grid } from '../Grid';
import type { RotationSystem } from '../RotationSystem';

/** The I piece: four squares in a row. */
export class BarShape extends AbstractPiece {
  constructor(row: number, col: number, grid: Grid, rotation?: RotationSystem) {
    super({ kind: 'I', color: 'cyan', facing: 0, drawing: ['0123'] }, row, col, grid, rotation);
  }
}
