import { AbstractPiece } from '../AbstractPiece';
import type { Grid } from '../Grid';
import type { RotationSystem } from '../RotationSystem';

/**
 * ```
 * 0123
 * ```
 */
export class BarShape extends AbstractPiece {
  constructor(row: number, col: number, grid: Grid, rotation?: RotationSystem) {
    super(
      {
        kind: 'I',
        facing: 0,
        offsets: [
          [0, -1],
          [0, 0],
          [0, 1],
          [0, 2],
        ],
      },
      row,
      col,
      grid,
      rotation,
    );
  }
}
