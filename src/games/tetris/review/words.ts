// What a review says, on the screen and in print alike.

import { sum } from '../../../core/numbers';
import { formatCount } from '../../../text/format';
import { PIECE_TYPES } from '../engine/geometry';
import type { Goal } from '../modes/Mode';
import { getPieceNumber, type RecordedPlacement } from '../replays/placements';
import { UNITS } from './costs';
import { featName, type Still } from './course';
import type { Mistake } from './review';
import type { Subject } from './subject';
import type { Timing } from './timing';

export const NOTHING_TO_FAULT = 'Nothing to fault: no placement was a clear mistake.';
export const COACHS_MOVE = "That is the coach's move.";
export const SOUND_MOVE = 'That is a sound move.';
export const NO_HESITATION = 'No piece took much longer than that.';

export function seconds(ms: number): string {
  return `${(ms / 1000).toFixed(ms < 10_000 ? 2 : 1)} s`;
}

/** Such as `4.7 lines`. */
export function costText(cost: number, goal: Goal): string {
  const { name } = UNITS[goal];
  return Number.isInteger(cost) ? formatCount(cost, name.slice(0, -1)) : `${cost.toFixed(1)} ${name}`;
}

/** Such as `Piece 12`, or in a match `Round 2, piece 12`. */
export function pieceLabel(pieces: readonly RecordedPlacement[], index: number): string {
  const { round } = pieces[index];
  return `${round ? `Round ${round}, piece` : 'Piece'} ${getPieceNumber(pieces, index)}`;
}

/** Says whose placements are reviewed, such as `Ann, round 2` or `Ann, all 3 rounds`. */
export function scopeText(name: string, round: number | undefined, rounds: number): string {
  if (rounds === 1) return name;
  return `${name}, ${round ? `round ${round}` : rounds === 2 ? 'both rounds' : `all ${rounds} rounds`}`;
}

export function costSentence({ index, cost, isFatal }: Mistake, { pieces, goal, timing }: Subject): string {
  if (isFatal) return `That lost the ${pieces[index].round ? 'round' : 'game'}.`;
  if (goal === 'attack') return `That cost about ${costText(cost, goal)} of attack.`;
  // A Sprint that is repaired in time takes no more pieces than a clean one, so this is no claim on the clock.
  if (goal === 'lines') return `That takes about ${costText(cost, goal)} to make good.`;
  const time = timing ? `, or ${seconds(cost * timing.usualMs)} at your pace` : '';
  return `That cost about ${costText(cost, goal)}${time}.`;
}

/** A reason, said where the move is no longer in view: `Yours covered a hole.` */
export function ofYours(reason: string): string {
  return reason.replace(/^It /, 'Yours ');
}

export function moveText({ hold, landing }: Still): string {
  return `${hold ? 'hold, ' : ''}${landing.kind}`;
}

/** Such as `hold, T: T-spin double`. */
export function stepText(step: Still): string {
  return [moveText(step), featName(step.feat)].filter(Boolean).join(': ');
}

export function finesseSentence({ hasFinesse, faults, wastedKeys }: Timing): string {
  if (!hasFinesse) return 'The keys were not recorded.';
  const count = sum(Object.values(faults).flat());
  return count === 0
    ? 'No finesse faults.'
    : `${formatCount(count, 'finesse fault')} wasted ${formatCount(wastedKeys, 'key')}.`;
}

/** A row for each piece and a column for each of the board's, with their headings and totals. */
export function faultTable({ faults }: Timing): string[][] {
  const totals = faults.I.map((_, column) => sum(PIECE_TYPES.map((kind) => faults[kind][column])));
  const row = (label: string, counts: readonly number[]): string[] => [
    label,
    ...[...counts, sum(counts)].map((count) => String(count || '·')),
  ];
  return [
    ['', ...totals.map((_, column) => String(column + 1)), 'All'],
    ...PIECE_TYPES.map((kind) => row(kind, faults[kind])),
    row('All', totals),
  ];
}
