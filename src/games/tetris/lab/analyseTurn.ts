import { hasCell, type Location } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import { classicRotation } from '../engine/RotationSystem';
import { type RotationPath, Square } from '../engine/Square';
import { createLabPiece, type LabPosition } from './LabPosition';

/**
 * What becomes of a turn. `pathBlocked` means that every destination is free, and `overlaps` that the piece stands on
 * a block, which never happens in a game.
 */
export type TurnOutcome = 'turns' | 'destinationBlocked' | 'pathBlocked' | 'neverTurns' | 'overlaps';

/** One square's part in a turn. A square that does not move has no cells. */
export interface SquarePath extends RotationPath {
  readonly start: Location;
}

/** A turn, explained square by square. */
export interface TurnAnalysis {
  readonly outcome: TurnOutcome;
  /** The paths of square[0] to square[3]. */
  readonly paths: readonly SquarePath[];
  /** The cells that block the turn, or else the blocks that the piece overlaps. */
  readonly blockers: readonly Location[];
}

/** Explains the next turn of a position. The paths come from `Square`, and the verdict from `rotate` itself. */
export function analyseTurn(position: LabPosition): TurnAnalysis {
  const grid = new Grid(position.board);
  const piece = createLabPiece(position);
  const starts = piece.getLocations();
  const { cells, blocked } = piece.rotationPath();
  const withoutPaths = starts.map((start) => ({ start, cells: [], blocked: [] }));

  const overlaps = starts.filter(({ row, col }) => !grid.isFree(row, col));
  if (overlaps.length > 0) return { outcome: 'overlaps', paths: withoutPaths, blockers: overlaps };
  if (cells.length === 0) return { outcome: 'neverTurns', paths: withoutPaths, blockers: [] };

  const paths = starts.map((start) => {
    const square = new Square(start.row, start.col, grid, classicRotation.ceiling);
    return { start, ...square.rotationPath(starts[1]) };
  });
  const refusal = paths.some(isDestinationBlocked) ? 'destinationBlocked' : 'pathBlocked';
  return { outcome: piece.rotate().turned ? 'turns' : refusal, paths, blockers: blocked };
}

export function isDestinationBlocked({ cells, blocked }: RotationPath): boolean {
  return cells.slice(-1).some((destination) => hasCell(blocked, destination));
}
