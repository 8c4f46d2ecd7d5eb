import { DEFAULT_HANDLING, type Handling, type HeldAction } from './commands';
import { MICROS } from './time';

export type Side = 'left' | 'right';

export interface ControlsState {
  readonly handling: Handling;
  /** The directions held, newest last. */
  readonly sides: readonly Side[];
  /** When the newest direction next repeats. In the past while the piece is blocked, so the charge keeps. */
  readonly repeatAt: number;
  readonly softDropping: boolean;
}

/** The keys that are down, and their auto-repeat: DAS and ARR. */
export class Controls {
  state: ControlsState = { handling: DEFAULT_HANDLING, sides: [], repeatAt: 0, softDropping: false };

  /** The newest direction wins. */
  get side(): Side | undefined {
    return this.state.sides.at(-1);
  }

  press(action: HeldAction, now: number): void {
    if (action === 'softDrop') this.update({ softDropping: true });
    else this.update({ sides: [...this.without(action), action], repeatAt: this.chargedAt(now) });
  }

  /** An older direction still held resumes, after its own delay. */
  release(action: HeldAction, now: number): void {
    if (action === 'softDrop') return this.update({ softDropping: false });
    const repeatAt = action === this.side ? this.chargedAt(now) : this.state.repeatAt;
    this.update({ sides: this.without(action), repeatAt });
  }

  releaseAll(): void {
    this.update({ sides: [], softDropping: false });
  }

  setHandling({ das, arr, softDrop }: Handling): void {
    this.update({ handling: { das, arr, softDrop } });
  }

  repeated(now: number): void {
    this.update({ repeatAt: now + this.state.handling.arr * MICROS });
  }

  private chargedAt(now: number): number {
    return now + this.state.handling.das * MICROS;
  }

  private without(side: Side): Side[] {
    return this.state.sides.filter((held) => held !== side);
  }

  private update(change: Partial<ControlsState>): void {
    this.state = { ...this.state, ...change };
  }
}
