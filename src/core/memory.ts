// Reads the limits that `ulimit` sets on memory. V8 aborts the process at such a limit, so work must stop before it.

import { existsSync, readFileSync } from 'node:fs';

export const MEBIBYTE = 1024 * 1024;
export const OUT_OF_MEMORY_MESSAGE = 'This needs more memory than ulimit allows. Raise the limit.';

/** Smaller allocations are not worth the cost of checking the limits. */
const MIN_CHECKED_BYTES = MEBIBYTE / 16;
/**
 * The memory to leave free. Each of V8's four helper threads may take 64 MiB for its allocator at any moment, and the
 * heap needs room too.
 */
const HEADROOM_BYTES = 300 * MEBIBYTE;
const LIMITS_FILE = '/proc/self/limits';
/**
 * Patterns for `ulimit -v` and `ulimit -d`: the limit in `LIMITS_FILE`, and the amount used in `/proc/self/status`.
 */
const LIMIT_PATTERNS = [
  [/^Max address space +(\d+)/m, /^VmSize:\s+(\d+)/m],
  [/^Max data size +(\d+)/m, /^VmData:\s+(\d+)/m],
] as const;

let limitsText: string | undefined;

/** Returns the bytes that this process may still reserve. Only Linux enforces such limits. */
export function getSpareMemory(): number {
  const text = (limitsText ??= existsSync(LIMITS_FILE) ? readFileSync(LIMITS_FILE, 'utf8') : '');
  const spare = LIMIT_PATTERNS.map(([limitLine, usedLine]) => {
    const limit = limitLine.exec(text)?.[1];
    if (!limit) return Infinity;
    return Number(limit) - 1024 * Number(usedLine.exec(readFileSync('/proc/self/status', 'utf8'))?.[1] ?? 0);
  });
  return Math.min(...spare);
}

/** Throws unless there is enough memory to allocate arrays of `bytes` in total. */
export function checkMemory(bytes: number): void {
  if (bytes >= MIN_CHECKED_BYTES && getSpareMemory() < bytes + HEADROOM_BYTES)
    throw new Error(OUT_OF_MEMORY_MESSAGE);
}
