import { InputError } from './errors';
import { quoted } from '../text/text';

export interface Range {
  readonly min: number;
  readonly max: number;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/** `index` brought into 0 to `length` - 1, going round at both ends. */
export function wrap(index: number, length: number): number {
  return ((index % length) + length) % length;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Reads a whole number as people type it: `1000000`, `1,000,000`, `1_000_000` or `1e6`. */
export function parseWhole(text: string, name: string, { min, max }: Range): number {
  const typed = text.trim();
  // No grouped number starts with 0, and `0,500` is a half in much of the world.
  const value = /^\+?(\d+(e\d+)?|[1-9]\d{0,2}([,_ ])\d{3}(\3\d{3})*)$/i.test(typed)
    ? Number(typed.replace(/[,_ ]/g, ''))
    : NaN;
  if (value >= min && value <= max) return value;
  throw new InputError(`${name} must be a whole number from ${min} to ${max}, not ${quoted(typed)}.`);
}
