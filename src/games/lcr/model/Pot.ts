/** The chips in the centre of the table. */
export class Pot {
  constructor(private chipCount: number = 0) {}

  /** The number of chips in the pot. */
  get chips(): number {
    return this.chipCount;
  }

  /** Adds chips to the pot. */
  receive(chips: number): void {
    this.chipCount += chips;
  }

  /** Removes every chip, and returns how many there were. */
  empty(): number {
    const chips = this.chipCount;
    this.chipCount = 0;
    return chips;
  }

  /** Returns a description such as `Pot (2 chips)`. */
  toString(): string {
    return `Pot (${this.chipCount} chips)`;
  }
}
