import { InputError } from '../../core/errors';
import { parseSettingValue, type Setting } from '../../core/Setting';
import type { Key } from '../../terminal/keys';
import { quoteInput, toDrawable } from '../../text/text';
import { COMMON_KEYS } from '../bindings';

const LONGEST = 12;

/** Where a form keeps one value. */
export interface Cell<T> {
  get(): T;
  set(value: T): void;
}

/** A number typed into a row of a form. Each key counts at once, and text that is no valid number changes nothing. */
export class NumberEntry<T> {
  private typing: { readonly digits: string; readonly before: T } | undefined;

  constructor(
    private readonly setting: Setting<T>,
    private readonly cell: Cell<T>,
  ) {}

  get shown(): string | undefined {
    return this.typing && `${toDrawable(this.typing.digits)}_`;
  }

  /** Says whether the key was part of the number. Any character is, since skipping the point of 83.5 would misread it. */
  press({ name, text = '' }: Key): boolean {
    const digits = this.typing?.digits;
    const isCommand = COMMON_KEYS.some(({ keys }) => keys.includes(name));
    if (text !== '' && !isCommand) this.type((digits ?? '') + text);
    else if (name === 'backspace' && digits) this.type([...digits].slice(0, -1).join(''));
    else return false;
    return true;
  }

  type(text: string): void {
    const { setting, cell } = this;
    // The ellipsis keeps what is left of a long text from being a number.
    const digits = text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text;
    const { before } = this.typing ?? { before: cell.get() };
    const value = parseSettingValue(setting, digits);
    this.typing = { digits, before };
    cell.set(value ?? before);
    if (value === undefined && digits)
      throw new InputError(`${setting.label} must be ${setting.expected}, not ${quoteInput(digits)}.`);
  }

  /** Says whether a number was being typed. */
  finish(): boolean {
    const wasTyping = this.typing !== undefined;
    this.typing = undefined;
    return wasTyping;
  }
}
