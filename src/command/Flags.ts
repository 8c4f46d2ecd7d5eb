import { InputError } from '../core/errors';
import { parseInteger, type Range } from '../core/numbers';
import { SEED_RANGE } from '../core/schemas';
import { parseSettingValue, type Setting } from '../core/Setting';
import { formatList } from '../text/format';
import { quoteInput, toKeyword } from '../text/text';

/**
 * A command's flags. The parsers pass values on as text, and they are converted here, so that every mistake gets the
 * same kind of message.
 */
export class Flags {
  /**
   * `values` has the last value of each flag. `repeated` has all the values of each flag that was given more than
   * once.
   */
  constructor(
    private readonly values: Readonly<Record<string, unknown>> = {},
    private readonly repeated: Readonly<Record<string, readonly string[]>> = {},
    /** Warnings about values that were given but are not used. */
    readonly warnings: readonly string[] = [],
  ) {}

  has(name: string): boolean {
    return this.values[name] !== undefined && this.values[name] !== false;
  }

  /** Returns true for a switch that is on, false if it was turned off as in `--no-cash`, and otherwise undefined. */
  getSwitch(name: string): boolean | undefined {
    return this.values[name] === undefined ? undefined : this.has(name);
  }

  /** Returns these flags with `values` in place of their own. */
  withValues(values: Readonly<Record<string, string | boolean | undefined>>): Flags {
    return new Flags({ ...this.values, ...values }, this.repeated, this.warnings);
  }

  /** Returns a flag's value. Several words are joined into one value, so `--players Ann, Bo` needs no quotes. */
  getText(name: string): string | undefined {
    if (!this.has(name)) return undefined;
    const text = [this.values[name]].flat().join(' ').trim();
    if (text === '') throw new InputError(`--${name} needs a value.`);
    return text;
  }

  /** Returns one value for each time that the flag was given. */
  getAllTexts(name: string): string[] {
    const last = this.getText(name);
    const texts = this.repeated[name] ?? (last === undefined ? [] : [last]);
    if (texts.includes('')) throw new InputError(`--${name} needs a value.`);
    return [...texts];
  }

  getInteger(name: string, range: Range): number | undefined {
    const text = this.getText(name);
    return text === undefined ? undefined : parseInteger(text, `--${name}`, range);
  }

  getChoice<T extends string | number>(name: string, choices: readonly T[]): T | undefined {
    const text = this.getText(name);
    const found = choices.find((choice) => String(choice) === toKeyword(text ?? ''));
    if (text === undefined || found !== undefined) return found;
    throw new InputError(`--${name} must be ${formatList(choices.map(String))}, not ${quoteInput(text)}.`);
  }

  /** Returns the value of a flag that takes the same values as `setting`. */
  getSettingValue<T>(name: string, setting: Setting<T>): T | undefined {
    const text = this.getText(name);
    const value = parseSettingValue(setting, text);
    if (text === undefined || value !== undefined) return value;
    throw new InputError(`--${name} must be ${setting.expected}, not ${quoteInput(text)}.`);
  }

  /** Returns which of several mutually exclusive switches is on, if any. Throws if more than one is on. */
  getExclusiveSwitch<T extends string>(...names: T[]): T | undefined {
    const given = names.filter((name) => this.has(name));
    if (given.length > 1) throw new InputError(`Use --${given[0]} or --${given[1]}, not both.`);
    return given.at(0);
  }

  get seed(): number | undefined {
    return this.getInteger('seed', SEED_RANGE);
  }
}
