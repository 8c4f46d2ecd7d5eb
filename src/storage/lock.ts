import { existsSync, realpathSync, rmdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { getErrorCode } from '../core/errors';
import { makeFolder } from './files';

/** A lock this old was left by a process that died. A living one holds it for a few milliseconds. */
const STALE_MS = 4000;
const LONGEST_WAIT_MS = 3 * STALE_MS;
const RETRY_MS = 20;

type Release = () => void;

/** Runs `action` while no other copy of the program can lock `file`, waiting for its turn if it must. */
export function withLock(file: string, action: () => void): void {
  makeFolder(dirname(file));
  const release = acquire(existsSync(file) ? realpathSync(file) : file);
  try {
    action();
  } finally {
    release();
  }
}

function acquire(file: string): Release {
  const deadline = performance.now() + LONGEST_WAIT_MS;
  while (performance.now() < deadline) {
    // Attempts take turns too. Otherwise two copies could find one stale lock, and the second remove the first's new one.
    const endAttempt = tryLock(`${file}.lock`);
    try {
      const release = endAttempt && tryLock(file);
      if (release) return release;
    } finally {
      endAttempt?.();
    }
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS * Math.random());
  }
  throw new Error('another copy of lcr-tui keeps it locked');
}

/** Takes the lock unless a living process has it. */
function tryLock(file: string): Release | undefined {
  // Loaded here, so that a launch does not pay for it.
  const { lockSync } = require('proper-lockfile') as typeof import('proper-lockfile');
  const lockfilePath = `${file}.lock`;
  // A lock dated in the future, as after the clock was set back, would never grow stale.
  const lockedAt = statSync(lockfilePath, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (lockedAt > Date.now() + STALE_MS) rmdirSync(lockfilePath);
  try {
    return lockSync(file, { lockfilePath, realpath: false, stale: STALE_MS });
  } catch (error) {
    if (getErrorCode(error) === 'ELOCKED') return undefined;
    throw error;
  }
}
