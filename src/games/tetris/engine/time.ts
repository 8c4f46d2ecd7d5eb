/** The engine counts time in whole microseconds, because a row takes under a millisecond at the top levels. */
export const MICROS_PER_MS = 1000;
export const FRAMES_PER_SECOND = 60;
/** The length of one frame, to the nearest microsecond. */
export const FRAME_MICROS = 16_667;
export const NEVER = Infinity;
