import { AbstractPiece } from '../AbstractPiece';
import type { Grid } from '../Grid';
import type { RotationSystem } from '../RotationSystem';

/**
 * ```
 * .10
 * 32.
 * ```
 */
export class SShape extends AbstractPiece {
  constructor(row: number, col: number, grid: Grid, rotation?: RotationSystem) {
    super(
      {
        kind: 'S',
        facing: 2,
        offsets: [
          [0, 1],
          [0, 0],
          [1, 0],
          [1, -1],
        ],
      },
      row,
      col,
      grid,
      rotation,
    );
  }
}
