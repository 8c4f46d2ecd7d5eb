import { positionCount } from '../positions';

/** How finely the layouts are sorted by bearing. */
const SECTORS = 32;

/**
 * Numbers the ways in which `total` chips can lie, as seen by a roller who holds some.
 * Turning the table to the roller and skipping empty turns is what keeps the count small.
 */
export class Layouts {
  readonly count: number;
  /** At `seats * total + chips`: the ways in which that many seats can hold fewer than that many chips. */
  private readonly fewer: Int32Array;
  private readonly rowsByRank: Int32Array;

  constructor(
    readonly seats: number,
    readonly total: number,
    private readonly needsDots: boolean,
  ) {
    this.count = positionCount(seats - 1, total - 1);
    this.fewer = Int32Array.from({ length: seats * total }, (_, at) =>
      positionCount(Math.floor(at / total), (at % total) - 1),
    );
    this.rowsByRank = this.sortByBearing();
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

  /** The layout's number, from 0 to `count` - 1, found by its rank in the combinatorial number system. */
  rowOf(chips: Int32Array, roller: number): number {
    const { seats, total, fewer } = this;
    let rank = 0;
    let held = 0;
    let seat = roller;
    for (let behind = 1; behind < seats; behind++) {
      seat = (seat === 0 ? seats : seat) - 1;
      held += chips[seat];
      rank += fewer[behind * total + held];
    }
    return this.rowsByRank[rank];
  }

  /** Shows `visit` every layout, with the roller at seat 0. The array is reused. */
  forEach(visit: (chips: Int32Array, row: number) => void): void {
    this.forEachByRank((chips, rank) => visit(chips, this.rowsByRank[rank]));
  }

  /**
   * Seen from the roller, the chips' centre of mass moves back one seat every turn, and a roll barely
   * shifts it. In order of its bearing most layouts follow those they lead to, which halves the sweeps.
   */
  private sortByBearing(): Int32Array {
    const { seats, count } = this;
    const angles = Float64Array.from({ length: seats }, (_, seat) => (2 * Math.PI * seat) / seats);
    const xs = angles.map(Math.cos);
    const ys = angles.map(Math.sin);
    const sectors = new Int32Array(count);
    const starts = new Int32Array(SECTORS + 1);
    this.forEachByRank((chips, rank) => {
      let x = 0;
      let y = 0;
      for (let seat = 0; seat < seats; seat++) {
        x += chips[seat] * xs[seat];
        y += chips[seat] * ys[seat];
      }
      sectors[rank] = Math.floor((Math.atan2(y, x) / (2 * Math.PI) + 0.5) * SECTORS) % SECTORS;
      starts[sectors[rank] + 1]++;
    });
    for (let sector = 1; sector < SECTORS; sector++) starts[sector] += starts[sector - 1];
    return sectors.map((sector) => starts[sector]++);
  }

  private forEachByRank(visit: (chips: Int32Array, rank: number) => void): void {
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
