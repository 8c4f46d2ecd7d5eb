import { AbstractPiece } from '../AbstractPiece';
import type { Grid } from '../Grid';
import type { RotationSystem } from '../RotationSystem';

/** The T piece. */
export class TShape extends AbstractPiece {
  constructor(row: number, col: number, grid: Grid, rotation?: RotationSystem) {
    super({ kind: 'T', color: 'yellow', facing: 2, drawing: ['012', '.3.'] }, row, col, grid, rotation);
  }
}
