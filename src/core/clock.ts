/** Cancels a scheduled action. */
export type Cancel = () => void;

/** The only source of time outside the models, so that tests can replace it. */
export interface Clock {
  /** Returns the milliseconds since some fixed moment. The value never decreases. */
  now(): number;
  date(): Date;
  /** Schedules `action` to run once after a delay. */
  after(ms: number, action: () => void): Cancel;
}

/** A timer with at most one pending action. Setting the alarm again replaces that action. */
export class Alarm {
  private cancel: Cancel | undefined;

  constructor(private readonly clock: Clock) {}

  get isSet(): boolean {
    return this.cancel !== undefined;
  }

  set(ms: number, action: () => void): void {
    this.clear();
    this.cancel = this.clock.after(ms, () => {
      this.cancel = undefined;
      action();
    });
  }

  clear(): void {
    this.cancel?.();
    this.cancel = undefined;
  }
}
