import { clamp, sum } from '../../../core/numbers';
import { evaluateNode, TOP_OUT_VALUE } from '../bot/search/evaluation';
import { WEIGHTS_BY_GOAL } from '../bot/search/weights';
import type { Goal } from '../modes/Mode';
import { type Course, isFinished } from './course';

/** A placement beside the coach's. */
export interface Weighing {
  readonly played: Course;
  readonly better: Course;
  readonly cost: number;
}

export interface Unit {
  readonly name: 'lines' | 'pieces';
  /** A smaller cost than this is a matter of taste, or of how far the search happened to see. */
  readonly least: number;
  /** A boardful, which is what a top-out costs. Nothing costs more. */
  readonly most: number;
}

const LINES: Unit = { name: 'lines', least: 1, most: 20 };
const PIECES: Unit = { name: 'pieces', least: 1, most: 50 };

export const UNITS: Readonly<Record<Goal, Unit>> = { attack: LINES, lines: PIECES, garbage: PIECES };

/** What one point of the bot's values is in pieces, where it plays to finish. The benchmark checks it in Dig. */
const PIECES_A_POINT = 0.7;

/** Returns what one point of the bot's values is in the goal's unit. */
export function costOfAPoint(goal: Goal): number {
  return goal === 'attack' ? 1 : PIECES_A_POINT;
}

/** Whether no way on was found that stays under the top. */
export function isDoomed({ value }: Course): boolean {
  return value < TOP_OUT_VALUE / 2;
}

/** What `played` gives away beside `better`, in the goal's unit, to one decimal. */
export function costOf(goal: Goal, played: Course, better: Course): number {
  if (isDoomed(better)) return 0;
  const loss = goal === 'attack' ? better.value - played.value : piecesLost(goal, played, better);
  const { most } = UNITS[goal];
  return isDoomed(played) ? most : Math.round(10 * clamp(loss, 0, most)) / 10;
}

function piecesLost(goal: Goal, played: Course, better: Course): number {
  if (isFinished(played) || isFinished(better)) return piecesToGo(goal, played) - piecesToGo(goal, better);
  if (goal === 'garbage') return PIECES_A_POINT * (better.value - played.value);
  // In a Sprint a line that is put off is not lost, and every repair makes lines too. The cost is the mess meanwhile.
  return PIECES_A_POINT * (meanOutlook(goal, better) - meanOutlook(goal, played));
}

/** Counted, as far as the course goes, and estimated from there. */
function piecesToGo(goal: Goal, course: Course): number {
  const { path } = course;
  const end = path[path.length - 1];
  const beyond = PIECES_A_POINT * (end.remaining - evaluateNode(end, WEIGHTS_BY_GOAL[goal]));
  return path.length + (isFinished(course) ? 0 : Math.max(1, beyond));
}

function meanOutlook(goal: Goal, { path }: Course): number {
  return sum(path.map((position) => evaluateNode(position, WEIGHTS_BY_GOAL[goal]))) / path.length;
}
