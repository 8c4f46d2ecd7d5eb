import { Random } from '../../../../core/Random';
import { THROWS } from '../rolls';

const WORDS_PER_SHAKE = 256;

/** Throws hands of dice in bulk, from xoshiro128++, for loops in which `Random` is too slow. */
export class Cup {
  private readonly state: Int32Array;
  private readonly throws = new Uint8Array(WORDS_PER_SHAKE * Int32Array.BYTES_PER_ELEMENT);
  private left: number = 0;

  constructor(seed: number, stream: string) {
    this.state = Int32Array.from(Random.fromSeed(seed, stream).state);
  }

  /** One of the `THROWS`, each as likely as the next. */
  throw(): number {
    while (this.left === 0) this.shake();
    return this.throws[--this.left];
  }

  /** Every random byte below `THROWS` is a throw. The others are written over, which needs no branch. */
  private shake(): void {
    const { throws } = this;
    const limit = THROWS;
    let count = 0;
    for (let i = 0; i < WORDS_PER_SHAKE; i++) {
      const word = this.nextWord();
      for (let shift = 0; shift < 32; shift += 8) {
        const byte = (word >>> shift) & 0xff;
        throws[count] = byte;
        count += (byte - limit) >>> 31;
      }
    }
    this.left = count;
  }

  private nextWord(): number {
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
