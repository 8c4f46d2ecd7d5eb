import type { Flags } from '../../../../command/Flags';
import { printJson, printLines } from '../../../../command/output';
import { formatCount, formatInteger, formatList } from '../../../../text/format';
import { Grid, toGreyBoard } from '../../engine/Grid';
import { type ClearStep, findClear } from '../findClear';
import type { ClearRequest } from './clearRequest';

/** The number of boards to search for one queue. They take about 500 MB. */
const MAX_BOARDS = 4_000_000;
const BOARDS_PER_ROW = 6;
const BOARD_GAP = '   ';

/** Solves a request's one queue, and prints the steps. */
export function printClear({ problem, start }: ClearRequest, flags: Flags): void {
  const { lines, saves } = problem;
  const result = findClear({ ...problem, queue: start.queue, held: start.held, limit: MAX_BOARDS });
  if (result.status === 'unknown')
    throw new Error(
      `The search gave up after ${formatInteger(MAX_BOARDS)} boards, with no clear found and none ruled out.`,
    );
  const steps = result.status === 'found' ? result.steps : undefined;
  if (flags.has('json'))
    return printJson({ solved: steps ? 1 : 0, total: 1, fumen: steps ? toFumen(steps) : null });
  const saving = saves ? ` that saves ${formatList(saves)}` : '';
  const noClearMessage = `That queue has no perfect clear of ${formatCount(lines, 'row')}${saving}.`;
  printLines([...start.notes, ...(steps ? formatClear(steps, lines) : [noClearMessage])], flags);
}

function toFumen(steps: readonly ClearStep[]): string {
  const { writeFumen } = require('../../boards/writeFumen') as typeof import('../../boards/writeFumen');
  return writeFumen(steps);
}

/** Returns the lines that show a clear: a board for each piece, side by side, and then the fumen. */
function formatClear(steps: readonly ClearStep[], lines: number): string[] {
  const boards = steps.map((step, index) => formatStep(step, index + 1, lines));
  const text = [
    `A perfect clear of ${formatCount(lines, 'row')}, in ${formatCount(steps.length, 'piece')}:`,
    '',
  ];
  for (let first = 0; first < boards.length; first += BOARDS_PER_ROW) {
    const band = boards.slice(first, first + BOARDS_PER_ROW);
    text.push(
      ...band[0].map((_, row) =>
        band
          .map((board) => board[row])
          .join(BOARD_GAP)
          .trimEnd(),
      ),
      '',
    );
  }
  return [...text, toFumen(steps)];
}

/** Returns the board of one step. Only the piece being played has its letter, so that it stands out. */
function formatStep({ board, played, hold }: ClearStep, number: number, lines: number): string[] {
  const grid = new Grid(toGreyBoard(board));
  grid.place(played);
  const rows = Array.from({ length: lines }, (_, index) => grid.line(Grid.HEIGHT - lines + index));
  return [`${number}. ${played.kind}${hold ? ' hold' : ''}`.padEnd(Grid.WIDTH), ...rows];
}
