// The text of a review, which its screens and its command share.

import { sum } from '../../../core/numbers';
import { formatCount } from '../../../text/format';
import { PIECE_TYPES } from '../engine/geometry';
import type { Goal } from '../modes/Mode';
import { getPieceNumber, type RecordedPlacement } from '../replays/placements';
import { COST_UNITS } from './costs';
import type { Mistake } from './findMistakes';
import type { LastChance } from './lastChance';
import type { Review } from './Review';
import type { ReviewTarget, RoundProblem } from './ReviewTarget';
import type { ReviewTiming } from './timing';
import { getClearLabel, type VariationStep } from './Variation';

export const NO_MISTAKES_TEXT = 'Nothing to fault: no placement was a clear mistake.';
export const COACH_MOVE_TEXT = "That is the coach's move.";
export const SOUND_MOVE_TEXT = 'That is a sound move.';
export const NO_HESITATION_TEXT = 'No piece took much longer than that.';

export function formatPieceTime(ms: number): string {
  return `${(ms / 1000).toFixed(ms < 10_000 ? 2 : 1)} s`;
}

/** Formats a cost with its unit, such as `4.7 lines`. */
export function formatCost(cost: number, goal: Goal): string {
  const { name } = COST_UNITS[goal];
  return Number.isInteger(cost) ? formatCount(cost, name.slice(0, -1)) : `${cost.toFixed(1)} ${name}`;
}

/** Returns a label such as `Piece 12`, or in a match `Round 2, piece 12`. */
export function formatPieceLabel(pieces: readonly RecordedPlacement[], index: number): string {
  const { round } = pieces[index];
  return `${round ? `Round ${round}, piece` : 'Piece'} ${getPieceNumber(pieces, index)}`;
}

/** Describes whose placements are reviewed, such as `Ann, round 2` or `Ann, all 3 rounds`. */
export function formatReviewScope(name: string, round: number | undefined, rounds: number): string {
  if (rounds === 1) return name;
  return `${name}, ${round ? `round ${round}` : rounds === 2 ? 'both rounds' : `all ${rounds} rounds`}`;
}

export function formatCostSentence(
  { index, cost, isFatal }: Mistake,
  { pieces, goal, timing }: Pick<ReviewTarget, 'pieces' | 'goal'> & Partial<ReviewTarget>,
): string {
  if (isFatal) return `That lost the ${pieces[index].round ? 'round' : 'game'}.`;
  if (goal === 'attack') return `That cost about ${formatCost(cost, goal)} of attack.`;
  // A repaired Sprint takes no more pieces than a clean Sprint, so this sentence claims no loss of time.
  if (goal === 'lines') return `That takes about ${formatCost(cost, goal)} to make good.`;
  const time = timing ? `, or ${formatPieceTime(cost * timing.medianMs)} at your pace` : '';
  return `That cost about ${formatCost(cost, goal)}${time}.`;
}

/** Rewords a reason for a screen that no longer shows the move, as in `Yours covered a hole.` */
export function toYoursSentence(reason: string): string {
  return reason.replace(/^It /, 'Yours ');
}

export function formatMove({ hold, placement }: VariationStep): string {
  return `${hold ? 'hold, ' : ''}${placement.kind}`;
}

/** Formats a move and its clear, such as `hold, T: T-spin double`. */
export function formatVariationStep(step: VariationStep): string {
  return [formatMove(step), getClearLabel(step.clear)].filter(Boolean).join(': ');
}

export function formatFinesseSummary({ hasFinesse, faults, wastedKeys }: ReviewTiming): string {
  if (!hasFinesse) return 'The keys were not recorded.';
  const count = sum(Object.values(faults).flat());
  return count === 0
    ? 'No finesse faults.'
    : `${formatCount(count, 'finesse fault')} wasted ${formatCount(wastedKeys, 'key')}.`;
}

/**
 * Returns a table of finesse faults, with a row for each piece, a column for each board column, headings and totals.
 */
export function createFaultTable({ faults }: ReviewTiming): string[][] {
  const totals = faults.I.map((_, column) => sum(PIECE_TYPES.map((kind) => faults[kind][column])));
  const createRow = (label: string, counts: readonly number[]): string[] => [
    label,
    ...[...counts, sum(counts)].map((count) => String(count || '·')),
  ];
  return [
    ['', ...totals.map((_, column) => String(column + 1)), 'All'],
    ...PIECE_TYPES.map((kind) => createRow(kind, faults[kind])),
    createRow('All', totals),
  ];
}

export function formatNewPuzzles(count: number): string {
  return `${formatCount(count, 'mistake')} will return in Puzzles, under Train.`;
}

export function formatJudgedCount({ pieces }: ReviewTarget, { unjudged }: Review): string {
  const placements = formatCount(pieces.length, 'placement');
  return unjudged > 0 ? `${unjudged} of ${placements} not judged` : `${placements}, all judged`;
}

export function formatRoundProblem({ round, text }: RoundProblem, hasRounds: boolean): string {
  return hasRounds ? `Round ${round}: ${text}` : text;
}

export function formatLastChance({ round, pieces, tried, rescue }: LastChance, hasRounds: boolean): string {
  const where = hasRounds ? ` in round ${round}` : '';
  return rescue
    ? `Last chance${where}: the coach could still have survived from piece ${rescue.piece} of ${pieces}.`
    : `No last chance${where}: the coach tops out from each of the last ${formatCount(tried, 'piece')}.`;
}
