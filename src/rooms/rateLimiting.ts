import { Alarm, type Clock } from '../core/clock';

/** A sustained rate with room for a burst. The unit is the caller's: bytes, messages or frames. */
export interface RateLimit {
  /** The number of tokens added each second. */
  readonly rate: number;
  /** The maximum number of tokens that can be saved up. */
  readonly burst: number;
}

/** Limits how much a sender may send. Tokens refill steadily, so a burst after a network stall is allowed. */
export class TokenBucket {
  private tokens: number;
  private refilledAt: number;

  constructor(
    private readonly clock: Clock,
    private readonly limit: RateLimit,
  ) {
    this.tokens = limit.burst;
    this.refilledAt = clock.now();
  }

  /** The time until the bucket is no longer overdrawn, or 0 if it is not overdrawn. */
  get msToRecover(): number {
    this.refill();
    return this.tokens < 0 ? (-this.tokens * 1000) / this.limit.rate : 0;
  }

  /** Spends `amount` tokens, even if that overdraws the bucket. Returns whether there were enough. */
  spend(amount: number): boolean {
    this.refill();
    this.tokens -= amount;
    return this.tokens >= 0;
  }

  /** Spends `amount` tokens only if there are enough. Returns whether there were. */
  trySpend(amount: number): boolean {
    this.refill();
    return amount <= this.tokens && this.spend(amount);
  }

  private refill(): void {
    const now = this.clock.now();
    this.tokens = Math.min(
      this.limit.burst,
      this.tokens + ((now - this.refilledAt) * this.limit.rate) / 1000,
    );
    this.refilledAt = now;
  }
}

/** Runs a costly action on request, within a rate limit. Requests beyond the limit share one delayed run. */
export class ThrottledAction {
  private readonly bucket: TokenBucket;
  private readonly alarm: Alarm;

  constructor(
    clock: Clock,
    private readonly limit: RateLimit,
    private readonly action: () => void,
  ) {
    this.bucket = new TokenBucket(clock, limit);
    this.alarm = new Alarm(clock);
  }

  /** Runs the action now if the limit allows, and otherwise schedules it. */
  request(): void {
    if (this.alarm.isSet) return;
    if (this.bucket.spend(1)) this.action();
    else this.alarm.set(1000 / this.limit.rate, this.action);
  }

  /** Cancels a scheduled run. */
  cancel(): void {
    this.alarm.clear();
  }
}
