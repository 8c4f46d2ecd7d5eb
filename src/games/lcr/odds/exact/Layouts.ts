import { positionCount } from '../positions';

/**
 * Numbers the ways in which `total` chips can lie, as seen by a roller who holds some.
 * Turning the table to the roller and skipping empty turns is what keeps the count small.
 */
export class Layouts {
  readonly count: number;
  /** At `seats * total + chips`: the ways in which that many seats can hold fewer than that many chips. */
  private readonly fewer: Int32Array;

  constructor(
    readonly seats: number,
    readonly total: number,
    private readonly needsDots: boolean,
  ) {
    this.count = positionCount(seats - 1, total - 1);
    this.fewer = Int32Array.from({ length: seats * total }, (_, at) =>
      positionCount(Math.floor(at / total), (at % total) - 1),
    );
  }

  /** The first seat from `turn` on that has chips to roll for. */
  rollerFrom(chips: Int32Array, turn: number): number {
    let seat = turn;
    while (chips[seat] === 0) seat = seat + 1 === this.seats ? 0 : seat + 1;
    return seat;
  }

  hasWon(chips: Int32Array, seat: number): boolean {
    return !this.needsDots && chips[seat] === this.total;
  }

  /** The empty turns from `turn` up to the roller's. There are none once the game is over. */
  emptyTurns(chips: Int32Array, turn: number, roller: number): number {
    if (this.hasWon(chips, roller)) return 0;
    return roller < turn ? roller - turn + this.seats : roller - turn;
  }

  /** The layout's number, from 0 to `count` - 1, in the combinatorial number system. */
  rank(chips: Int32Array, roller: number): number {
    const { seats, total, fewer } = this;
    let rank = 0;
    let held = 0;
    let seat = roller;
    for (let behind = 1; behind < seats; behind++) {
      seat = (seat === 0 ? seats : seat) - 1;
      held += chips[seat];
      rank += fewer[behind * total + held];
    }
    return rank;
  }

  /** Shows `visit` every layout in order of rank, with the roller at seat 0. The array is reused. */
  forEach(visit: (chips: Int32Array, rank: number) => void): void {
    const last = this.seats - 1;
    const chips = new Int32Array(this.seats);
    chips[0] = this.total;
    for (let rank = 0; rank < this.count; rank++) {
      visit(chips, rank);
      let giver = last - 1;
      while (chips[giver] === 0) giver--;
      const carried = chips[last];
      chips[last] = 0;
      chips[giver]--;
      chips[giver + 1] = carried + 1;
    }
  }
}
