import { MOST_DICE } from './Die';

export class Player {
  constructor(
    readonly name: string,
    private held: number,
  ) {}

  get chips(): number {
    return this.held;
  }

  get diceDue(): number {
    return Math.min(this.held, MOST_DICE);
  }

  receive(chips: number): void {
    this.held += chips;
  }

  payTo(receiver: { receive(chips: number): void }): void {
    if (this.held === 0) throw new RangeError(`${this.name} has no chip to pay.`);
    this.held--;
    receiver.receive(1);
  }

  toString(): string {
    return `${this.name} (${this.held} chips)`;
  }
}
