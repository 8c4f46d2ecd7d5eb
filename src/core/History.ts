/** The states of an undo history, as plain data. The last state in `future` is the next to be redone. */
export interface HistorySnapshot<State> {
  readonly past: readonly State[];
  readonly present: State;
  readonly future: readonly State[];
}

/** Provides undo and redo over immutable states. */
export class History<State> {
  private past: State[] = [];
  private future: State[] = [];

  constructor(
    public present: State,
    private readonly maxUndos: number = Infinity,
  ) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Every state up to and including the present, oldest first. */
  get states(): State[] {
    return [...this.past, this.present];
  }

  /** Makes `state` the present, and drops the states that could be redone. */
  push(state: State): void {
    this.past.push(this.present);
    if (this.past.length > this.maxUndos) this.past.shift();
    this.present = state;
    this.future = [];
  }

  undo(): boolean {
    return this.move(this.past, this.future);
  }

  redo(): boolean {
    return this.move(this.future, this.past);
  }

  snapshot(): HistorySnapshot<State> {
    return { past: [...this.past], present: this.present, future: [...this.future] };
  }

  restore({ past, present, future }: HistorySnapshot<State>): void {
    this.past = [...past];
    this.present = present;
    this.future = [...future];
  }

  private move(from: State[], to: State[]): boolean {
    const state = from.pop();
    if (state === undefined) return false;
    to.push(this.present);
    this.present = state;
    return true;
  }
}
