import { InputError } from '../../../core/errors';
import type { HistorySnapshot } from '../../../core/History';
import type { Face } from './Die';
import type { LcrSetup } from './LcrSetup';
import {
  type HistoryState,
  isCorrection,
  PACKING_THRESHOLD,
  type StatePack,
  StateStack,
  type StateStackOptions,
} from './StateStack';
import { applyRoll, type GameStep, getStepsBetween, replaySteps } from './steps';

/** An LCR game's history as plain JSON. */
export interface LcrHistorySnapshot extends HistorySnapshot<HistoryState> {
  /** The states beyond those in `past` and `future`. Only a very long game has any. */
  readonly packed?: { readonly past: readonly StatePack[]; readonly future: readonly StatePack[] };
}

/** A game's undo and redo history, in which an earlier roll can also be edited. */
export class LcrHistory {
  private readonly options: StateStackOptions;
  private past: StateStack;
  private future: StateStack;

  constructor(
    table: LcrSetup,
    public present: HistoryState,
    logLength: number,
  ) {
    // Storing the first 20,000 states unpacked would make V8 allocate all later states as long-lived objects.
    this.options = { table, packsFromStart: logLength > PACKING_THRESHOLD };
    this.past = new StateStack(this.options, 'past');
    this.future = new StateStack(this.options, 'future');
  }

  get canUndo(): boolean {
    return !this.past.isEmpty;
  }

  get canRedo(): boolean {
    return !this.future.isEmpty;
  }

  get isCorrected(): boolean {
    const { unpacked, packs } = this.past.contents;
    return (
      isCorrection(this.present) || unpacked.some(isCorrection) || packs.some((pack) => pack.isCorrected)
    );
  }

  /** Every state up to and including the present, oldest first. */
  get states(): HistoryState[] {
    return this.collectStates(this.past.iterateFromTop());
  }

  /** The same as `states`, except that a very long game returns only its last few dozen states. */
  get recentStates(): HistoryState[] {
    return this.collectStates(this.past.contents.unpacked.toReversed());
  }

  /** The states that redo would bring back, soonest first, up to the next edit. */
  get redoStates(): HistoryState[] {
    const states: HistoryState[] = [];
    for (const state of this.future.iterateFromTop()) {
      if (state.rewritten) break;
      states.push(state);
    }
    return states;
  }

  set redoStates(states: readonly HistoryState[]) {
    this.future = new StateStack(this.options, 'future', states.toReversed());
  }

  push(state: HistoryState): void {
    this.past.push(this.present);
    this.present = state;
    this.future.clear();
  }

  /** Replaces the game so far with `states`, as a single step that can be undone. */
  rewrite(states: readonly HistoryState[]): void {
    const flattened = states.map((state) => (state.rewritten ? { ...state, rewritten: undefined } : state));
    this.push({ ...flattened[flattened.length - 1], rewritten: flattened.slice(0, -1) });
  }

  /**
   * Undoes or redoes one step, and returns whether there was one. It also skips the turns of players without chips,
   * so that one undo takes back one roll.
   */
  undoOrRedo(direction: 'undo' | 'redo'): boolean {
    if (!this.moveOneState(direction)) return false;
    this.skipEmptyTurns(direction);
    return true;
  }

  skipEmptyTurns(direction: 'undo' | 'redo'): void {
    while (
      !this.options.table.winnersOnly &&
      !this.present.outcome &&
      this.present.chips[this.present.seat] === 0 &&
      this.moveOneState(direction)
    );
  }

  snapshot(): LcrHistorySnapshot {
    const [past, future] = [this.past.contents, this.future.contents];
    const packed = { past: [...past.packs], future: [...future.packs] };
    const isPacked = packed.past.length + packed.future.length > 0;
    return {
      past: [...past.unpacked],
      present: this.present,
      future: [...future.unpacked],
      ...(isPacked && { packed }),
    };
  }

  restore({ past, present, future, packed }: LcrHistorySnapshot): void {
    this.past = new StateStack(this.options, 'past', past, packed?.past);
    this.present = present;
    this.future = new StateStack(this.options, 'future', future, packed?.future);
  }

  private moveOneState(direction: 'undo' | 'redo'): boolean {
    const [from, to] = direction === 'undo' ? [this.past, this.future] : [this.future, this.past];
    const state = from.pop();
    if (!state) return false;
    to.push(this.present);
    this.present = state;
    return true;
  }

  /**
   * Returns the states up to the present, oldest first. It reads `earlier` from the nearest state back to the start
   * or to the last edit, which stores all the states before it.
   */
  private collectStates(earlier: Iterable<HistoryState>): HistoryState[] {
    const states = [this.present];
    for (const state of earlier) {
      if (states[states.length - 1].rewritten) break;
      states.push(state);
    }
    states.reverse();
    return [...(states[0].rewritten ?? []), ...states];
  }
}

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
