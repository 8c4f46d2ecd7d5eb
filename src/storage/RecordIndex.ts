import { isUtf8 } from 'node:buffer';
import { appendFileSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import * as v from 'valibot';
import { MEASURE_UNITS } from '../core/Rank';
import { parseJson } from '../core/schemas';
import { isShallow, makeFolder } from './files';

const INDEX_VERSION = 1;
const NEWLINE = 0x0a;

const summarySchema = v.object({
  version: v.literal(INDEX_VERSION),
  /** The record's file name. `stamp` is the file's size and change time when the summary was made. */
  name: v.string(),
  stamp: v.string(),
  game: v.string(),
  mode: v.string(),
  title: v.string(),
  finishedAt: v.string(),
  practice: v.boolean(),
  outcome: v.string(),
  rank: v.optional(
    v.object({
      category: v.string(),
      value: v.number(),
      unit: v.picklist(MEASURE_UNITS),
      timeMs: v.optional(v.number()),
    }),
  ),
  result: v.custom<Readonly<Record<string, unknown>>>(
    (value) => typeof value === 'object' && value !== null && isShallow(value),
  ),
  /**
   * The reason why the game does not play to its recorded result, or null if it does. Absent if the game has never
   * been checked.
   */
  objection: v.nullish(v.string()),
  /** A hash of the file's first line, which copies of one game share. Older indexes do not have it. */
  headerHash: v.optional(v.number()),
});

/** The facts about a finished game that lists need, so that they do not have to open its file. */
export type RecordSummary = v.InferOutput<typeof summarySchema>;

export function createSummary(fields: Omit<RecordSummary, 'version'>): RecordSummary {
  return { version: INDEX_VERSION, ...fields };
}

/**
 * An append-only file of record summaries. It is only a cache: a summary that is lost, half written or stale is made
 * again from its record. Concurrent writers therefore need no lock, and a failed write is not reported.
 */
export class RecordIndex {
  constructor(private readonly file: string) {}

  /** Returns the summaries by file name. A later summary of a file replaces an earlier one. */
  read(): Map<string, RecordSummary> {
    const summaries = new Map<string, RecordSummary>();
    for (const line of this.readLines()) {
      const summary = this.parseLine(line);
      if (v.is(summarySchema, summary)) summaries.set(summary.name, summary);
    }
    return summaries;
  }

  add(summaries: readonly RecordSummary[]): void {
    if (summaries.length === 0) return;
    try {
      makeFolder(dirname(this.file));
      // Each summary starts a new line, so that a half-written summary cannot corrupt the next.
      appendFileSync(this.file, summaries.map((summary) => `\n${JSON.stringify(summary)}`).join(''));
    } catch {
      // The index is only a cache, so the summaries can be made again.
    }
  }

  /** Parses one line. Lines are decoded separately, because a line may be cut off in the middle of a character. */
  private parseLine(line: Buffer): unknown {
    return isUtf8(line) ? parseJson(line.toString()) : undefined;
  }

  private *readLines(): Generator<Buffer> {
    const bytes = this.readBytes();
    for (let start = 0, end = 0; start < bytes.length; start = end + 1) {
      end = bytes.indexOf(NEWLINE, start);
      if (end < 0) end = bytes.length;
      if (end > start) yield bytes.subarray(start, end);
    }
  }

  private readBytes(): Buffer {
    try {
      return readFileSync(this.file);
    } catch {
      return Buffer.alloc(0);
    }
  }
}
