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
/** The permissions of a file that holds a secret. */
export const OWNER_ONLY_MODE = 0o600;
const TYPICAL_LINE_BYTES = 2000;

/** Thrown when a file is not valid UTF-8. */
export class EncodingError extends InputError {}

export function readText(file: string, maxBytes: number): string {
  return decodeText(readBytes(file, maxBytes), file);
}

/** Reads an ordinary file of at most `maxBytes`. Throws an `InputError` that names the file and the cause. */
export function readBytes(file: string, maxBytes: number): Buffer {
  try {
    const stats = statSync(file);
    if (!stats.isFile())
      throw new Error(stats.isDirectory() ? 'it is a folder' : 'it is not an ordinary file');
    if (stats.size > maxBytes) throw new Error(`it is over the limit of ${maxBytes / MEGABYTE} MB`);
    return readFileSync(file);
  } catch (error) {
    throw new InputError(`Cannot read ${file}: ${describeError(error)}.`, { cause: error });
  }
}

/**
 * Decodes UTF-8, with or without a byte order mark. Other encodings are refused, because a wrong guess could later be
 * written back as damage. With `mayBeCut`, an incomplete character at the very end is dropped.
 */
export function decodeText(bytes: Uint8Array, file: string, { mayBeCut = false } = {}): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: mayBeCut });
  } catch (error) {
    throw new EncodingError(`${file} is not UTF-8 text. Save it as UTF-8.`, { cause: error });
  }
}

/** Returns the start of an ordinary file, for telling its kind. It is empty if the file cannot be read. */
export function peekText(file: string): string {
  try {
    return statSync(file).isFile() ? readBytesAt(file, 0, 4 * TYPICAL_LINE_BYTES).toString() : '';
  } catch {
    return '';
  }
}

/** Returns a file's first line. Only the start of the file is read, unless that line is unusually long. */
export function readFirstLine(file: string): string {
  const readLines = (length: number): string[] => splitLines(readBytesAt(file, 0, length), file);
  const lines = readLines(TYPICAL_LINE_BYTES);
  return (lines.length > 1 ? lines : readLines(Math.min(statSync(file).size, 20 * MEGABYTE)))[0];
}

/** Returns a file's last line, or an empty string if that line is long or is the only line. */
export function readLastLine(file: string): string {
  const tail = readBytesAt(file, Math.max(0, statSync(file).size - 200), 200);
  // The bytes before the first line end are skipped, because they may begin in the middle of a character.
  const start = tail.indexOf('\n');
  return start < 0 ? '' : (splitLines(tail.subarray(start), file).at(-1) ?? '');
}

function splitLines(bytes: Buffer, file: string): string[] {
  return decodeText(bytes, file, { mayBeCut: true })
    .trim()
    .split(/[\r\n]+/);
}

function readBytesAt(file: string, position: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  const descriptor = openSync(file, 'r');
  try {
    return bytes.subarray(0, readSync(descriptor, bytes, { position }));
  } finally {
    closeSync(descriptor);
  }
}

/** Returns the names in a folder, or none if the folder does not exist. */
export function listFolder(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    if (getErrorCode(error) === 'ENOENT' || getErrorCode(error) === 'ENOTDIR') return [];
    throw new InputError(`Cannot read ${folder}: ${describeError(error)}.`);
  }
}

/**
 * Creates a folder and its parents. Node's recursive mkdir is avoided because it loops for ever in a place such as
 * /proc.
 */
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
 * Replaces a file completely or not at all, following any link to it. The write-file-atomic package is not used,
 * because on a nearly full disk it mistakes a partial write for a complete one.
 */
export function writeAtomically(file: string, content: string, mode?: number): void {
  makeFolder(dirname(file));
  const existing = statSync(file, { throwIfNoEntry: false });
  const target = existing ? realpathSync(file) : file;
  const tempFile = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(tempFile, content, { mode: mode ?? existing?.mode });
    renameSync(tempFile, target);
  } finally {
    rmSync(tempFile, { force: true });
  }
}

/** Returns a file's stats, or undefined if it is not an ordinary file or cannot be examined. */
export function statFile(file: string): Stats | undefined {
  try {
    const stats = statSync(file);
    return stats.isFile() ? stats : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Returns whether a value is nested at most `depth` deep. `JSON.parse` accepts values that are too deep to print or
 * compare.
 */
export function isShallow(value: unknown, depth: number = 8): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((inner) => isShallow(inner, depth - 1));
}
