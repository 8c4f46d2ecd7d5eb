import type { Setting } from '../../core/Setting';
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
}

export interface Cell<T> {
  get(): T;
  set(value: T): void;
}

export function settingField<T>(setting: Setting<T>, cell: Cell<T>): Field {
  return {
    label: setting.label,
    help: () => setting.help,
    value: () => setting.show(cell.get()),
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
