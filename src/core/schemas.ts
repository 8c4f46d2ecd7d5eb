// A schema's message is what the value must be, such as `a list of names`.

import * as v from 'valibot';
import { listed } from '../text/format';
import { stripControls, truncated } from '../text/text';
import { InputError } from './errors';
import type { Range } from './numbers';

export const SEEDS: Range = { min: 0, max: Number.MAX_SAFE_INTEGER };

export function whole({ min, max }: Range = SEEDS): v.GenericSchema<number> {
  const wanted = max < SEEDS.max ? `a whole number from ${min} to ${max}` : `a whole number, ${min} or more`;
  return v.custom<number>(
    (value) => Number.isInteger(value) && Number(value) >= min && Number(value) <= max,
    wanted,
  );
}

export function oneOf<const T extends readonly (string | number)[]>(choices: T): v.GenericSchema<T[number]> {
  return v.picklist(choices, () => listed(choices.map(String)));
}

/** A date and a time, in ISO form. */
export const moment = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.check((text) => !Number.isNaN(Date.parse(text))),
);

/** The library takes more as a seed than a file does: whatever has a fixed spelling, which is what gets hashed. */
export const anySeed: v.GenericSchema<number> = v.custom<number>(
  (seed) =>
    Number.isFinite(seed) ||
    ['string', 'bigint'].includes(typeof seed) ||
    seed === null ||
    (typeof seed === 'object' && seed.toString !== Object.prototype.toString),
  'a number',
);

export const anyFlag: v.GenericSchema<unknown, boolean> = v.pipe(
  v.custom((value) => [true, false, 0, 1, null].some((one) => one === value), 'true or false'),
  v.transform(Boolean),
);

/** A list, or for a caller of the library anything that can be spread into one. */
export function anyList<T>(item: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T[]> {
  const isIterable = (value: unknown): value is Iterable<unknown> => Symbol.iterator in Object(value);
  return v.pipe(
    v.unknown(),
    v.transform((value) => (isIterable(value) ? [...value] : value)),
    v.array(item),
  );
}

/** What a caller of the library passed as `name`, or an error that says what is wrong with it. */
export function checked<T>(schema: v.GenericSchema<unknown, T>, value: unknown, name: string): T {
  const { issues, output } = v.safeParse(schema, value, {
    abortEarly: true,
    message: ({ type }) => KINDS[type] ?? 'valid',
  });
  if (!issues) return output;
  const [{ message, input, path = [] }] = issues;
  const place = path.map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('');
  if (input === undefined) throw new InputError(`${name}${place} is missing.`);
  throw new InputError(`${name}${place} must be ${message}, not ${described(input)}.`);
}

/** `given` over `defaults`. A property that is undefined counts as left out. */
export function withDefaults(defaults: object, given: unknown, name: string): object {
  const isOptions = (value: unknown): boolean => typeof value === 'object' && !Array.isArray(value);
  const options =
    checked(v.custom<Readonly<Record<string, unknown>> | null>(isOptions, 'an object'), given, name) ?? {};
  // By name, because they may be inherited.
  const chosen = Object.entries(defaults).map(([key, fallback]: [string, unknown]) => [
    key,
    options[key] === undefined ? fallback : options[key],
  ]);
  return { ...options, ...(Object.fromEntries(chosen) as object) };
}

const KINDS: Readonly<Record<string, string>> = {
  array: 'a list',
  boolean: 'true or false',
  function: 'a function',
  number: 'a number',
  object: 'an object',
  loose_object: 'an object',
  string: 'text',
};

function described(value: unknown): string {
  if (typeof value === 'string') return `"${truncated(stripControls(value.slice(0, 60)), 30)}"`;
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
