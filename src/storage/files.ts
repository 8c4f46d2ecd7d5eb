import { closeSync, mkdirSync, openSync, readdirSync, readFileSync, readSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { causeOf, codeOf, InputError } from '../core/errors';

export const MEGABYTE = 1_000_000;
const LONGEST_FIRST_LINE = 128_000;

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

/** Reads only the start of the file, however long it is. */
export function firstLine(file: string): string {
  const start = Buffer.alloc(LONGEST_FIRST_LINE);
  const descriptor = openSync(file, 'r');
  try {
    return decodeText(start.subarray(0, readSync(descriptor, start))).split(/[\r\n]/, 1)[0];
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
  makeFolder(dirname(folder));
  try {
    mkdirSync(folder);
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  }
}

/** Replaces a file whole or not at all. */
export function writeWhole(file: string, content: string): void {
  makeFolder(dirname(file));
  (require('write-file-atomic') as typeof import('write-file-atomic')).sync(file, content);
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
