import * as v from 'valibot';
import type { Range } from './numbers';

export const SEEDS: Range = { min: 0, max: Number.MAX_SAFE_INTEGER };

export function whole({ min, max }: Range = SEEDS): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}
