// A mistake as a puzzle: one placement, which the review would not fault.

import { formatCount } from '../../../../text/format';
import type { LockEvent } from '../../engine/events';
import type { Goal } from '../../modes/Mode';
import { getGameState } from '../../movegen/GameState';
import { getLockPlacement } from '../../replays/playedPieces';
import { getMoveCost } from '../../review/coach';
import { isSamePlacement, isSoundMove } from '../../review/retry';
import { COACH_MOVE_TEXT, formatCost, SOUND_MOVE_TEXT } from '../../review/reviewText';
import { isDue, type SavedMistake, SUCCESSES_TO_LEARN } from '../../review/savedMistakes';
import { gameFrom } from '../play';
import type { Exercise, Verdict } from '../Trainer';

export const MISTAKES = 'Mistakes';

export interface MistakeExercise extends Exercise {
  readonly note: SavedMistake;
}

const GOALS: Readonly<Record<Goal, string>> = { attack: 'attack', lines: 'a Sprint', garbage: 'digging' };

export function exerciseOf(note: SavedMistake, now: Date): MistakeExercise {
  const { board, queue, held, goal, incoming, left, chained } = note;
  // The board cannot show these, and the best move may turn on them.
  const facts = [
    goal === 'attack' && chained && 'You have back-to-back.',
    goal === 'lines' && left !== null && `${formatCount(left, 'line')} to go.`,
    incoming > 0 && `${formatCount(incoming, 'row')} of garbage to come.`,
    isDue(note, now) ? `Right so far: ${note.run} of ${SUCCESSES_TO_LEARN}.` : 'It is not due yet.',
  ];
  const task = [`You went wrong here. Find a sound move for ${GOALS[goal]}.`, ...facts]
    .filter(Boolean)
    .join(' ');
  return { kind: MISTAKES, title: 'Your mistake', task, board, queue, held, answer: [note.better], note };
}

/** What can be said without a search. */
export function judgeAtSight({ note }: MistakeExercise, lock: LockEvent): Verdict | undefined {
  const landing = getLockPlacement(lock);
  if (isSamePlacement(landing, note.better)) return { isSolved: true, text: COACH_MOVE_TEXT };
  if (isSamePlacement(landing, note.played))
    return { isSolved: false, text: `Your old move. ${note.reason}` };
  return undefined;
}

export function judgeBySearch({ note }: MistakeExercise, lock: LockEvent): Verdict | undefined {
  const { goal, combo, chained, incoming, left } = note;
  const sight = getGameState(gameFrom(note));
  if (!sight) return undefined;
  const position = { ...sight, combo, backToBackChain: Number(chained), incoming, remaining: left };
  const price = getMoveCost({ state: position, goal, played: getLockPlacement(lock) });
  if (isSoundMove(price, goal, note.cost)) return { isSolved: true, text: SOUND_MOVE_TEXT };
  return { isSolved: false, text: price.reason ?? `That costs ${formatCost(price.cost, goal)}.` };
}
