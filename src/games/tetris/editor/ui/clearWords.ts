// What the sandbox says of a perfect clear.

import { BOLD } from '../../../../terminal/style';
import { formatCount, formatList } from '../../../../text/format';
import { type Line, wrapParagraph } from '../../../../ui/Canvas';
import type { Theme } from '../../../../ui/Theme';
import {
  type ClearResult,
  getClearableHeights,
  getHeightsToTry,
  getRemainingClear,
  type PerfectClear,
} from '../../solver/findClear';
import { MAX_CLEAR_LINES } from '../../solver/space';
import type { Situation } from './situation';

/** Without an answer, the search is still on. */
export function clearWords(
  situation: Situation,
  answer: ClearResult | undefined,
  width: number,
  theme: Theme,
): Line[] {
  if (!answer) return [[['Perfect clear?', theme.strong]], [['Thinking…', theme.dim]]];
  if (answer.status === 'found') return foundWords(situation, answer, width, theme);
  if (answer.status === 'none')
    return [[['No perfect clear', theme.loss | BOLD]], ...wrapParagraph(whyNone(situation), width)];
  return [
    [['Perfect clear?', theme.strong]],
    ...wrapParagraph('The search gave up: none found, and none ruled out.', width),
  ];
}

function foundWords(situation: Situation, clear: PerfectClear, width: number, theme: Theme): Line[] {
  const { lines, steps } = clear;
  const [{ hold, played }] = steps;
  const isInView = getRemainingClear(clear, {
    ...situation,
    queue: situation.queue.slice(0, situation.seen),
  });
  return [
    [['Perfect clear: yes', theme.gain | BOLD]],
    `${formatCount(lines, 'row')}, ${formatCount(steps.length, 'piece')}:`,
    ...wrapParagraph(steps.map((step) => step.played.kind).join(' '), width, theme.strong),
    ...(hold ? wrapParagraph(`Hold for the ${played.kind}.`, width, theme.accent) : []),
    ...(isInView ? [] : wrapParagraph('Some are not yet in view.', width, theme.dim)),
  ];
}

function whyNone(situation: Situation): string {
  const { board, queue, held } = situation;
  const [tried, fits] = [getHeightsToTry(situation), getClearableHeights(board)];
  const more = fits.find(({ lines }) => !tried.includes(lines));
  if (board.length > MAX_CLEAR_LINES) return `The stack is over ${MAX_CLEAR_LINES} rows tall.`;
  if (fits.length === 0)
    return `Pieces of four cannot fill the empty cells of up to ${MAX_CLEAR_LINES} rows.`;
  const known = queue.length + (held ? 1 : 0);
  return [
    tried.length > 0 &&
      `These pieces cannot clear ${formatList(tried.map(String))} ${String(tried) === '1' ? 'row' : 'rows'}.`,
    more && `For ${formatCount(more.lines, 'row')} it takes ${more.pieces} pieces, not ${known}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
