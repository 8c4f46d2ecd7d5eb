import type { Clock } from './clock';

/** The real clock. It needs Node, so it is kept out of `clock.ts`, which a browser must be able to load. */
export const systemClock: Clock = {
  now: () => process.uptime() * 1000,
  date: () => new Date(),
  after(ms, action) {
    const timer = setTimeout(action, Math.ceil(ms));
    return () => clearTimeout(timer);
  },
};
