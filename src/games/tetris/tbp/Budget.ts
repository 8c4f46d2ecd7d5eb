import { clamp } from '../../../core/numbers';

const EFFORTS = { min: 2000, max: 200_000 };
/** The part of the host's wait that is planned for, so that the answer is nearly always ready. */
const SHARE = 0.9;
/** How much of each average the newest measurement makes up. */
const FRESHNESS = 0.25;

/** A host says nothing of time. This learns how long it waits before it asks, and how much search fits into that. */
export class Budget {
  private wait: number = 20;
  private positionsAMillisecond: number = 300;

  get effort(): number {
    return Math.round(clamp(SHARE * this.wait * this.positionsAMillisecond, EFFORTS.min, EFFORTS.max));
  }

  waited(ms: number): void {
    // One long pause must not slow the next moves.
    this.wait += FRESHNESS * (Math.min(ms, 3 * this.wait + 10) - this.wait);
  }

  searched(positions: number, ms: number): void {
    if (positions < EFFORTS.min || ms <= 0) return;
    this.positionsAMillisecond += FRESHNESS * (positions / ms - this.positionsAMillisecond);
  }
}
