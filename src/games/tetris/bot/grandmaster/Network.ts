import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { getPackageJsonPath } from '../../../../core/packageFile';
import type { Facts } from './Facts';

export const UNITS = 32;
/** The file has whole numbers, in these parts of one. */
export const PRECISION = 1000;
const NETWORK_FILE = join(dirname(getPackageJsonPath()), 'data', 'grandmaster.json');

/** A neural network with one hidden layer. Each fact adds its row to the units, and those above 0 count. */
export class Network {
  constructor(
    /** `UNITS` numbers for each fact. */
    readonly rows: Float64Array,
    /** What each unit is worth, in lines of attack. */
    readonly worths: Float64Array,
  ) {}

  static load(file: string = NETWORK_FILE): Network {
    const { rows, worths } = JSON.parse(readFileSync(file, 'utf8')) as { rows: number[][]; worths: number[] };
    const scaled = (numbers: number[]): Float64Array =>
      new Float64Array(numbers).map((one) => one / PRECISION);
    return new Network(scaled(rows.flat()), scaled(worths));
  }

  /** Adds the facts to the units `from`, leaves the sums in `units`, and gives their value. */
  weigh({ rows: facts, count }: Facts, from: Float64Array, units: Float64Array): number {
    const { rows, worths } = this;
    // Eight at a time, so that the sums stay in registers. Most of the bot's time goes here.
    for (let unit = 0; unit < UNITS; unit += 8) {
      // prettier-ignore
      let a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
      for (let i = 0; i < count; i++) {
        // The mask tells the compiler that no sum below can overflow.
        const at = (facts[i] * UNITS + unit) & 0xffffff;
        a += rows[at];
        b += rows[at + 1];
        c += rows[at + 2];
        d += rows[at + 3];
        e += rows[at + 4];
        f += rows[at + 5];
        g += rows[at + 6];
        h += rows[at + 7];
      }
      units[unit] = a;
      units[unit + 1] = b;
      units[unit + 2] = c;
      units[unit + 3] = d;
      units[unit + 4] = e;
      units[unit + 5] = f;
      units[unit + 6] = g;
      units[unit + 7] = h;
    }
    let value = 0;
    for (let unit = 0; unit < UNITS; unit++) {
      const sum = (units[unit] += from[unit]);
      // Twice the sum if it is above 0, and else 0, without a branch.
      value += worths[unit] * (sum + Math.abs(sum));
    }
    return value / 2;
  }
}
