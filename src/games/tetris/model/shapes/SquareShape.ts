import { AbstractPiece } from '../AbstractPiece';
import type { Grid } from '../Grid';
import type { Rotation } from '../Piece';
import type { RotationSystem } from '../RotationSystem';

/**
 * ```
 * 01
 * 23
 * ```
 */
export class SquareShape extends AbstractPiece {
  constructor(row: number, col: number, grid: Grid, rotation?: RotationSystem) {
    super(
      {
        kind: 'O',
        facing: 0,
        offsets: [
          [0, -1],
          [0, 0],
          [1, -1],
          [1, 0],
        ],
      },
      row,
      col,
      grid,
      rotation,
    );
  }

  override rotate(): Rotation {
    return { turned: false };
  }
}
