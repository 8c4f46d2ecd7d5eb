// The words in which the lab explains a turn.

import { BOLD } from '../../../../terminal/style';
import { type Line, type Span, wrapParagraph } from '../../../../ui/Canvas';
import type { Theme } from '../../../../ui/Theme';
import { hasCell, type Location } from '../../engine/geometry';
import { Grid } from '../../engine/Grid';
import { BLOCKER_MARK } from '../../ui/BoardPane';
import { isDestinationBlocked, type SquarePath, type TurnAnalysis, type TurnOutcome } from '../analyseTurn';
import { LAB_EXAMPLES, type LabExample } from '../examples';

const VERDICTS: Readonly<Record<TurnOutcome, string>> = {
  turns: 'Every path is free, so the piece can turn.',
  destinationBlocked: 'The turn is refused, so no square moves.',
  pathBlocked: 'The turn is refused by its path alone, so no square moves. Every destination is free.',
  neverTurns: 'SquareShape overrides rotate() to do nothing, so it never turns.',
  overlaps: 'The piece overlaps a block, which never happens in a game. Move the piece, or erase the block.',
};
const OWN_POSITION_TEXT = 'Move the piece or paint blocks, and the paths follow.';

/** Returns the title and the lesson of the example that is showing, or those of a position of the user's own. */
export function formatLesson(example: LabExample | undefined, width: number, theme: Theme): Line[] {
  const title = example
    ? `Example ${LAB_EXAMPLES.indexOf(example) + 1} of ${LAB_EXAMPLES.length}: ${example.title}`
    : 'Your own position';
  return [[[title, theme.heading]], ...wrapParagraph(example?.lesson ?? OWN_POSITION_TEXT, width, theme.dim)];
}

/** Returns each square's path and what blocks it, followed by the verdict. */
export function formatTurn({ outcome, paths }: TurnAnalysis, width: number, theme: Theme): Line[] {
  const verdict = wrapParagraph(
    VERDICTS[outcome],
    width,
    (outcome === 'turns' ? theme.gain : theme.loss) | BOLD,
  );
  const { row, col } = paths[1].start;
  const hasPaths = paths.some(({ cells }) => cells.length > 0);
  return [
    `${hasPaths ? 'The squares turn about square[1],' : 'square[1] is'} at row ${row}, col ${col}.`,
    ...paths.flatMap((path, index) => formatSquare(path, index, theme)),
    '',
    ...verdict,
  ];
}

function formatSquare(path: SquarePath, index: number, theme: Theme): Line[] {
  const { start, cells, blocked } = path;
  const name: Span = [`square[${index}]  `, theme.strong];
  if (cells.length === 0) return [[name, `stays at ${formatCell(start)}`]];
  const steps = cells.flatMap((cell): Span[] => [
    [' → ', theme.dim],
    hasCell(blocked, cell) ? [BLOCKER_MARK + formatCell(cell), theme.loss] : formatCell(cell),
  ]);
  const status: Span = blocked.length === 0 ? ['free', theme.gain] : [describeBlockage(path), theme.loss];
  return [
    [name, status],
    [`  ${formatCell(start)}`, ...steps],
  ];
}

/** Names what is at a square's destination, or else the first thing that it meets on the way. */
function describeBlockage(path: SquarePath): string {
  const { blocked } = path;
  return isDestinationBlocked(path)
    ? `destination blocked by ${describeObstacle(blocked[blocked.length - 1])}`
    : `path blocked by ${describeObstacle(blocked[0])}`;
}

function describeObstacle(cell: Location): string {
  if (cell.col < 0) return 'the left wall';
  if (cell.col >= Grid.WIDTH) return 'the right wall';
  if (cell.row < 0) return 'the ceiling';
  if (cell.row >= Grid.HEIGHT) return 'the floor';
  return `a block at ${formatCell(cell)}`;
}

function formatCell({ row, col }: Location): string {
  return `(${row},${col})`;
}
