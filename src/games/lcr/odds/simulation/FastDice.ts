import { Random } from '../../../../core/Random';
import { THROW_COUNT } from '../rolls';

const WORDS_PER_REFILL = 256;

/** Generates dice throws in bulk with xoshiro128++, for loops in which `Random` is too slow. */
export class FastDice {
  private readonly state: Int32Array;
  private readonly throws = new Uint8Array(WORDS_PER_REFILL * Int32Array.BYTES_PER_ELEMENT);
  private remaining: number = 0;

  constructor(seed: number, stream: string) {
    this.state = Int32Array.from(Random.fromSeed(seed, stream).state);
  }

  /** Returns a uniformly random throw, from 0 to `THROW_COUNT` - 1. */
  nextThrow(): number {
    while (this.remaining === 0) this.refill();
    return this.throws[--this.remaining];
  }

  /**
   * Refills the buffer. Every random byte below `THROW_COUNT` is a throw. The other bytes are overwritten, which
   * avoids a branch.
   */
  private refill(): void {
    const { throws } = this;
    const limit = THROW_COUNT;
    let count = 0;
    for (let i = 0; i < WORDS_PER_REFILL; i++) {
      const word = this.nextWord();
      for (let shift = 0; shift < 32; shift += 8) {
        const byte = (word >>> shift) & 0xff;
        throws[count] = byte;
        count += (byte - limit) >>> 31;
      }
    }
    this.remaining = count;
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
    state[3] = rotateLeft(b ^ d, 11);
    return (rotateLeft((a + d) | 0, 7) + a) | 0;
  }
}

function rotateLeft(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}
