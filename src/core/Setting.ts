import * as v from 'valibot';
import { listed } from '../text/format';
import { clamp, type Range, wrap } from './numbers';
import type { Schema } from './GameType';
import { whole } from './schemas';
import { keyword } from '../text/text';

interface Named {
  /** Its path in the settings file, such as `tetris.das`. One such as `bots.*` stands for any names that the user gives. */
  readonly key: string;
  readonly label: string;
  readonly help: string;
}

/** One declaration serves the settings file, the settings screen, forms and flags. */
export interface Setting<T = unknown> extends Named {
  readonly fallback: T;
  readonly schema: Schema<T>;
  /** What it may be, for an error message. */
  readonly expected: string;
  /** Set if it is any whole number between two limits. */
  readonly range?: Range;
  /** Set if it is a number, which a form then lets the user type. */
  readonly isNumber?: boolean;
  /** Set if it is free text, which a form then offers to edit. */
  readonly isText?: boolean;
  /** Says why typed text is refused, where `expected` cannot name every cause. */
  problemWith?(text: string): string | undefined;
  /** The value after Left or Right. */
  step(value: T, direction: 1 | -1): T;
  show(value: T): string;
}

const typedWord = v.pipe(
  v.union([v.string(), v.number(), v.boolean()]),
  v.transform(String),
  v.transform(keyword),
);

const loosely = (word: string): string => word.replaceAll('-', '').replace('colour', 'color');

export function choice<T extends string | number>(
  named: Named,
  choices: readonly T[],
  show: (value: T) => string = String,
): Setting<T> {
  const find = (word: string): T | undefined =>
    choices.find((one) => loosely(keyword(String(one))) === loosely(word));
  return {
    ...named,
    fallback: choices[0],
    schema: v.pipe(typedWord, v.transform(find), v.picklist(choices)),
    expected: listed(choices.map(String)),
    // A number that is shown as something else, such as a seat as its player's name, is not one to type.
    isNumber: choices.every((one) => typeof one === 'number' && show(one) === String(one)),
    step: (value, direction) => choices[wrap(choices.indexOf(value) + direction, choices.length)],
    show,
  };
}

const SWITCH_WORDS = ['true', 'on', 'yes', 'false', 'off', 'no'];

export function toggle(
  named: Named,
  fallback: boolean,
  [off, on]: readonly string[] = ['off', 'on'],
): Setting<boolean> {
  return {
    ...named,
    fallback,
    schema: v.pipe(
      typedWord,
      v.picklist(SWITCH_WORDS),
      v.transform((word) => SWITCH_WORDS.indexOf(word) < 3),
    ),
    expected: 'true or false',
    step: (value) => !value,
    show: (value) => (value ? on : off),
  };
}

export function amount(
  named: Named,
  fallback: number,
  range: Range,
  show: (value: number) => string = String,
): Setting<number> {
  return {
    ...named,
    fallback,
    schema: v.pipe(typedWord, v.digits(), v.transform(Number), whole(range)),
    range,
    isNumber: true,
    expected: `a whole number from ${range.min} to ${range.max}`,
    step: (value, direction) => clamp(value + direction, range.min, range.max),
    show,
  };
}

/** A number with up to two decimals, which Left and Right change by a tenth. */
export function decimal(
  named: Named,
  fallback: number,
  { min, max }: Range,
  show: (value: number) => string,
): Setting<number> {
  return {
    ...named,
    fallback,
    schema: v.pipe(
      typedWord,
      v.regex(/^\d*[.,]?\d{0,2}$/),
      v.transform((text) => Number(text.replace(',', '.'))),
      v.minValue(min),
      v.maxValue(max),
    ),
    isNumber: true,
    expected: `a number from ${min} to ${max}, with at most two decimals`,
    step: (value, direction) => clamp(Math.round(10 * value + direction) / 10, min, max),
    show,
  };
}

/** Any text that is not blank. It is typed in the file or in a flag, and cannot be stepped. */
export function freeText(named: Named, expected: string): Setting<string> {
  return {
    ...named,
    fallback: '',
    schema: v.pipe(v.string(), v.trim(), v.nonEmpty(), v.excludes('\0')),
    expected,
    step: (value) => value,
    show: String,
  };
}

/** `value` as the setting's own type, or undefined if it is not one that the setting takes. */
export function readSetting<T>(setting: Setting<T>, value: unknown): T | undefined {
  const parsed = v.safeParse(setting.schema, value);
  return parsed.success ? parsed.output : undefined;
}
