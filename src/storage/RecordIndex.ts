import { isUtf8 } from 'node:buffer';
import { appendFileSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import * as v from 'valibot';
import { MEASURE_UNITS } from '../core/Rank';
import { parseJson } from '../core/schemas';
import { isShallow, makeFolder } from './files';

const VERSION = 1;
const NEWLINE = 0x0a;

const summarySchema = v.object({
  version: v.literal(VERSION),
  /** The record's file name, and its size and change time when the summary was made. */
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
  /** Why the game does not play to its result, or null if it does. Absent if it has never been checked. */
  objection: v.nullish(v.string()),
  /** A hash of the file's first line, which copies of one game share. Older indexes lack it. */
  headerHash: v.optional(v.number()),
});

/** What lists need to know of a finished game without opening its file. */
export type RecordSummary = v.InferOutput<typeof summarySchema>;

export function newSummary(fields: Omit<RecordSummary, 'version'>): RecordSummary {
  return { version: VERSION, ...fields };
}

/**
 * An append-only file of summaries. It is only a cache: a summary that is lost, torn or stale is made again
 * from its record, so several writers need no lock and a failed write needs no report.
 */
export class RecordIndex {
  constructor(private readonly file: string) {}

  /** By file name; a later summary replaces an earlier one. */
  read(): Map<string, RecordSummary> {
    const summaries = new Map<string, RecordSummary>();
    for (const line of this.lines()) {
      const summary = this.parse(line);
      if (v.is(summarySchema, summary)) summaries.set(summary.name, summary);
    }
    return summaries;
  }

  add(summaries: readonly RecordSummary[]): void {
    if (summaries.length === 0) return;
    try {
      makeFolder(dirname(this.file));
      // Each summary starts its own line, so a torn one cannot spoil the next.
      appendFileSync(this.file, summaries.map((summary) => `\n${JSON.stringify(summary)}`).join(''));
    } catch {
      // See the class comment.
    }
  }

  /** Each line is decoded alone, because one may be torn in the middle of a character. */
  private parse(line: Buffer): unknown {
    return isUtf8(line) ? parseJson(line.toString()) : undefined;
  }

  private *lines(): Generator<Buffer> {
    const bytes = this.bytes();
    for (let start = 0, end = 0; start < bytes.length; start = end + 1) {
      end = bytes.indexOf(NEWLINE, start);
      if (end < 0) end = bytes.length;
      if (end > start) yield bytes.subarray(start, end);
    }
  }

  private bytes(): Buffer {
    try {
      return readFileSync(this.file);
    } catch {
      return Buffer.alloc(0);
    }
  }
}
