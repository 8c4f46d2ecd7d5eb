// Changes a roll in a game's history, and replays the steps that came after it.

import { InputError } from '../../../core/errors';
import type { Face } from './Die';
import type { LcrHistory } from './LcrHistory';
import type { LcrSetup } from './LcrSetup';
import type { HistoryState } from './StateStack';
import { applyRoll, type GameStep, getStepsBetween, replaySteps } from './steps';

/**
 * Changes the faces of the roll that was made from `history.states[index]`, and replays the steps after it. Throws if
 * that would drop a step that moved money.
 */
export function editPastRoll(
  table: LcrSetup,
  history: LcrHistory,
  index: number,
  faces: readonly Face[],
): void {
  const { states, present } = history;
  const laterSteps = [...getStepsBetween(states.slice(index + 1)), ...(present.spare ?? [])];
  // The dice keep their present state, so that an edit cannot make rolls that were already seen come up again.
  const replayed = replayWithNewRoll(table, states[index], faces, laterSteps, present);
  if (replayed[replayed.length - 1].moneyEvents?.length !== present.moneyEvents?.length)
    throw new InputError(
      'A later buy-in or payment would no longer fit. Set the chips instead, or undo it first.',
    );
  history.rewrite([...states.slice(0, index + 1), ...replayed]);
}

/**
 * Plays `faces` in place of the next roll, which was undone or no longer fits. Redo brings back the steps after it.
 */
export function retypeNextRoll(table: LcrSetup, history: LcrHistory, faces: readonly Face[]): void {
  const { present, redoStates } = history;
  const steps = [
    ...getStepsBetween([present, ...redoStates]),
    ...((redoStates.at(-1) ?? present).spare ?? []),
  ];
  const isReplaced = steps.length > 0 && 'faces' in steps[0] && steps[0].roller === present.seat;
  const diceState = { random: present.random, rolls: present.rolls + 1 };
  const [rolled, ...rest] = replayWithNewRoll(
    table,
    present,
    faces,
    steps.slice(Number(isReplaced)),
    diceState,
  );
  history.push(rolled);
  history.redoStates = rest;
  history.skipEmptyTurns('redo');
}

/**
 * Returns the states after rolling `faces` and replaying `laterSteps`. The last state holds the steps that no longer
 * fit.
 */
function replayWithNewRoll(
  table: LcrSetup,
  before: HistoryState,
  faces: readonly Face[],
  laterSteps: readonly GameStep[],
  { random, rolls }: Pick<HistoryState, 'random' | 'rolls'>,
): HistoryState[] {
  const rolled = applyRoll(table, before, faces);
  const { states, spare } = replaySteps(table, rolled, laterSteps);
  return [rolled, ...states].map((state, index) => ({
    ...state,
    random,
    rolls,
    ...(index === states.length && spare.length > 0 && { spare }),
  }));
}
