import { InputError } from '../core/errors';
import { parseInteger, type Range } from '../core/numbers';
import { SEED_RANGE } from '../core/schemas';
import { formatList } from '../text/format';
import { quoteInput, toKeyword } from '../text/text';

/** A command's flags. yargs hands them over as text, and they are read here, so every mistake gets the same kind of message. */
export class Flags {
  /** `repeated` has every value of each flag that was given more than once, and `values` has the last. */
  constructor(
    private readonly values: Readonly<Record<string, unknown>> = {},
    private readonly repeated: Readonly<Record<string, readonly string[]>> = {},
    /** What to tell the user about values that are not used. */
    readonly warnings: readonly string[] = [],
  ) {}

  has(name: string): boolean {
    return this.values[name] !== undefined && this.values[name] !== false;
  }

  /** Several words count as one, so `--players Ann, Bo` needs no quotes. */
  text(name: string): string | undefined {
    if (!this.has(name)) return undefined;
    const text = [this.values[name]].flat().join(' ').trim();
    if (text === '') throw new InputError(`--${name} needs a value.`);
    return text;
  }

  /** One text for each time that the flag was given. */
  texts(name: string): string[] {
    const last = this.text(name);
    const texts = this.repeated[name] ?? (last === undefined ? [] : [last]);
    if (texts.includes('')) throw new InputError(`--${name} needs a value.`);
    return [...texts];
  }

  whole(name: string, range: Range): number | undefined {
    const text = this.text(name);
    return text === undefined ? undefined : parseInteger(text, `--${name}`, range);
  }

  choice<T extends string | number>(name: string, choices: readonly T[]): T | undefined {
    const text = this.text(name);
    const found = choices.find((one) => String(one) === toKeyword(text ?? ''));
    if (text === undefined || found !== undefined) return found;
    throw new InputError(`--${name} must be ${formatList(choices.map(String))}, not ${quoteInput(text)}.`);
  }

  /** Which of some switches is on, of which only one may be. */
  oneOf<T extends string>(...names: T[]): T | undefined {
    const given = names.filter((name) => this.has(name));
    if (given.length > 1) throw new InputError(`Use --${given[0]} or --${given[1]}, not both.`);
    return given.at(0);
  }

  get seed(): number | undefined {
    return this.whole('seed', SEED_RANGE);
  }
}
