import type { Clock } from '../core/clock';

export interface Rate {
  /** So much a second. */
  readonly rate: number;
  /** The most that can be saved up. */
  readonly burst: number;
}

/** How much somebody may send. It refills steadily, so a burst after a stall is no flood. */
export class Allowance {
  private left: number;
  private asOf: number;

  constructor(
    private readonly clock: Clock,
    private readonly limit: Rate,
  ) {
    this.left = limit.burst;
    this.asOf = clock.now();
  }

  /** How long it takes until the allowance is no longer overdrawn, in milliseconds. */
  get timeToRecover(): number {
    this.refill();
    return this.left < 0 ? (-this.left * 1000) / this.limit.rate : 0;
  }

  /** Spends `amount`, even if that overdraws the allowance. Returns whether there was that much. */
  spend(amount: number): boolean {
    this.refill();
    this.left -= amount;
    return this.left >= 0;
  }

  /** Spends `amount` only if there is that much. Returns whether there was. */
  trySpend(amount: number): boolean {
    this.refill();
    return amount <= this.left && this.spend(amount);
  }

  private refill(): void {
    const now = this.clock.now();
    this.left = Math.min(this.limit.burst, this.left + ((now - this.asOf) * this.limit.rate) / 1000);
    this.asOf = now;
  }
}
