import {
  closeSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { describeError, getErrorCode, InputError } from '../core/errors';

export const MEGABYTE = 1_000_000;
/** The mode of a file that holds a secret. */
export const OWNER_ONLY = 0o600;
const USUAL_LINE = 2000;

/** A file is not UTF-8. */
export class EncodingError extends InputError {}

export function readText(file: string, mostBytes: number): string {
  return decodeText(readBytes(file, mostBytes), file);
}

export function readBytes(file: string, mostBytes: number): Buffer {
  try {
    const stats = statSync(file);
    if (!stats.isFile())
      throw new Error(stats.isDirectory() ? 'it is a folder' : 'it is not an ordinary file');
    if (stats.size > mostBytes) throw new Error(`it is over the limit of ${mostBytes / MEGABYTE} MB`);
    return readFileSync(file);
  } catch (error) {
    throw new InputError(`Cannot read ${file}: ${describeError(error)}.`, { cause: error });
  }
}

/**
 * Decodes UTF-8, with or without a byte order mark, and refuses anything else, since a guess could be written back as
 * damage. With `mayBeCut`, half a character at the very end is dropped.
 */
export function decodeText(bytes: Uint8Array, file: string, { mayBeCut = false } = {}): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: mayBeCut });
  } catch (error) {
    throw new EncodingError(`${file} is not UTF-8 text. Save it as UTF-8.`, { cause: error });
  }
}

/** Reads little more of the file than that line. */
export function firstLine(file: string): string {
  const linesIn = (length: number): string[] => splitLines(bytesAt(file, 0, length), file);
  const lines = linesIn(USUAL_LINE);
  return (lines.length > 1 ? lines : linesIn(Math.min(statSync(file).size, 20 * MEGABYTE)))[0];
}

/** Empty if it is long, or is the only line. */
export function lastLine(file: string): string {
  const tail = bytesAt(file, Math.max(0, statSync(file).size - 200), 200);
  // What comes before a line end may begin in the middle of a character.
  const start = tail.indexOf('\n');
  return start < 0 ? '' : (splitLines(tail.subarray(start), file).at(-1) ?? '');
}

function splitLines(bytes: Buffer, file: string): string[] {
  return decodeText(bytes, file, { mayBeCut: true })
    .trim()
    .split(/[\r\n]+/);
}

function bytesAt(file: string, position: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  const descriptor = openSync(file, 'r');
  try {
    return bytes.subarray(0, readSync(descriptor, bytes, { position }));
  } finally {
    closeSync(descriptor);
  }
}

/** The names in a folder, which need not exist yet. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    if (getErrorCode(error) === 'ENOENT' || getErrorCode(error) === 'ENOTDIR') return [];
    throw new InputError(`Cannot read ${folder}: ${describeError(error)}.`);
  }
}

/** Node's own recursive mkdir spins for ever in a place such as /proc. */
export function makeFolder(folder: string): void {
  if (statSync(folder, { throwIfNoEntry: false })) return;
  // A missing drive is its own parent.
  if (dirname(folder) !== folder) makeFolder(dirname(folder));
  try {
    mkdirSync(folder);
  } catch (error) {
    if (getErrorCode(error) !== 'EEXIST') throw error;
  }
}

/**
 * Replaces a file whole or not at all, through any link to it.
 * write-file-atomic will not do: on a nearly full disk it takes a short write for a whole one.
 */
export function writeWhole(file: string, content: string, mode?: number): void {
  makeFolder(dirname(file));
  const before = statSync(file, { throwIfNoEntry: false });
  const target = before ? realpathSync(file) : file;
  const draft = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, content, { mode: mode ?? before?.mode });
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Undefined for anything that is not an ordinary file, or cannot be looked at. */
export function statFile(file: string): Stats | undefined {
  try {
    const stats = statSync(file);
    return stats.isFile() ? stats : undefined;
  } catch {
    return undefined;
  }
}

/** `JSON.parse` reads values so deep that nothing could print or compare them. */
export function isShallow(value: unknown, depth: number = 8): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((inner) => isShallow(inner, depth - 1));
}
