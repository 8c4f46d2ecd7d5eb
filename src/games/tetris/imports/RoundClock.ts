import type { Model } from '../../../core/Model';
import { FRAMES_PER_SECOND } from '../engine/time';
import { framesToMs } from '../tetrio/TetrioMatch';

interface RoundClockState {
  readonly frame: number;
  /** The number of pieces that have locked. */
  readonly locks: number;
}

/**
 * The time of a TETR.IO round as a model, so that the replay viewer can play, seek and step through it. It holds no
 * board, because each board can be played to any frame. Its events are the frames in which a piece locks.
 */
export class RoundClock implements Model<never, number, RoundClockState> {
  private state: RoundClockState = { frame: 0, locks: 0 };

  constructor(
    private readonly lastFrame: number,
    private readonly lockFrames: readonly number[],
  ) {}

  get frame(): number {
    return this.state.frame;
  }

  get endTime(): number {
    return Math.ceil(framesToMs(this.lastFrame));
  }

  get nextDue(): number | undefined {
    return this.isOver ? undefined : Math.ceil(framesToMs(this.frame + 1));
  }

  get isOver(): boolean {
    return this.frame >= this.lastFrame;
  }

  apply(): number[] {
    return [];
  }

  advanceTo(ms: number): number[] {
    const frame = Math.min(this.lastFrame, Math.floor((ms * FRAMES_PER_SECOND) / 1000));
    const before = this.state.locks;
    let locks = before;
    while (this.lockFrames[locks] < frame) locks++;
    this.state = { frame, locks };
    return this.lockFrames.slice(before, locks);
  }

  snapshot(): RoundClockState {
    return this.state;
  }

  restore(state: RoundClockState): void {
    this.state = state;
  }
}
