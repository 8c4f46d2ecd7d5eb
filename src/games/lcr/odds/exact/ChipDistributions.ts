import { countPositions } from '../positions';

/** The number of angular sectors into which `sortByBearing` sorts the layouts. */
const SECTORS = 32;

/**
 * Numbers the ways to distribute `total` chips among the seats, as seen from a roller who holds at least one.
 * Rotating the table to the roller and skipping empty turns keeps the count small.
 */
export class ChipDistributions {
  readonly count: number;
  /**
   * At index `seats * total + chips`, the number of ways in which that many seats can hold fewer than that many
   * chips.
   */
  private readonly rankOffsets: Int32Array;
  private readonly rowsByRank: Int32Array;

  constructor(
    readonly seats: number,
    readonly total: number,
    private readonly needsDots: boolean,
  ) {
    this.count = countPositions(seats - 1, total - 1);
    this.rankOffsets = Int32Array.from({ length: seats * total }, (_, index) =>
      countPositions(Math.floor(index / total), (index % total) - 1),
    );
    this.rowsByRank = this.sortByBearing();
  }

  /** Returns the first seat from `turn` onwards that has chips to roll for. */
  findRoller(chips: Int32Array, turn: number): number {
    let seat = turn;
    while (chips[seat] === 0) seat = seat + 1 === this.seats ? 0 : seat + 1;
    return seat;
  }

  hasWon(chips: Int32Array, seat: number): boolean {
    return !this.needsDots && chips[seat] === this.total;
  }

  /** Returns the number of empty turns from `turn` up to the roller's turn. There are none once the game is over. */
  countEmptyTurns(chips: Int32Array, turn: number, roller: number): number {
    if (this.hasWon(chips, roller)) return 0;
    return roller < turn ? roller - turn + this.seats : roller - turn;
  }

  /**
   * Returns a layout's number, from 0 to `count` - 1. It is looked up by the layout's rank in the combinatorial
   * number system.
   */
  getRow(chips: Int32Array, roller: number): number {
    const { seats, total, rankOffsets } = this;
    let rank = 0;
    let held = 0;
    let seat = roller;
    for (let behind = 1; behind < seats; behind++) {
      seat = (seat === 0 ? seats : seat) - 1;
      held += chips[seat];
      rank += rankOffsets[behind * total + held];
    }
    return this.rowsByRank[rank];
  }

  /** Calls `visit` with every layout, with the roller at seat 0. The array is reused between calls. */
  forEach(visit: (chips: Int32Array, row: number) => void): void {
    this.forEachByRank((chips, rank) => visit(chips, this.rowsByRank[rank]));
  }

  /**
   * Returns the row for each rank, ordered by the bearing of the chips' centre of mass. Seen from the roller, that
   * centre moves back one seat every turn, and a roll barely shifts it. In this order most layouts come after those
   * that they lead to, which halves the number of sweeps.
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
