export type Cancel = () => void;

/** The only source of time outside the models, so that tests can replace it. */
export interface Clock {
  /** Milliseconds since some fixed moment; never goes back. */
  now(): number;
  date(): Date;
  after(ms: number, action: () => void): Cancel;
}

/** One pending action at most: setting it again replaces the last. */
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
