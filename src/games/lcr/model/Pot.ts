/** The chips in the centre of the table. */
export class Pot {
  constructor(private held: number = 0) {}

  get chips(): number {
    return this.held;
  }

  receive(chips: number): void {
    this.held += chips;
  }

  /** Gives up every chip, and says how many there were. */
  empty(): number {
    const chips = this.held;
    this.held = 0;
    return chips;
  }

  toString(): string {
    return `Pot (${this.held} chips)`;
  }
}
