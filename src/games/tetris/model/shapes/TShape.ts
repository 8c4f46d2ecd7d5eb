import { AbstractPiece } from '../AbstractPiece';
import type { Grid } from '../Grid';
import type { RotationSystem } from '../RotationSystem';

/**
 * ```
 * 012
 * .3.
 * ```
 */
export class TShape extends AbstractPiece {
  constructor(row: number, col: number, grid: Grid, rotation?: RotationSystem) {
    super(
      {
        kind: 'T',
        facing: 2,
        offsets: [
          [0, -1],
          [0, 0],
          [0, 1],
          [1, 0],
        ],
      },
      row,
      col,
      grid,
      rotation,
    );
  }
}
