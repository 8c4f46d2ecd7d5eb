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
import { causeOf, codeOf, InputError } from '../core/errors';

export const MEGABYTE = 1_000_000;
/** The mode of a file that holds a secret. */
export const OWNER_ONLY = 0o600;
const USUAL_LINE = 2000;

/** Reads a file that a person may have saved: UTF-8 or UTF-16, with or without a byte order mark. */
export function readText(file: string, mostBytes: number): string {
  return decodeText(readBytes(file, mostBytes));
}

export function readBytes(file: string, mostBytes: number): Buffer {
  try {
    const stats = statSync(file);
    if (!stats.isFile())
      throw new Error(stats.isDirectory() ? 'it is a folder' : 'it is not an ordinary file');
    if (stats.size > mostBytes) throw new Error(`it is over the limit of ${mostBytes / MEGABYTE} MB`);
    return readFileSync(file);
  } catch (error) {
    throw new InputError(`Cannot read ${file}: ${causeOf(error)}.`, { cause: error });
  }
}

export function decodeText(bytes: Buffer): string {
  const mark = bytes.length > 1 ? bytes.readUInt16BE() : 0;
  if (mark === 0xfffe || mark === 0xfeff)
    return new TextDecoder(mark === 0xfffe ? 'utf-16le' : 'utf-16be').decode(bytes);
  return bytes.toString().replace(/^\ufeff/, '');
}

/** Reads little more of the file than that line. */
export function firstLine(file: string): string {
  const lines = linesAt(file, 0, USUAL_LINE);
  return (lines.length > 1 ? lines : linesAt(file, 0, Math.min(statSync(file).size, 20 * MEGABYTE)))[0];
}

/** Only its end, if it is long. */
export function lastLine(file: string): string {
  return linesAt(file, Math.max(0, statSync(file).size - 200), 200).at(-1) ?? '';
}

function linesAt(file: string, position: number, length: number): string[] {
  const bytes = Buffer.allocUnsafe(length);
  const descriptor = openSync(file, 'r');
  try {
    return decodeText(bytes.subarray(0, readSync(descriptor, bytes, { position })))
      .trim()
      .split(/[\r\n]+/);
  } finally {
    closeSync(descriptor);
  }
}

/** The names in a folder, which need not exist yet. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return [];
    throw new InputError(`Cannot read ${folder}: ${causeOf(error)}.`);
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
    if (codeOf(error) !== 'EEXIST') throw error;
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

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** `JSON.parse` reads values so deep that nothing could print or compare them. */
export function isShallow(value: unknown, depth: number = 8): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((inner) => isShallow(inner, depth - 1));
}
