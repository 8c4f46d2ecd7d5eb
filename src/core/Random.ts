import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

export type RandomState = readonly number[];

/** Seeded chance. Stored games depend on every number it gives, so golden tests pin it. */
export class Random {
  private readonly generator: ReturnType<typeof xoroshiro128plusFromState>;

  constructor(state: RandomState) {
    this.generator = xoroshiro128plusFromState(state);
  }

  /** Streams of one seed are independent: drawing garbage never changes the pieces. */
  static seeded(seed: number, stream: string): Random {
    return new Random([0, 1, 2, 3].map((word) => hash(`${word}:${stream}:${seed}`)));
  }

  get state(): RandomState {
    return this.generator.getState();
  }

  /** A whole number from 0 to `bound` - 1. */
  below(bound: number): number {
    return uniformInt(this.generator, 0, bound - 1);
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  shuffled<T>(items: readonly T[]): T[] {
    const left = [...items];
    return items.map(() => left.splice(this.below(left.length), 1)[0]);
  }
}

/** The seed of a game that follows from another, such as the next round. */
export function nextSeed(seed: number): number {
  return hash(`next:${seed}`) >>> 0;
}

/** FNV-1a with a final mix, because raw neighbouring seeds give related first rolls. */
export function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) value = Math.imul(value ^ text.charCodeAt(i), 0x01000193);
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return value ^ (value >>> 16);
}
export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}
