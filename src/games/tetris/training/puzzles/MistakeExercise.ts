// Turns a mistake from a review into a puzzle. It is solved by any single placement that the review would accept.

import { formatCount } from '../../../../text/format';
import type { LockEvent } from '../../engine/events';
import { getSurge } from '../../engine/rules/attack';
import type { Goal } from '../../modes/Mode';
import { getGameState } from '../../movegen/GameState';
import { getLockPlacement } from '../../replays/playedPieces';
import { getMoveCost } from '../../review/coach';
import { isSamePlacement, isSoundMove } from '../../review/retry';
import { COACH_MOVE_TEXT, formatCost, SOUND_MOVE_TEXT } from '../../review/reviewText';
import { isDue, type SavedMistake, SUCCESSES_TO_LEARN } from '../../review/savedMistakes';
import { resolveRuleSet } from '../../tetrio/ruleSet';
import { createExerciseGame } from '../exerciseGame';
import type { AttemptResult, Exercise } from '../Trainer';

export const MISTAKES_TOPIC = 'Mistakes';

export interface MistakeExercise extends Exercise {
  readonly mistake: SavedMistake;
}

const GOAL_LABELS: Readonly<Record<Goal, string>> = {
  attack: 'attack',
  lines: 'a Sprint',
  garbage: 'digging',
};

function getChain({ chain, chained }: SavedMistake): number {
  return chain ?? Number(chained);
}

export function createMistakeExercise(mistake: SavedMistake, now: Date): MistakeExercise {
  const { rules, board, queue, held, goal, incoming, left } = mistake;
  const chain = getChain(mistake);
  const surge = getSurge(resolveRuleSet(rules), chain);
  // The board does not show these facts, but the best move may depend on them.
  const facts = [
    goal === 'attack' &&
      chain > 0 &&
      `You have back-to-back${surge > 0 ? `, with a surge of ${surge}` : ''}.`,
    goal === 'lines' && left !== null && `${formatCount(left, 'line')} to go.`,
    incoming > 0 && `${formatCount(incoming, 'row')} of garbage to come.`,
    isDue(mistake, now) ? `Right so far: ${mistake.run} of ${SUCCESSES_TO_LEARN}.` : 'It is not due yet.',
  ];
  const task = [`You went wrong here. Find a sound move for ${GOAL_LABELS[goal]}.`, ...facts]
    .filter(Boolean)
    .join(' ');
  return {
    kind: MISTAKES_TOPIC,
    title: 'Your mistake',
    task,
    rules,
    board,
    queue,
    held,
    answer: [mistake.better],
    mistake,
  };
}

/** Judges the coach's move and the original mistake. Returns undefined for any other placement. */
export function judgeMistakeWithoutSearch(
  { mistake }: MistakeExercise,
  lock: LockEvent,
): AttemptResult | undefined {
  const placement = getLockPlacement(lock);
  if (isSamePlacement(placement, mistake.better)) return { isSolved: true, text: COACH_MOVE_TEXT };
  if (isSamePlacement(placement, mistake.played))
    return { isSolved: false, text: `Your old move. ${mistake.reason}` };
  return undefined;
}

/** Judges a placement by searching for its cost, as the review does. */
export function judgeMistakeWithSearch(
  { mistake }: MistakeExercise,
  lock: LockEvent,
): AttemptResult | undefined {
  const { goal, combo, incoming, left } = mistake;
  const state = getGameState(createExerciseGame(mistake));
  if (!state) return undefined;
  const position = { ...state, combo, backToBackChain: getChain(mistake), incoming, remaining: left };
  const moveCost = getMoveCost({ state: position, goal, played: getLockPlacement(lock) });
  if (isSoundMove(moveCost, goal, mistake.cost)) return { isSolved: true, text: SOUND_MOVE_TEXT };
  return { isSolved: false, text: moveCost.reason ?? `That costs ${formatCost(moveCost.cost, goal)}.` };
}
