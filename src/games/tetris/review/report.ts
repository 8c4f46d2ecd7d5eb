import { formatCount } from '../../../text/format';
import { hasCell } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import { type Still, stillOf } from './course';
import type { Mistake } from './review';
import type { Subject } from './subject';
import type { Timing } from './timing';
import * as words from './words';

const INDENT = '  ';
const BOARD_WIDTH = 2 * Grid.WIDTH + 4;

/** A review as plain lines. */
export function reviewReport(title: string, subject: Subject, mistakes: readonly Mistake[]): string[] {
  const { pieces, timing } = subject;
  return [
    `${title}: ${formatCount(pieces.length, 'piece')}.`,
    ...(mistakes.length === 0 ? ['', words.NOTHING_TO_FAULT] : []),
    ...mistakes.flatMap((mistake) => mistakeLines(subject, mistake)),
    ...(timing ? timeLines(subject, timing) : []),
  ];
}

function mistakeLines(subject: Subject, mistake: Mistake): string[] {
  const { pieces } = subject;
  const { index, reason, better } = mistake;
  const steps = [stillOf(pieces[index]), better[0]];
  const top = Math.min(
    Grid.HEIGHT - steps[0].board.length,
    ...steps.flatMap(({ landing }) => landing.cells.map(({ row }) => row)),
  );
  const rows = Array.from({ length: Grid.HEIGHT - top }, (_, down) =>
    steps.map((step) => rowText(step, top + down)),
  );
  const titles = [`Yours: ${words.moveText(steps[0])}`, `Better: ${words.stepText(better[0])}`];
  const followUp = better.slice(1).map(words.stepText).join('; ');
  return [
    '',
    `${words.pieceLabel(pieces, index)}. ${reason}`,
    INDENT + words.costSentence(mistake, subject),
    ...[titles, ...rows].map(([left, right]) => INDENT + left.padEnd(BOARD_WIDTH) + right),
    ...(followUp ? [`${INDENT}Then ${followUp}.`] : []),
  ];
}

/** The piece has its letter, and the stack has none. */
function rowText({ board, landing }: Still, row: number): string {
  const marks = [...new Grid(board).line(row)].map((mark, col) =>
    hasCell(landing.cells, { row, col }) ? landing.kind : mark === '.' ? '.' : '#',
  );
  return marks.join(' ');
}

function timeLines({ pieces }: Subject, timing: Timing): string[] {
  const { usualMs, hesitations, wastedKeys } = timing;
  const table = words.faultTable(timing).map((cells) => cells.map((cell) => cell.padStart(4)).join(''));
  return [
    '',
    `Your usual piece took ${words.seconds(usualMs)}. ${hesitations.length > 0 ? 'The longest hesitations:' : words.NO_HESITATION}`,
    ...hesitations.map(
      ({ index, ms }) =>
        `${INDENT}${`Piece ${index + 1}`.padEnd(12)}${pieces[index].played.kind}${words.seconds(ms).padStart(9)}`,
    ),
    '',
    words.finesseSentence(timing) + (wastedKeys > 0 ? ' By piece and leftmost column:' : ''),
    ...(wastedKeys > 0 ? table.map((line) => line.replaceAll('·', '.')) : []),
  ];
}
