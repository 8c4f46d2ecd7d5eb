import { existsSync, realpathSync, rmdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { getErrorCode } from '../core/errors';
import { makeFolder } from './files';

/** A lock this old was left by a process that died. A running process holds a lock for only a few milliseconds. */
const STALE_MS = 4000;
const MAX_WAIT_MS = 3 * STALE_MS;
const RETRY_MS = 20;

type ReleaseLock = () => void;

/** Runs `action` while holding the lock on `file`. If another process holds the lock, this blocks until it is free. */
export function withLock(file: string, action: () => void): void {
  makeFolder(dirname(file));
  const release = acquireLock(existsSync(file) ? realpathSync(file) : file);
  try {
    action();
  } finally {
    release();
  }
}

function acquireLock(file: string): ReleaseLock {
  const deadline = performance.now() + MAX_WAIT_MS;
  while (performance.now() < deadline) {
    // Each attempt takes a lock too. Otherwise two processes could find the same stale lock, and the second would
    // remove the new lock of the first.
    const releaseAttemptLock = tryLock(`${file}.lock`);
    try {
      const release = releaseAttemptLock && tryLock(file);
      if (release) return release;
    } finally {
      releaseAttemptLock?.();
    }
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS * Math.random());
  }
  throw new Error('another copy of lcr-tui keeps it locked');
}

/** Takes the lock and returns its release function, or returns undefined if a running process holds it. */
function tryLock(file: string): ReleaseLock | undefined {
  // The package is loaded lazily, to keep the launch fast.
  const { lockSync } = require('proper-lockfile') as typeof import('proper-lockfile');
  const lockfilePath = `${file}.lock`;
  // A lock dated in the future, for example after the clock was set back, would never become stale.
  const lockedAt = statSync(lockfilePath, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (lockedAt > Date.now() + STALE_MS) rmdirSync(lockfilePath);
  try {
    return lockSync(file, { lockfilePath, realpath: false, stale: STALE_MS });
  } catch (error) {
    if (getErrorCode(error) === 'ELOCKED') return undefined;
    throw error;
  }
}
