// The choices that each form of options was last started with.

import { join } from 'node:path';
import * as v from 'valibot';
import { parseSettingValue } from '../../../core/Setting';
import { JsonFile } from '../../../storage/JsonFile';
import type { ModeOption } from '../modes/options';

/** Values by their option's key. */
export type Chosen = Record<string, unknown>;

export function optionsFile(folder: string): JsonFile<{ forms: Record<string, Chosen> }> {
  return new JsonFile(join(folder, 'options.json'), {
    format: 'lcr-tui options',
    version: 1,
    schema: v.object({ forms: v.record(v.string(), v.record(v.string(), v.unknown())) }),
    empty: { forms: {} },
  });
}

/** The last values of a form's `options`. One that is not valid gives way to its default. */
export function readLastOptions(folder: string, form: string, options: readonly ModeOption[]): Chosen {
  const stored = optionsFile(folder).read().forms[form] ?? {};
  const values = options.map(
    (option) => [option.key, parseSettingValue(option, stored[option.key])] as const,
  );
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}

/** Stores the values that differ from their defaults, so that a default which follows another option keeps doing so. */
export function saveLastOptions(
  folder: string,
  form: string,
  options: readonly ModeOption[],
  chosen: Chosen,
): void {
  const changed = options.filter(
    (option) => option.key in chosen && chosen[option.key] !== (option.usually?.(chosen) ?? option.fallback),
  );
  const values = Object.fromEntries(changed.map(({ key }) => [key, chosen[key]]));
  if (JSON.stringify(values) === JSON.stringify(readLastOptions(folder, form, options))) return;
  optionsFile(folder).update(({ forms }) => ({ forms: { ...forms, [form]: values } }));
}
