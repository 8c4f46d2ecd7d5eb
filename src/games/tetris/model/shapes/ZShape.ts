import { AbstractPiece } from '../AbstractPiece';
import type { Grid } from '../Grid';
import type { RotationSystem } from '../RotationSystem';

/**
 * ```
 * 01.
 * .23
 * ```
 */
export class ZShape extends AbstractPiece {
  constructor(row: number, col: number, grid: Grid, rotation?: RotationSystem) {
    super(
      {
        kind: 'Z',
        facing: 2,
        offsets: [
          [0, -1],
          [0, 0],
          [1, 0],
          [1, 1],
        ],
      },
      row,
      col,
      grid,
      rotation,
    );
  }
}
