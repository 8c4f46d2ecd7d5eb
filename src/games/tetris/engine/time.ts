/** The engine counts time in whole microseconds, because a row takes under a millisecond at the top levels. */
export const MICROS_PER_MS = 1000;
export const NEVER = Infinity;
