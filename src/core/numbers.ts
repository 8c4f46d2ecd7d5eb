import { quoteInput } from '../text/text';
import { InputError } from './errors';

/** A range of numbers that includes both limits. */
export interface Range {
  readonly min: number;
  readonly max: number;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/** Returns `index` wrapped around into the range 0 to `length` - 1. The index may be negative. */
export function wrapIndex(index: number, length: number): number {
  return ((index % length) + length) % length;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Returns a whole number as people type it (`1000000`, `1,000,000`, `1_000_000` or `1e6`), or NaN for other text. */
export function toInteger(text: string): number {
  // A number with separators may not start with 0, because `0,500` means a half in much of the world.
  return /^\+?(\d+(e\d+)?|[1-9]\d{0,2}([,_ ])\d{3}(\3\d{3})*)$/i.test(text)
    ? Number(text.replace(/[,_ ]/g, ''))
    : NaN;
}

/** Parses a whole number. Throws an `InputError` that mentions `name` if the text is not one within the range. */
export function parseInteger(text: string, name: string, { min, max }: Range): number {
  const trimmed = text.trim();
  const value = toInteger(trimmed);
  if (value >= min && value <= max) return value;
  throw new InputError(`${name} must be a whole number from ${min} to ${max}, not ${quoteInput(trimmed)}.`);
}
