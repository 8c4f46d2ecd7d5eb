import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { getPackageJsonPath } from '../../../../core/packageFile';
import type { NeuralNetInput } from './NeuralNetInput';

export const HIDDEN_UNITS = 32;
/** The network's file stores each weight as a whole number, multiplied by this factor. */
export const WEIGHT_SCALE = 1000;
const NETWORK_FILE = join(dirname(getPackageJsonPath()), 'data', 'grandmaster.json');

/**
 * A neural network with one hidden layer. Each active input adds its row of weights to the hidden units, and only the
 * units above 0 contribute to the output (ReLU).
 */
export class NeuralNet {
  constructor(
    /** A row of `HIDDEN_UNITS` weights for each input. */
    readonly inputWeights: Float64Array,
    /** The weight of each hidden unit, in lines of attack. */
    readonly outputWeights: Float64Array,
  ) {}

  static load(file: string = NETWORK_FILE): NeuralNet {
    const { rows: inputWeights, worths: outputWeights } = JSON.parse(readFileSync(file, 'utf8')) as {
      rows: number[][];
      worths: number[];
    };
    const unscale = (numbers: number[]): Float64Array =>
      new Float64Array(numbers).map((weight) => weight / WEIGHT_SCALE);
    return new NeuralNet(unscale(inputWeights.flat()), unscale(outputWeights));
  }

  /** Adds the input's rows to `initialUnits`, writes the sums to `units`, and returns the network's output. */
  evaluate({ activeRows, count }: NeuralNetInput, initialUnits: Float64Array, units: Float64Array): number {
    const { inputWeights, outputWeights } = this;
    // Eight units are summed at a time, so that the sums stay in registers. Most of the bot's time goes here.
    for (let unit = 0; unit < HIDDEN_UNITS; unit += 8) {
      // prettier-ignore
      let a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
      for (let i = 0; i < count; i++) {
        // The mask tells the compiler that no sum below can overflow.
        const offset = (activeRows[i] * HIDDEN_UNITS + unit) & 0xffffff;
        a += inputWeights[offset];
        b += inputWeights[offset + 1];
        c += inputWeights[offset + 2];
        d += inputWeights[offset + 3];
        e += inputWeights[offset + 4];
        f += inputWeights[offset + 5];
        g += inputWeights[offset + 6];
        h += inputWeights[offset + 7];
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
    for (let unit = 0; unit < HIDDEN_UNITS; unit++) {
      const sum = (units[unit] += initialUnits[unit]);
      // This adds twice the sum if it is above 0, and otherwise 0, without a branch.
      value += outputWeights[unit] * (sum + Math.abs(sum));
    }
    return value / 2;
  }
}
