import * as v from 'valibot';
import { formatList } from '../text/format';
import { toKeyword } from '../text/text';
import type { Schema } from './GameType';
import { clamp, type Range, wrapIndex } from './numbers';
import { integerSchema } from './schemas';

interface SettingInfo {
  /**
   * The setting's path in the settings file, such as `tetris.das`. A key such as `bots.*` stands for a family of
   * settings whose names the user chooses.
   */
  readonly key: string;
  readonly label: string;
  readonly help: string;
}

/** Describes a setting. One declaration serves the settings file, the settings screen, forms and flags. */
export interface Setting<T = unknown> extends SettingInfo {
  /** The default value. */
  readonly fallback: T;
  readonly schema: Schema<T>;
  /** The valid values in words, for error messages. */
  readonly expected: string;
  /** The limits, if the value may be any whole number between them. */
  readonly range?: Range;
  /** Whether the value is a number, which a form lets the user type. */
  readonly isNumber?: boolean;
  /** Whether the value is free text, which a form offers to edit. */
  readonly isText?: boolean;
  /** Returns the reason why typed text is refused. It is for settings whose `expected` cannot name every cause. */
  findError?(text: string): string | undefined;
  /** Returns the value after a press of Left (-1) or Right (1). */
  step(value: T, direction: 1 | -1): T;
  /** Formats a value for the screen. */
  show(value: T): string;
}

const keywordSchema = v.pipe(
  v.union([v.string(), v.number(), v.boolean()]),
  v.transform(String),
  v.transform(toKeyword),
);

const normalizeSpelling = (word: string): string => word.replaceAll('-', '').replace('colour', 'color');

/** Creates a setting that takes one of `choices`. The first choice is the default. */
export function createChoiceSetting<T extends string | number>(
  info: SettingInfo,
  choices: readonly T[],
  show: (value: T) => string = String,
): Setting<T> {
  const findChoice = (word: string): T | undefined =>
    choices.find((option) => normalizeSpelling(toKeyword(String(option))) === normalizeSpelling(word));
  return {
    ...info,
    fallback: choices[0],
    schema: v.pipe(keywordSchema, v.transform(findChoice), v.picklist(choices)),
    expected: formatList(choices.map(String)),
    // A number that is shown as something else, such as a seat shown as its player's name, cannot be typed.
    isNumber: choices.every((option) => typeof option === 'number' && show(option) === String(option)),
    step: (value, direction) => choices[wrapIndex(choices.indexOf(value) + direction, choices.length)],
    show,
  };
}

/** The first three words mean true, and the rest mean false. */
const TOGGLE_WORDS = ['true', 'on', 'yes', 'false', 'off', 'no'];

/** Creates a setting that is on or off. The last argument gives the labels for the two states. */
export function createToggleSetting(
  info: SettingInfo,
  fallback: boolean,
  [off, on]: readonly string[] = ['off', 'on'],
): Setting<boolean> {
  return {
    ...info,
    fallback,
    schema: v.pipe(
      keywordSchema,
      v.picklist(TOGGLE_WORDS),
      v.transform((word) => TOGGLE_WORDS.indexOf(word) < 3),
    ),
    expected: 'true or false',
    step: (value) => !value,
    show: (value) => (value ? on : off),
  };
}

/** Creates a setting that takes a whole number in `range`. */
export function createIntegerSetting(
  info: SettingInfo,
  fallback: number,
  range: Range,
  show: (value: number) => string = String,
): Setting<number> {
  return {
    ...info,
    fallback,
    schema: v.pipe(keywordSchema, v.digits(), v.transform(Number), integerSchema(range)),
    range,
    isNumber: true,
    expected: `a whole number from ${range.min} to ${range.max}`,
    step: (value, direction) => clamp(value + direction, range.min, range.max),
    show,
  };
}

/** Creates a setting that takes a number with up to two decimals. Left and Right change the number by a tenth. */
export function createDecimalSetting(
  info: SettingInfo,
  fallback: number,
  { min, max }: Range,
  show: (value: number) => string,
): Setting<number> {
  return {
    ...info,
    fallback,
    schema: v.pipe(
      keywordSchema,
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

/**
 * Creates a setting that takes any text that is not blank. The text comes from the file or a flag, and cannot be
 * stepped.
 */
export function createTextSetting(info: SettingInfo, expected: string): Setting<string> {
  return {
    ...info,
    fallback: '',
    schema: v.pipe(v.string(), v.trim(), v.nonEmpty(), v.excludes('\0')),
    expected,
    step: (value) => value,
    show: String,
  };
}

/** Returns `value` converted to the setting's type, or undefined if the setting does not accept it. */
export function parseSettingValue<T>(setting: Setting<T>, value: unknown): T | undefined {
  const parsed = v.safeParse(setting.schema, value);
  return parsed.success ? parsed.output : undefined;
}
