import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** The state of a random number generator, as plain data. */
export type RandomState = readonly number[];

/** A seeded random number generator. Stored games depend on its exact output, so golden tests pin it. */
export class Random {
  private readonly generator: ReturnType<typeof xoroshiro128plusFromState>;

  constructor(state: RandomState) {
    this.generator = xoroshiro128plusFromState(state);
  }

  /**
   * Creates the generator for one named stream of a seed. Streams are independent, so drawing garbage never changes
   * the pieces.
   */
  static fromSeed(seed: number, stream: string): Random {
    return new Random([0, 1, 2, 3].map((word) => hashText(`${word}:${stream}:${seed}`)));
  }

  get state(): RandomState {
    return this.generator.getState();
  }

  /** Returns a whole number from 0 to `bound` - 1. */
  below(bound: number): number {
    return uniformInt(this.generator, 0, bound - 1);
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  /** Returns a copy of `items` in random order. */
  shuffled<T>(items: readonly T[]): T[] {
    const remaining = [...items];
    return items.map(() => remaining.splice(this.below(remaining.length), 1)[0]);
  }
}

/** Returns the seed of a game that follows from another game, such as the next round. */
export function getNextSeed(seed: number): number {
  return hashText(`next:${seed}`) >>> 0;
}

/**
 * Returns a 32-bit hash: FNV-1a with a final mix. Without the mix, neighbouring seeds would give related first rolls.
 */
export function hashText(text: string): number {
  let value = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) value = Math.imul(value ^ text.charCodeAt(i), 0x01000193);
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return value ^ (value >>> 16);
}
export function createRandomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}
