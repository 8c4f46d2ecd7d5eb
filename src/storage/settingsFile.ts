import { existsSync } from 'node:fs';
import { applyEdits, modify, parse, type ParseError, printParseErrorCode } from 'jsonc-parser';
import { InputError } from '../core/errors';
import type { Setting } from '../core/Setting';
import { MEGABYTE, readText, writeAtomically } from './files';
import { withLock } from './lock';

const FORMAT_VERSION = 1;
const MAX_DEPTH = 3;

type Group = Readonly<Record<string, unknown>>;

/** Returns every value in the settings file, each with its dotted key. */
export function readSettings(file: string): [key: string, value: unknown][] {
  return flatten(parseSettings(readText(file, MEGABYTE), file), 1).filter(([key]) => key !== 'version');
}

/**
 * Changes some values, and keeps the rest of the text, including comments. If the file cannot be read, this throws
 * and leaves it alone.
 */
export function writeSettings(
  file: string,
  changes: readonly (readonly [Setting, unknown])[],
  knownSettings: readonly Setting[],
): void {
  withLock(file, () => {
    const existingText = existsSync(file) ? readText(file, MEGABYTE) : '';
    let text = existingText.trim() ? existingText : createTemplate(knownSettings);
    if (!('version' in parseSettings(text, file))) text = setValue(text, ['version'], FORMAT_VERSION);
    for (const [{ key }, value] of changes)
      text = setValue(text, findKeyPath(parseSettings(text, file), key), value);
    writeAtomically(file, text);
  });
}

function setValue(text: string, path: string[], value: unknown): string {
  const eol = text.includes('\r\n') ? '\r\n' : '\n';
  return applyEdits(
    text,
    modify(text, path, value, { formattingOptions: { insertSpaces: true, tabSize: 2, eol } }),
  );
}

/**
 * Returns the path of `key` as the user wrote it, so that an edit changes the existing entry. Keys may be written in
 * any case, and either nested or with dots.
 */
function findKeyPath(group: unknown, key: string): string[] {
  const names = isGroup(group) ? Object.keys(group) : [];
  const name = names.findLast((candidate) =>
    `${key}.`.toLowerCase().startsWith(`${candidate.trim()}.`.toLowerCase()),
  );
  if (name === undefined || !isGroup(group)) return key.split('.');
  const rest = key.slice(name.trim().length + 1);
  return rest ? [name, ...findKeyPath(group[name], rest)] : [name];
}

function parseSettings(text: string, file: string): Group {
  const errors: ParseError[] = [];
  let root: unknown;
  try {
    root = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true }) ?? {};
  } catch {
    throw new InputError(`${file} is nested too deeply to read.`);
  }
  if (errors.length > 0) {
    const line = text.slice(0, errors[0].offset).split(/\r\n?|\n/).length;
    const cause = printParseErrorCode(errors[0].error)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase();
    throw new InputError(`${file} has a mistake at line ${line}: ${cause}.`);
  }
  if (!isGroup(root)) throw new InputError(`${file} must hold its settings between { and }.`);
  if (Number(root.version ?? FORMAT_VERSION) > FORMAT_VERSION)
    throw new InputError(`${file} needs a newer lcr-tui.`);
  return root;
}

function isGroup(value: unknown): value is Group {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function flatten(group: Group, depth: number): [string, unknown][] {
  return Object.entries(group).flatMap(([name, value]): [string, unknown][] =>
    isGroup(value) && depth < MAX_DEPTH
      ? flatten(value, depth + 1).map(([key, leaf]) => [`${name.trim()}.${key}`, leaf])
      : [[name, value]],
  );
}

/**
 * Returns the text of a new settings file, which lists each setting with its valid values. Key bindings are left out,
 * because the preset supplies them.
 */
function createTemplate(knownSettings: readonly Setting[]): string {
  const shown = knownSettings.filter(({ key }) => key.split('.').length === 2 && !key.endsWith('*'));
  const groups = [...new Set(shown.map(({ key }) => key.split('.')[0]))].map((group) => {
    const lines = shown
      .filter(({ key }) => key.startsWith(`${group}.`))
      .map(
        ({ key, label, expected, fallback }) =>
          `    // ${label}: ${expected}\n    "${key.split('.')[1]}": ${JSON.stringify(fallback)}`,
      );
    return `  "${group}": {\n${lines.join(',\n')}\n  }`;
  });
  return `// Settings for lcr-tui. Comments and trailing commas are fine.\n{\n  "version": ${FORMAT_VERSION},\n${groups.join(',\n')}\n}\n`;
}
