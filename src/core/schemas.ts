// Shared schemas and validation. A schema's message says what the value must be, such as `a list of names`.

import * as v from 'valibot';
import { formatList } from '../text/format';
import { stripControls, truncate } from '../text/text';
import { InputError } from './errors';
import type { Range } from './numbers';

export const SEED_RANGE: Range = { min: 0, max: Number.MAX_SAFE_INTEGER };

/** Accepts a whole number in a range, by default any safe integer from 0. */
export function integerSchema({ min, max }: Range = SEED_RANGE): v.GenericSchema<number> {
  const expected =
    max < SEED_RANGE.max ? `a whole number from ${min} to ${max}` : `a whole number, ${min} or more`;
  return v.custom<number>(
    (value) => Number.isInteger(value) && Number(value) >= min && Number(value) <= max,
    expected,
  );
}

/** Accepts any number in a range. */
export function numberSchema({ min, max }: Range): v.GenericSchema<number> {
  return v.custom<number>(
    (value) => typeof value === 'number' && value >= min && value <= max,
    `a number from ${min} to ${max}`,
  );
}

/** Accepts any one of `choices`. */
export function choiceSchema<const T extends readonly (string | number)[]>(
  choices: T,
): v.GenericSchema<T[number]> {
  return v.picklist(choices, () => formatList(choices.map(String)));
}

/** Accepts a valid date and time in ISO form. */
export const timestampSchema = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.check((text) => !Number.isNaN(Date.parse(text))),
);

/**
 * Accepts a seed from a caller of the library. Unlike a seed in a file, it may be any value with a fixed string form,
 * because the string is what gets hashed.
 */
export const looseSeedSchema: v.GenericSchema<number> = v.custom<number>(
  (seed) =>
    Number.isFinite(seed) ||
    ['string', 'bigint'].includes(typeof seed) ||
    seed === null ||
    (typeof seed === 'object' && seed.toString !== Object.prototype.toString),
  'a number',
);

/** Accepts a boolean from a caller of the library, who may also pass 0, 1 or null. */
export const looseBooleanSchema: v.GenericSchema<unknown, boolean> = v.pipe(
  v.custom((value) => [true, false, 0, 1, null].some((allowed) => allowed === value), 'true or false'),
  v.transform(Boolean),
);

/** Accepts an array or any other iterable from a caller of the library, and gives an array. */
export function iterableSchema<T>(item: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T[]> {
  const isIterable = (value: unknown): value is Iterable<unknown> => Symbol.iterator in Object(value);
  return v.pipe(
    v.unknown(),
    v.transform((value) => (isIterable(value) ? [...value] : value)),
    v.array(item),
  );
}

/**
 * Returns the parsed value of the library argument called `name`. Throws an `InputError` that says what is wrong with
 * it.
 */
export function validateArgument<T>(schema: v.GenericSchema<unknown, T>, value: unknown, name: string): T {
  const { issues, output } = v.safeParse(schema, value, {
    abortEarly: true,
    message: ({ type }) => TYPE_DESCRIPTIONS[type] ?? 'valid',
  });
  if (!issues) return output;
  const [{ message, input, path = [] }] = issues;
  const propertyPath = path
    .map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('');
  if (input === undefined) throw new InputError(`${name}${propertyPath} is missing.`);
  throw new InputError(`${name}${propertyPath} must be ${message}, not ${describeValue(input)}.`);
}

/** Returns the options in `given`, completed from `defaults`. A property that is undefined counts as missing. */
export function withDefaults(defaults: object, given: unknown, name: string): object {
  const isOptions = (value: unknown): boolean => typeof value === 'object' && !Array.isArray(value);
  const options =
    validateArgument(
      v.custom<Readonly<Record<string, unknown>> | null>(isOptions, 'an object'),
      given,
      name,
    ) ?? {};
  // Options are read by name, because a spread would miss inherited properties.
  const entries = Object.entries(defaults).map(([key, defaultValue]: [string, unknown]) => [
    key,
    options[key] === undefined ? defaultValue : options[key],
  ]);
  return { ...options, ...(Object.fromEntries(entries) as object) };
}

const TYPE_DESCRIPTIONS: Readonly<Record<string, string>> = {
  array: 'a list',
  boolean: 'true or false',
  function: 'a function',
  number: 'a number',
  object: 'an object',
  loose_object: 'an object',
  string: 'text',
};

function describeValue(value: unknown): string {
  if (typeof value === 'string') return `"${truncate(stripControls(value.slice(0, 60)), 30)}"`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  return Array.isArray(value) ? `a list of ${value.length}` : 'this object';
}

/** Returns the value of a JSON text, or undefined if it is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
