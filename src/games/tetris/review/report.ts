import { formatCount } from '../../../text/format';
import { hasCell } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import { getPieceNumber } from '../replays/placements';
import { COST_UNITS } from './costs';
import type { Mistake } from './findMistakes';
import type { Review } from './Review';
import { isVerified, type ReviewTarget } from './ReviewTarget';
import * as reviewText from './reviewText';
import type { ReviewTiming } from './timing';
import { toVariationStep, type VariationStep } from './Variation';

const INDENT = '  ';
const BOARD_WIDTH = 2 * Grid.WIDTH + 4;

/** Returns a review as lines of plain text. */
export function formatReview(title: string, target: ReviewTarget, review: Review): string[] {
  const { pieces, timing, problems } = target;
  const { mistakes, lastChances } = review;
  const hasRounds = pieces.at(0)?.round !== undefined;
  return [
    `${title}: ${formatCount(pieces.length, 'piece')}.`,
    ...problems.map((problem) => reviewText.formatRoundProblem(problem, hasRounds)),
    ...lastChances.map((chance) => reviewText.formatLastChance(chance, hasRounds)),
    ...(mistakes.length === 0 ? ['', reviewText.NO_MISTAKES_TEXT] : []),
    ...mistakes.flatMap((mistake) => formatMistake(target, mistake)),
    ...(timing ? formatTiming(target, timing) : []),
    '',
    `${reviewText.formatJudgedCount(target, review)}.`,
  ];
}

/** Returns the entries that `review --json` prints. */
export function toReviewJson(target: ReviewTarget, { mistakes, lastChances }: Review): object[] {
  const { pieces, goal } = target;
  return mistakes.map(({ index, cost, reason }) => {
    const { round } = pieces[index];
    const lastChance = lastChances.find((chance) => chance.round === (round ?? 1));
    return {
      round,
      piece: getPieceNumber(pieces, index),
      cost,
      unit: COST_UNITS[goal].name,
      reason,
      lastChance: lastChance && (lastChance.rescue?.piece ?? null),
      verified: isVerified(target, index) ? undefined : false,
    };
  });
}

function formatMistake(target: ReviewTarget, mistake: Mistake): string[] {
  const { pieces } = target;
  const { index, reason, better } = mistake;
  const steps = [toVariationStep(pieces[index]), better[0]];
  const top = Math.min(
    Grid.HEIGHT - steps[0].board.length,
    ...steps.flatMap(({ placement }) => placement.cells.map(({ row }) => row)),
  );
  const rows = Array.from({ length: Grid.HEIGHT - top }, (_, down) =>
    steps.map((step) => formatRow(step, top + down)),
  );
  const titles = [
    `Yours: ${reviewText.formatMove(steps[0])}`,
    `Better: ${reviewText.formatVariationStep(better[0])}`,
  ];
  const followUp = better.slice(1).map(reviewText.formatVariationStep).join('; ');
  return [
    '',
    `${reviewText.formatPieceLabel(pieces, index)}${isVerified(target, index) ? '' : ' (unverified)'}. ${reason}`,
    INDENT + reviewText.formatCostSentence(mistake, target),
    ...[titles, ...rows].map(([left, right]) => INDENT + left.padEnd(BOARD_WIDTH) + right),
    ...(followUp ? [`${INDENT}Then ${followUp}.`] : []),
  ];
}

/** Returns one row of a step's board, with the piece shown by its letter and the stack by `#`. */
function formatRow({ board, placement }: VariationStep, row: number): string {
  const marks = [...new Grid(board).line(row)].map((mark, col) =>
    hasCell(placement.cells, { row, col }) ? placement.kind : mark === '.' ? '.' : '#',
  );
  return marks.join(' ');
}

function formatTiming({ pieces }: ReviewTarget, timing: ReviewTiming): string[] {
  const { medianMs, hesitations, wastedKeys } = timing;
  const table = reviewText
    .createFaultTable(timing)
    .map((cells) => cells.map((cell) => cell.padStart(4)).join(''));
  return [
    '',
    `Your usual piece took ${reviewText.formatPieceTime(medianMs)}. ${hesitations.length > 0 ? 'The longest hesitations:' : reviewText.NO_HESITATION_TEXT}`,
    ...hesitations.map(
      ({ index, ms }) =>
        `${INDENT}${`Piece ${index + 1}`.padEnd(12)}${pieces[index].played.kind}${reviewText.formatPieceTime(ms).padStart(9)}`,
    ),
    '',
    reviewText.formatFinesseSummary(timing) + (wastedKeys > 0 ? ' By piece and leftmost column:' : ''),
    ...(wastedKeys > 0 ? table.map((line) => line.replaceAll('·', '.')) : []),
  ];
}
