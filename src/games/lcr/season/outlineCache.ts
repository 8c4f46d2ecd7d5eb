// `index/lcr.json` caches the outline of each recorded game, so that the Records screen need not open thousands of
// files. Whatever is missing, damaged or stale is read again from its record.

import { join } from 'node:path';
import { parseJson } from '../../../core/schemas';
import { MEGABYTE, readText, writeAtomically } from '../../../storage/files';
import type { GameStore } from '../../../storage/GameStore';
import type { RecordSummary } from '../../../storage/RecordIndex';
import type { GameOutline } from './EveningTree';

const CACHE_VERSION = 1;
const MAX_CACHE_BYTES = 200 * MEGABYTE;

/** An outline as the file stores it, with the `stamp` that its record had. Arrays are parsed faster than objects. */
type CacheRow = [
  id: string,
  stamp: string,
  startedAt: string,
  seed: number,
  gamesBefore: number,
  fingerprintBefore: string,
  fingerprintAfter: string,
  ...names: string[],
];

/** Returns the outline of each game, calling `readOutline` only for the games that are not cached. */
export function getCachedOutlines(
  { folder }: GameStore,
  summaries: readonly RecordSummary[],
  readOutline: (summary: RecordSummary) => GameOutline | undefined,
): GameOutline[] {
  const file = join(folder, 'index', 'lcr.json');
  const cached = new Map(readRows(file).map((row) => [row[0], row]));
  const rows: CacheRow[] = [];
  const outlines: GameOutline[] = [];
  for (const summary of summaries) {
    const cachedRow = cached.get(summary.name);
    const row = cachedRow?.[1] === summary.stamp ? cachedRow : toRow(readOutline(summary), summary.stamp);
    if (!row) continue;
    rows.push(row);
    outlines.push(fromRow(row, summary.finishedAt));
  }
  if (rows.some((row) => row !== cached.get(row[0]))) writeRows(file, rows);
  return outlines;
}

function toRow(outline: GameOutline | undefined, stamp: string): CacheRow | undefined {
  if (!outline) return undefined;
  const { id, startedAt, seed, gamesBefore, fingerprintBefore, fingerprintAfter, names } = outline;
  return [id, stamp, startedAt, seed, gamesBefore, fingerprintBefore, fingerprintAfter, ...names];
}

function fromRow(
  [id, , startedAt, seed, gamesBefore, fingerprintBefore, fingerprintAfter, ...names]: CacheRow,
  finishedAt: string,
): GameOutline {
  return { id, startedAt, finishedAt, seed, gamesBefore, fingerprintBefore, fingerprintAfter, names };
}

/** Checks a row without a schema, which would take much of the time that the cache saves. */
function isRow(row: unknown): row is CacheRow {
  const hasType = (cell: unknown, index: number): boolean =>
    typeof cell === (index === 3 || index === 4 ? 'number' : 'string');
  return Array.isArray(row) && row.length > 7 && row.every(hasType);
}

function readRows(file: string): CacheRow[] {
  try {
    const { version, rows } = parseJson(readText(file, MAX_CACHE_BYTES)) as {
      version: unknown;
      rows: unknown[];
    };
    return version === CACHE_VERSION ? rows.filter(isRow) : [];
  } catch {
    return [];
  }
}

function writeRows(file: string, rows: readonly CacheRow[]): void {
  try {
    writeAtomically(file, JSON.stringify({ version: CACHE_VERSION, rows }));
  } catch {
    // Without a cache, the records are simply read again next time.
  }
}
