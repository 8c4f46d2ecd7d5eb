import { MAX_DICE } from './Die';

/** A player's name and chips. */
export class Player {
  constructor(
    readonly name: string,
    private chipCount: number,
  ) {}

  /** The number of chips that the player holds. */
  get chips(): number {
    return this.chipCount;
  }

  /** The number of dice that the player rolls: one for each chip, and at most three. */
  get diceDue(): number {
    return Math.min(this.chipCount, MAX_DICE);
  }

  /** Adds chips to the player's pile. */
  receive(chips: number): void {
    this.chipCount += chips;
  }

  /** Moves one chip to another player or to the pot. Throws if the player has none. */
  payTo(receiver: { receive(chips: number): void }): void {
    if (this.chipCount === 0) throw new RangeError(`${this.name} has no chip to pay.`);
    this.chipCount--;
    receiver.receive(1);
  }

  /** Returns the name and chips, such as `Alice (3 chips)`. */
  toString(): string {
    return `${this.name} (${this.chipCount} chips)`;
  }
}
