import type { Clock } from '../../src/core/clock';

/** A clock whose time moves only when a test advances it. */
export class FakeClock implements Clock {
  private time = 0;
  private timers: { at: number; action: () => void }[] = [];

  /** `epoch` is the date at time 0. */
  constructor(private readonly epoch = Date.UTC(2026, 2, 14, 12)) {}

  get pendingTimers() {
    return this.timers.length;
  }

  now() {
    return this.time;
  }

  date() {
    return new Date(this.epoch + this.time);
  }

  after(ms: number, action: () => void) {
    const timer = { at: this.time + Math.ceil(ms), action };
    this.timers.push(timer);
    return () => void (this.timers = this.timers.filter((other) => other !== timer));
  }

  advance(ms: number) {
    const end = this.time + ms;
    for (;;) {
      const next = this.timers.filter(({ at }) => at <= end).sort((a, b) => a.at - b.at)[0];
      if (!next) break;
      this.timers = this.timers.filter((other) => other !== next);
      this.time = Math.max(this.time, next.at);
      next.action();
    }
    this.time = end;
  }

  /** Advances the time without firing any timer, as happens in a stopped process. */
  freeze(ms: number) {
    this.time += ms;
  }
}
