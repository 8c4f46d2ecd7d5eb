// Reads paths as people type them, and as terminals write them when files are dropped.

import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { sep } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A backslash escapes the next character, except where it separates folders. */
const ESCAPE = sep === '/' ? String.raw`|\\(.)` : '';
const QUOTED_PART = new RegExp(`'([^']*)'|"([^"]*)"${ESCAPE}`, 'g');
const WORD = new RegExp(String.raw`(?:${QUOTED_PART.source}|\S)+`, 'g');

/**
 * Returns the paths in a line. Several are separated by spaces, and each may have quotes or backslashes as in a shell,
 * start with `~`, or be a `file://` URL. One path needs no quotes, whatever is in its name.
 */
export function parseDroppedPaths(line: string): string[] {
  const whole = expandPath(line.trim());
  if (existsSync(whole)) return [whole];
  const paths = (line.match(WORD) ?? []).map((word) => expandPath(word.replace(QUOTED_PART, unquote)));
  // If nothing is found, one path with spaces is the likelier meaning, and makes the clearer message.
  return paths.length > 1 && !/['"\\]/.test(line) && !paths.some((path) => existsSync(path))
    ? [whole]
    : paths;
}

/** Joins a paste of several lines into one line that `parseDroppedPaths` reads as the same paths. */
export function joinPastedLines(text: string): string {
  const lines = text.trim().split(/\s*[\r\n]\s*/);
  const quote = (path: string): string => `'${path.replaceAll("'", `'"'"'`)}'`;
  return lines.length > 1
    ? lines.flatMap(parseDroppedPaths).map(quote).join(' ')
    : text.replace(/[\r\n]/g, ' ');
}

function unquote(_: string, single?: string, double?: string, escaped?: string): string {
  return single ?? double ?? escaped ?? '';
}

function expandPath(path: string): string {
  if (!/^file:\//i.test(path)) return path.replace(/^~(?=$|[/\\])/, () => homedir());
  try {
    return fileURLToPath(path);
  } catch {
    // The import then reports that there is no such file.
    return path;
  }
}
