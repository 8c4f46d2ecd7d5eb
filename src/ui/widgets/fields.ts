import type { Setting } from '../../core/Setting';
import { type Cell, NumberEntry } from './NumberEntry';
import type { TextField } from './TextField';

/** One row of a form. */
export interface Field {
  readonly label: string;
  /** Starts a new group of rows. */
  readonly heading?: string;
  /** Shown under the form while the row has the focus. */
  help?(): string;
  value?(): string;
  /** Left and Right. */
  step?(direction: 1 | -1): void;
  /** Enter. Without it, Enter submits the form. */
  run?(): void;
  readonly editor?: TextField;
  readonly digits?: Pick<NumberEntry<unknown>, 'press' | 'type' | 'finish'>;
}

export function settingField<T>(setting: Setting<T>, cell: Cell<T>): Field {
  const digits = setting.isNumber ? new NumberEntry(setting, cell) : undefined;
  return {
    label: setting.label,
    digits,
    help: () => setting.help,
    value: () => digits?.shown ?? setting.show(cell.get()),
    step: (direction) => cell.set(setting.step(cell.get(), direction)),
  };
}

/** A field for one property of `draft`, which it changes in place. */
export function draftField<Name extends string, T>(
  setting: Setting<T>,
  draft: Record<Name, T>,
  name: Name,
): Field {
  return settingField(setting, { get: () => draft[name], set: (value) => void (draft[name] = value) });
}
