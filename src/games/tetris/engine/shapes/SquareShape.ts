import { AbstractPiece } from '../AbstractPiece';
import type { Grid } from '../Grid';
import type { Rotation } from '../Piece';
import type { RotationSystem } from '../RotationSystem';

/** The O piece: a square of four cells, which never turns. */
export class SquareShape extends AbstractPiece {
  constructor(row: number, col: number, grid: Grid, rotation?: RotationSystem) {
    super({ kind: 'O', color: 'gray', facing: 0, drawing: ['01', '23'] }, row, col, grid, rotation);
  }

  override rotate(): Rotation {
    return { turned: false };
  }
}
