import { formatCount, formatInteger, formatPercent } from '../../../text/format';
import { Grid } from '../engine/Grid';
import type { Count } from './countClears';
import type { ClearStep } from './findClear';

const BOARDS_ACROSS = 6;
const GAP = '   ';

export function countLines({ solved, total, unknown }: Count): string[] {
  // A single failure must not round to 100%, nor a single success to 0%.
  const share =
    solved > 0 && solved < total ? Math.min(Math.max(solved / total, 0.0001), 0.9999) : solved / total;
  return [
    `${formatInteger(solved)} of ${formatCount(total, 'queue')} can clear the board: ${formatPercent(share, 2)}.`,
    ...(unknown > 0 ? [`The search gave up on ${formatCount(unknown, 'other')}.`] : []),
  ];
}

export function fumenOf(steps: readonly ClearStep[]): string {
  const { writeFumen } = require('../boards/writeFumen') as typeof import('../boards/writeFumen');
  return writeFumen(steps);
}

/** A board for each piece, side by side, and then the fumen. */
export function clearLines(steps: readonly ClearStep[], lines: number): string[] {
  const boards = steps.map((step, index) => pictureOf(step, index + 1, lines));
  const text = [
    `A perfect clear of ${formatCount(lines, 'row')}, in ${formatCount(steps.length, 'piece')}:`,
    '',
  ];
  for (let first = 0; first < boards.length; first += BOARDS_ACROSS) {
    const band = boards.slice(first, first + BOARDS_ACROSS);
    text.push(
      ...band[0].map((_, row) =>
        band
          .map((board) => board[row])
          .join(GAP)
          .trimEnd(),
      ),
      '',
    );
  }
  return [...text, fumenOf(steps)];
}

/** Only the piece being played has its letter, so that it stands out. */
function pictureOf({ board, played, hold }: ClearStep, number: number, lines: number): string[] {
  const grid = new Grid(board.map((row) => row.replace(/[^.]/g, '#')));
  grid.place(played);
  const rows = Array.from({ length: lines }, (_, index) => grid.line(Grid.HEIGHT - lines + index));
  return [`${number}. ${played.kind}${hold ? ' hold' : ''}`.padEnd(Grid.WIDTH), ...rows];
}
