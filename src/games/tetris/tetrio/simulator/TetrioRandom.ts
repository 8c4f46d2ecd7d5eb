const MODULUS = 2_147_483_647;
const MULTIPLIER = 16_807;

/** TETR.IO's random numbers, which are Park and Miller's minimal standard generator. */
export class TetrioRandom {
  private state: number;

  constructor(seed: number) {
    this.state = seed % MODULUS || MODULUS - 1;
  }

  /** Returns a number from 0 up to 1. */
  next(): number {
    this.state = (this.state * MULTIPLIER) % MODULUS;
    return (this.state - 1) / (MODULUS - 1);
  }

  below(limit: number): number {
    return Math.floor(this.next() * limit);
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result = [...items];
    for (let place = result.length - 1; place > 0; place--) {
      const other = this.below(place + 1);
      [result[place], result[other]] = [result[other], result[place]];
    }
    return result;
  }
}
