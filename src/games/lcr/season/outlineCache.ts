// `index/lcr.json` keeps the outline of each recorded game, so that Records need not open thousands of files.
// It is only a cache. Whatever is missing, damaged or stale is read again from its record.

import { join } from 'node:path';
import { parseJson } from '../../../core/schemas';
import { MEGABYTE, readText, writeAtomically } from '../../../storage/files';
import type { GameStore } from '../../../storage/GameStore';
import type { RecordSummary } from '../../../storage/RecordIndex';
import type { GameOutline } from './lineage';

const VERSION = 1;
const LARGEST = 200 * MEGABYTE;

/** An outline as the file holds it, with the `stamp` that its record had. Lists are read faster than objects. */
type Row = [
  id: string,
  stamp: string,
  startedAt: string,
  seed: number,
  gamesBefore: number,
  before: string,
  after: string,
  ...names: string[],
];

/** Returns the outline of each game, calling `read` only for those that the cache lacks. */
export function cachedOutlines(
  { folder }: GameStore,
  summaries: readonly RecordSummary[],
  read: (summary: RecordSummary) => GameOutline | undefined,
): GameOutline[] {
  const file = join(folder, 'index', 'lcr.json');
  const cached = new Map(readRows(file).map((row) => [row[0], row]));
  const rows: Row[] = [];
  const outlines: GameOutline[] = [];
  for (const summary of summaries) {
    const known = cached.get(summary.name);
    const row = known?.[1] === summary.stamp ? known : toRow(read(summary), summary.stamp);
    if (!row) continue;
    rows.push(row);
    outlines.push(fromRow(row, summary.finishedAt));
  }
  if (rows.some((row) => row !== cached.get(row[0]))) writeRows(file, rows);
  return outlines;
}

function toRow(outline: GameOutline | undefined, stamp: string): Row | undefined {
  if (!outline) return undefined;
  const { id, startedAt, seed, gamesBefore, before, after, names } = outline;
  return [id, stamp, startedAt, seed, gamesBefore, before, after, ...names];
}

function fromRow(
  [id, , startedAt, seed, gamesBefore, before, after, ...names]: Row,
  finishedAt: string,
): GameOutline {
  return { id, startedAt, finishedAt, seed, gamesBefore, before, after, names };
}

/** Checks a row without a schema, which would take much of the time that the cache saves. */
function isRow(row: unknown): row is Row {
  const hasType = (cell: unknown, index: number): boolean =>
    typeof cell === (index === 3 || index === 4 ? 'number' : 'string');
  return Array.isArray(row) && row.length > 7 && row.every(hasType);
}

function readRows(file: string): Row[] {
  try {
    const { version, rows } = parseJson(readText(file, LARGEST)) as { version: unknown; rows: unknown[] };
    return version === VERSION ? rows.filter(isRow) : [];
  } catch {
    return [];
  }
}

function writeRows(file: string, rows: readonly Row[]): void {
  try {
    writeAtomically(file, JSON.stringify({ version: VERSION, rows }));
  } catch {
    // The next visit reads the records again.
  }
}
