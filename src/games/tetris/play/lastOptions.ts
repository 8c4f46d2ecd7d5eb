// Stores the values last chosen in each options form, in options.json.

import { join } from 'node:path';
import * as v from 'valibot';
import { parseSettingValue } from '../../../core/Setting';
import { JsonFile } from '../../../storage/JsonFile';
import type { FormOption } from '../modes/options';

/** The values chosen in a form, by option key. */
export type OptionChoices = Record<string, unknown>;

export function openOptionsFile(folder: string): JsonFile<{ forms: Record<string, OptionChoices> }> {
  return new JsonFile(join(folder, 'options.json'), {
    format: 'lcr-tui options',
    version: 1,
    schema: v.object({ forms: v.record(v.string(), v.record(v.string(), v.unknown())) }),
    empty: { forms: {} },
  });
}

/** Returns the stored values of a form's options. Invalid values are left out, so that their defaults apply. */
export function readLastOptions(folder: string, form: string, options: readonly FormOption[]): OptionChoices {
  const stored = openOptionsFile(folder).read().forms[form] ?? {};
  const values = options.map(
    (option) => [option.key, parseSettingValue(option, stored[option.key])] as const,
  );
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}

/**
 * Stores only the values that differ from their defaults, so that a default which depends on another option keeps
 * following it.
 */
export function saveLastOptions(
  folder: string,
  form: string,
  options: readonly FormOption[],
  choices: OptionChoices,
): void {
  const changed = options.filter(
    (option) =>
      option.key in choices && choices[option.key] !== (option.usually?.(choices) ?? option.fallback),
  );
  const values = Object.fromEntries(changed.map(({ key }) => [key, choices[key]]));
  if (JSON.stringify(values) === JSON.stringify(readLastOptions(folder, form, options))) return;
  openOptionsFile(folder).update(({ forms }) => ({ forms: { ...forms, [form]: values } }));
}
