import type { HistorySnapshot } from '../../../core/History';
import type { LcrSetup } from './LcrSetup';
import {
  type HistoryState,
  isCorrection,
  PACKING_THRESHOLD,
  type StatePack,
  StateStack,
  type StateStackOptions,
} from './StateStack';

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
