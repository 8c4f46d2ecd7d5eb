import { applyEdits, modify, parse, type ParseError, printParseErrorCode } from 'jsonc-parser';
import { existsSync } from 'node:fs';
import { InputError } from '../core/errors';
import type { Setting } from '../core/Setting';
import { MEGABYTE, readText, writeWhole } from './files';
import { withLock } from './lock';

const VERSION = 1;
const DEEPEST = 3;

type Group = Readonly<Record<string, unknown>>;

/** Every value in the file, under its dotted key. */
export function readSettings(file: string): [key: string, value: unknown][] {
  return flatten(parseSettings(readText(file, MEGABYTE), file), 1).filter(([key]) => key !== 'version');
}

/** Changes some values and keeps the rest of the text, comments included. A file that cannot be read is left alone. */
export function writeSettings(
  file: string,
  changes: readonly (readonly [Setting, unknown])[],
  known: readonly Setting[],
): void {
  withLock(file, () => {
    const found = existsSync(file) ? readText(file, MEGABYTE) : '';
    let text = found.trim() ? found : template(known);
    if (!('version' in parseSettings(text, file))) text = edit(text, ['version'], VERSION);
    for (const [{ key }, value] of changes)
      text = edit(text, pathAsTyped(parseSettings(text, file), key), value);
    writeWhole(file, text);
  });
}

function edit(text: string, path: string[], value: unknown): string {
  const eol = text.includes('\r\n') ? '\r\n' : '\n';
  return applyEdits(
    text,
    modify(text, path, value, { formattingOptions: { insertSpaces: true, tabSize: 2, eol } }),
  );
}

/** People may write a key in any case, and nested or with dots; an edit must find it where they put it. */
function pathAsTyped(group: unknown, key: string): string[] {
  const names = isGroup(group) ? Object.keys(group) : [];
  const name = names.findLast((one) => `${key}.`.toLowerCase().startsWith(`${one.trim()}.`.toLowerCase()));
  if (name === undefined || !isGroup(group)) return key.split('.');
  const rest = key.slice(name.trim().length + 1);
  return rest ? [name, ...pathAsTyped(group[name], rest)] : [name];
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
  if (Number(root.version ?? VERSION) > VERSION) throw new InputError(`${file} needs a newer lcr-tui.`);
  return root;
}

function isGroup(value: unknown): value is Group {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function flatten(group: Group, depth: number): [string, unknown][] {
  return Object.entries(group).flatMap(([name, value]): [string, unknown][] =>
    isGroup(value) && depth < DEEPEST
      ? flatten(value, depth + 1).map(([key, leaf]) => [`${name.trim()}.${key}`, leaf])
      : [[name, value]],
  );
}

/** A first file that shows each setting with what it may be. Single keys are left out: the preset gives those. */
function template(known: readonly Setting[]): string {
  const shown = known.filter(({ key }) => key.split('.').length === 2 && !key.endsWith('*'));
  const groups = [...new Set(shown.map(({ key }) => key.split('.')[0]))].map((group) => {
    const lines = shown
      .filter(({ key }) => key.startsWith(`${group}.`))
      .map(
        ({ key, label, expected, fallback }) =>
          `    // ${label}: ${expected}\n    "${key.split('.')[1]}": ${JSON.stringify(fallback)}`,
      );
    return `  "${group}": {\n${lines.join(',\n')}\n  }`;
  });
  return `// Settings for lcr-tui. Comments and trailing commas are fine.\n{\n  "version": ${VERSION},\n${groups.join(',\n')}\n}\n`;
}
