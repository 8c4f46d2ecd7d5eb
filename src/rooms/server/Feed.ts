/** One game, as guests are told it. It only grows, so a latecomer or a dropped line can always catch up. */
export class Feed {
  readonly posts: unknown[] = [];
  /** How many moves each member has sent. */
  readonly moves: Map<number, number> = new Map();

  constructor(
    readonly id: number,
    readonly game: string,
    readonly opening: unknown,
    /** The member in each seat. */
    readonly seats: readonly number[],
  ) {}

  seatOf(member: number): number | undefined {
    return this.seats.includes(member) ? this.seats.indexOf(member) : undefined;
  }
}
