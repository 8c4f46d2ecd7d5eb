import { AbstractPiece } from '../AbstractPiece';
import type { Grid } from '../Grid';
import type { Rotation } from '../Piece';
import type { RotationSystem } from '../RotationSystem';
import type { RotationPath } from '../Square';

/**
 * The O piece: a square of four cells, which never turns.
 *
 *     0 1
 *     2 3
 */
export class SquareShape extends AbstractPiece {
  constructor(row: number, col: number, grid: Grid, rotation?: RotationSystem) {
    super({ kind: 'O', color: 'gray', facing: 0 }, row, col, grid, rotation);
    this.square = this.createSquares([
      { row, col: col - 1 },
      { row, col },
      { row: row + 1, col: col - 1 },
      { row: row + 1, col },
    ]);
  }

  override rotate(): Rotation {
    return { turned: false };
  }

  override rotationPath(): RotationPath {
    return { cells: [], blocked: [] };
  }
}
