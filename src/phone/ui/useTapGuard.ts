import { useRef, useState } from 'preact/hooks';

/** Longer than a double tap, and about as long as the dice tumble. */
const LOCK_MS = 700;

/**
 * Ignores taps for a moment after a move. The room answers faster than a finger, so the second half of a double tap
 * would otherwise play the phone's next seat, or choose a victim.
 */
export interface TapGuard {
  readonly isLocked: boolean;
  /** Runs `move` and locks, unless the guard is locked already. */
  run(move: () => void): void;
}

export function useTapGuard(): TapGuard {
  const [isLocked, setLocked] = useState(false);
  // State changes only with the next render, and a second tap can come before that.
  const lock = useRef(false);
  const setLock = (value: boolean): void => setLocked((lock.current = value));
  return {
    isLocked,
    run(move) {
      if (lock.current) return;
      setLock(true);
      setTimeout(() => setLock(false), LOCK_MS);
      move();
    },
  };
}
