import type { HistorySnapshot } from '../../../core/History';
import {
  isCorrection,
  type Pack,
  PACKING_THRESHOLD,
  type StackOptions,
  type State,
  StateStack,
} from './StateStack';
import type { LcrSetup } from './table';

export interface TimelineSnapshot extends HistorySnapshot<State> {
  /** Only in a very long game: the states beyond those in `past` and `future`. */
  readonly packed?: { readonly past: readonly Pack[]; readonly future: readonly Pack[] };
}

/** A game's history, with undo and redo, in which an earlier roll can be changed. */
export class Timeline {
  private readonly options: StackOptions;
  private past: StateStack;
  private future: StateStack;

  constructor(
    table: LcrSetup,
    public present: State,
    logLength: number,
  ) {
    // Keeping the first 20,000 states whole would teach V8 to put all later ones among its long-lived objects.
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
    const { loose, packs } = this.past.contents;
    return isCorrection(this.present) || loose.some(isCorrection) || packs.some((pack) => pack.isCorrected);
  }

  /** Every state that led to the present, oldest first. */
  get line(): State[] {
    return this.lineThrough(this.past.fromTop());
  }

  /** The same as `line`, except that a very long game has only its last few dozen states. */
  get recentLine(): State[] {
    return this.lineThrough(this.past.contents.loose.toReversed());
  }

  /** What redo would bring back, soonest first, as far as the next edit. */
  get ahead(): State[] {
    const states: State[] = [];
    for (const state of this.future.fromTop()) {
      if (state.rewritten) break;
      states.push(state);
    }
    return states;
  }

  set ahead(states: readonly State[]) {
    this.future = new StateStack(this.options, 'future', states.toReversed());
  }

  push(state: State): void {
    this.past.push(this.present);
    this.present = state;
    this.future.clear();
  }

  /** Makes `line` the game so far, in one step. */
  rewrite(line: readonly State[]): void {
    const flat = line.map((state) => (state.rewritten ? { ...state, rewritten: undefined } : state));
    this.push({ ...flat[flat.length - 1], rewritten: flat.slice(0, -1) });
  }

  /** Steps over empty turns too, so that one undo takes back one roll. */
  travel(direction: 'undo' | 'redo'): boolean {
    if (!this.step(direction)) return false;
    this.passEmptyTurns(direction);
    return true;
  }

  passEmptyTurns(direction: 'undo' | 'redo'): void {
    while (!this.present.outcome && this.present.chips[this.present.seat] === 0 && this.step(direction));
  }

  snapshot(): TimelineSnapshot {
    const [past, future] = [this.past.contents, this.future.contents];
    const packed = { past: [...past.packs], future: [...future.packs] };
    const isPacked = packed.past.length + packed.future.length > 0;
    return {
      past: [...past.loose],
      present: this.present,
      future: [...future.loose],
      ...(isPacked && { packed }),
    };
  }

  restore({ past, present, future, packed }: TimelineSnapshot): void {
    this.past = new StateStack(this.options, 'past', past, packed?.past);
    this.present = present;
    this.future = new StateStack(this.options, 'future', future, packed?.future);
  }

  private step(direction: 'undo' | 'redo'): boolean {
    const [from, to] = direction === 'undo' ? [this.past, this.future] : [this.future, this.past];
    const state = from.pop();
    if (!state) return false;
    to.push(this.present);
    this.present = state;
    return true;
  }

  /** Follows `earlier`, nearest first, back to the start or to the last edit, which holds all before it. */
  private lineThrough(earlier: Iterable<State>): State[] {
    const states = [this.present];
    for (const state of earlier) {
      if (states[states.length - 1].rewritten) break;
      states.push(state);
    }
    states.reverse();
    return [...(states[0].rewritten ?? []), ...states];
  }
}
