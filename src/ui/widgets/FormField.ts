import { InputError } from '../../core/errors';
import { parseSettingValue, type Setting } from '../../core/Setting';
import type { Key } from '../../terminal/keys';
import { quoteInput, toDrawable } from '../../text/text';
import { COMMON_KEYS } from '../bindings';
import type { TextField } from './TextField';

const MAX_NUMBER_LENGTH = 12;

/** Reads and writes the value that a field edits. */
export interface ValueAccessor<T> {
  get(): T;
  set(value: T): void;
}

/**
 * Handles typing a number into a field. Each key takes effect immediately, and text that is not a valid number leaves
 * the original value.
 */
class NumberInput<T> {
  private typing: { readonly digits: string; readonly originalValue: T } | undefined;

  constructor(
    private readonly setting: Setting<T>,
    private readonly accessor: ValueAccessor<T>,
  ) {}

  /** The typed text with a cursor, or undefined if no number is being typed. */
  get displayText(): string | undefined {
    return this.typing && `${toDrawable(this.typing.digits)}_`;
  }

  /**
   * Handles a key, and returns whether it was part of the number. Every character counts, because skipping the point
   * in 83.5 would give the wrong number.
   */
  handleKey({ name, text = '' }: Key): boolean {
    const digits = this.typing?.digits;
    const isCommand = COMMON_KEYS.some(({ keys }) => keys.includes(name));
    if (text !== '' && !isCommand) this.setText((digits ?? '') + text);
    else if (name === 'backspace' && digits) this.setText([...digits].slice(0, -1).join(''));
    else return false;
    return true;
  }

  /** Replaces the typed text, and stores its value. Throws an InputError if the text is not a valid value. */
  setText(text: string): void {
    const { setting, accessor } = this;
    // The ellipsis stops a truncated text from being read as a number.
    const digits = text.length > MAX_NUMBER_LENGTH ? `${text.slice(0, MAX_NUMBER_LENGTH)}…` : text;
    const { originalValue } = this.typing ?? { originalValue: accessor.get() };
    const value = parseSettingValue(setting, digits);
    this.typing = { digits, originalValue };
    accessor.set(value ?? originalValue);
    if (value === undefined && digits)
      throw new InputError(`${setting.label} must be ${setting.expected}, not ${quoteInput(digits)}.`);
  }

  /** Ends the typing. Returns whether a number was being typed. */
  finish(): boolean {
    const wasTyping = this.typing !== undefined;
    this.typing = undefined;
    return wasTyping;
  }
}

/** One row of a form. */
export interface FormField {
  readonly label: string;
  /** Starts a new page under this title. A form with pages shows one at a time, and its first field must start one. */
  readonly page?: string;
  /** Starts a new group of rows under this heading. */
  readonly heading?: string;
  /** Returns the text shown under the form while the row has the focus. */
  getHelp?(): string;
  getValue?(): string;
  /** Changes the value when Left or Right is pressed. */
  step?(direction: 1 | -1): void;
  /** Runs when Enter is pressed. Without it, Enter submits the form. */
  run?(): void;
  readonly editor?: TextField;
  readonly numberInput?: Pick<NumberInput<unknown>, 'handleKey' | 'setText' | 'finish'>;
}

/** Creates a field that edits a value with the label, limits and steps of `setting`. */
export function createSettingField<T>(setting: Setting<T>, accessor: ValueAccessor<T>): FormField {
  const numberInput = setting.isNumber ? new NumberInput(setting, accessor) : undefined;
  return {
    label: setting.label,
    numberInput,
    getHelp: () => setting.help,
    getValue: () => numberInput?.displayText ?? setting.show(accessor.get()),
    step: (direction) => accessor.set(setting.step(accessor.get(), direction)),
  };
}

/** Creates a field that edits one property of `draft` in place. */
export function createDraftField<Name extends string, T>(
  setting: Setting<T>,
  draft: Record<Name, T>,
  name: Name,
): FormField {
  return createSettingField(setting, {
    get: () => draft[name],
    set: (value) => void (draft[name] = value),
  });
}
