import { DEFAULT_HANDLING, type Handling, type HeldAction } from './commands';
import { MICROS_PER_MS } from './time';

export type ShiftDirection = 'left' | 'right';

interface HeldDirection {
  readonly side: ShiftDirection;
  /**
   * The time of the next repeat. It lies in the past while the piece is blocked or a newer direction is held, which
   * keeps DAS charged.
   */
  readonly repeatAt: number;
}

export interface HeldKeysState {
  readonly handling: Handling;
  /** The directions that are held, with the newest last. */
  readonly held: readonly HeldDirection[];
  readonly softDropping: boolean;
}

/** Converts a handling time, which has decimals if it was given in frames. */
const toMicros = (ms: number): number => Math.round(ms * MICROS_PER_MS);

/** Tracks which keys are held, and when DAS and ARR make them repeat. */
export class HeldKeys {
  state: HeldKeysState = { handling: DEFAULT_HANDLING, held: [], softDropping: false };

  /** The direction that repeats. The newest direction wins, and an older one resumes when the newer is released. */
  get activeDirection(): HeldDirection | undefined {
    return this.state.held.at(-1);
  }

  press(action: HeldAction, now: number): void {
    if (action === 'softDrop') this.update({ softDropping: true });
    else this.holdDirection(action, now + toMicros(this.state.handling.das));
  }

  release(action: HeldAction): void {
    this.update(action === 'softDrop' ? { softDropping: false } : { held: this.getHeldExcept(action) });
  }

  releaseAll(): void {
    this.update({ held: [], softDropping: false });
  }

  setHandling({ das, arr, softDrop = this.state.handling.softDrop, dcd }: Handling): void {
    this.update({ handling: { das, arr, softDrop, ...(dcd ? { dcd } : {}) } });
  }

  /** Keeps every held direction from repeating until the DAS cut delay has passed. */
  cutDas(now: number): void {
    const { held, handling } = this.state;
    if (!handling.dcd) return;
    const earliest = now + toMicros(handling.dcd);
    this.update({
      held: held.map(({ side, repeatAt }) => ({ side, repeatAt: Math.max(repeatAt, earliest) })),
    });
  }

  scheduleRepeat(side: ShiftDirection, now: number): void {
    this.holdDirection(side, now + toMicros(this.state.handling.arr));
  }

  private holdDirection(side: ShiftDirection, repeatAt: number): void {
    this.update({ held: [...this.getHeldExcept(side), { side, repeatAt }] });
  }

  private getHeldExcept(side: ShiftDirection): HeldDirection[] {
    return this.state.held.filter((direction) => direction.side !== side);
  }

  private update(change: Partial<HeldKeysState>): void {
    this.state = { ...this.state, ...change };
  }
}
