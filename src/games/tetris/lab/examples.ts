import type { Location } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import type { Pose } from '../engine/Piece';
import type { LabPosition } from './LabPosition';

/** A position that shows one thing about rotation. */
export interface LabExample extends LabPosition {
  readonly title: string;
  readonly lesson: string;
}

/** The first three examples share this piece, so that only the block moves between them. */
const UPRIGHT_L: Pose = { kind: 'L', facing: 1, row: 6, col: 4 };

function createBoardWith({ row, col }: Location): string[] {
  const grid = new Grid();
  grid.set(row, col, 'garbage');
  return grid.snapshot();
}

export const LAB_EXAMPLES: readonly LabExample[] = [
  {
    title: 'a free turn',
    lesson: 'The block is next to the piece, but no square passes through it.',
    pose: UPRIGHT_L,
    board: createBoardWith({ row: 5, col: 3 }),
  },
  {
    title: 'a blocked destination',
    lesson: 'The block is where square[0] would land. One blocked square stops all four.',
    pose: UPRIGHT_L,
    board: createBoardWith({ row: 6, col: 5 }),
  },
  {
    title: 'a blocked path',
    lesson: 'The turned piece would fit, but square[0] has to pass through the block to get there.',
    pose: UPRIGHT_L,
    board: createBoardWith({ row: 5, col: 5 }),
  },
  {
    title: 'a wall',
    lesson: 'The far end of the Bar would leave the grid. Classic never kicks a piece away from a wall.',
    pose: { kind: 'I', facing: 1, row: 6, col: 1 },
    board: [],
  },
  {
    title: 'the Square',
    lesson: 'Nothing is in the way, and yet the Square stays as it is.',
    pose: { kind: 'O', facing: 0, row: 6, col: 5 },
    board: [],
  },
];
