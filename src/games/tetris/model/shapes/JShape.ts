import { AbstractPiece } from '../AbstractPiece';
import type { Grid } from '../Grid';
import type { RotationSystem } from '../RotationSystem';

/**
 * ```
 * .0
 * .1
 * 32
 * ```
 */
export class JShape extends AbstractPiece {
  constructor(row: number, col: number, grid: Grid, rotation?: RotationSystem) {
    super(
      {
        kind: 'J',
        facing: 3,
        offsets: [
          [-1, 0],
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
