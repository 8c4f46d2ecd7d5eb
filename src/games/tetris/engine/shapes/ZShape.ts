import { AbstractPiece } from '../AbstractPiece';
import type { Grid } from '../Grid';
import type { RotationSystem } from '../RotationSystem';

/** The Z piece. */
export class ZShape extends AbstractPiece {
  constructor(row: number, col: number, grid: Grid, rotation?: RotationSystem) {
    super({ kind: 'Z', color: 'red', facing: 2, drawing: ['01.', '.23'] }, row, col, grid, rotation);
  }
}
