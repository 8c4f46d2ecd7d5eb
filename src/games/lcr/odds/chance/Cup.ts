import { Random } from '../../../../core/Random';
import { THROWS } from '../rolls';

/** Draws of 30 bits from here up would favour the first throws. */
const FAIR_DRAWS = 2 ** 30 - (2 ** 30 % THROWS);

/** Throws a whole hand of dice with one step of xoshiro128++, for loops in which `Random` is too slow. */
export class Cup {
  private readonly state: Int32Array;

  constructor(seed: number, stream: string) {
    this.state = Int32Array.from(Random.seeded(seed, stream).state);
  }

  /** One of the `THROWS`, each as likely as the next. */
  throw(): number {
    let draw = this.next() >>> 2;
    while (draw >= FAIR_DRAWS) draw = this.next() >>> 2;
    return draw % THROWS;
  }

  private next(): number {
    const { state } = this;
    const a = state[0];
    const b = state[1];
    const c = state[2] ^ a;
    const d = state[3];
    state[0] = a ^ b ^ d;
    state[1] = b ^ c;
    state[2] = c ^ (b << 9);
    state[3] = rotated(b ^ d, 11);
    return (rotated((a + d) | 0, 7) + a) | 0;
  }
}

function rotated(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}
