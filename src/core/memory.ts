// The limits that `ulimit` sets on memory. V8 aborts the whole process at such a limit, so work must stop short of it.

import { existsSync, readFileSync } from 'node:fs';

export const MEBIBYTE = 1024 * 1024;
export const OUT_OF_MEMORY = 'This needs more memory than ulimit allows. Raise the limit.';

/** Smaller arrays are not worth a look at the limits. */
const LARGE_ARRAY = MEBIBYTE / 16;
/** Each of V8's four helper threads may at any moment take 64 MiB for its allocator, and the heap needs room too. */
const HEADROOM = 300 * MEBIBYTE;
const LIMITS_FILE = '/proc/self/limits';
/** That file's lines for `ulimit -v` and `ulimit -d`, with what each counts in `/proc/self/status`. */
const LIMITS = [
  [/^Max address space +(\d+)/m, /^VmSize:\s+(\d+)/m],
  [/^Max data size +(\d+)/m, /^VmData:\s+(\d+)/m],
] as const;

let limits: string | undefined;

/** Returns the bytes that this process may still reserve. Only Linux enforces such limits. */
export function spareMemory(): number {
  const text = (limits ??= existsSync(LIMITS_FILE) ? readFileSync(LIMITS_FILE, 'utf8') : '');
  const spare = LIMITS.map(([limitLine, usedLine]) => {
    const limit = limitLine.exec(text)?.[1];
    if (!limit) return Infinity;
    return Number(limit) - 1024 * Number(usedLine.exec(readFileSync('/proc/self/status', 'utf8'))?.[1] ?? 0);
  });
  return Math.min(...spare);
}

/** Throws unless there is room for arrays of so many bytes. */
export function checkMemory(bytes: number): void {
  if (bytes >= LARGE_ARRAY && spareMemory() < bytes + HEADROOM) throw new Error(OUT_OF_MEMORY);
}
