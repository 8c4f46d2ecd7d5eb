import { MOST_DICE, STANDARD_FACES } from '../../model/Die';
import { byDice, type DistinctRoll, distinctRolls, THROWS } from '../rolls';
import type { Layouts } from './Layouts';
import { Prospects } from './Prospects';

/** Every position with one total of chips, and its odds. */
export interface Level {
  readonly layouts: Layouts;
  readonly prospects: Prospects;
}

const CHANCE_OF_THROW = 1 / THROWS;
const ROLLS = byDice((dice) => distinctRolls(STANDARD_FACES, dice));
const MOST_LINKS = ROLLS[MOST_DICE].filter(({ centre }) => centre === 0).length;

/** Divided by the level's total, because the errors of all the levels below add up. */
const TOLERANCE = 4e-9;

/**
 * The odds of a position are the average of those after each roll. A roll with a C leads to a level
 * that is already solved; the others link the positions of this level to each other.
 */
export class Equations implements Level {
  readonly prospects: Prospects;
  /** The part of each position's odds that does not depend on this level. */
  private readonly known: Prospects;
  private readonly linkCounts: Uint8Array;
  private readonly linkRows: Int32Array;
  private readonly linkRollers: Uint8Array;
  private readonly linkThrows: Uint8Array;
  /** Room to add up chances twice round the table, so that the innermost loop need not wrap. */
  private readonly twoLaps: Float64Array;

  /** `below[n]` is the solved level with n chips. */
  constructor(
    readonly layouts: Layouts,
    private readonly below: readonly (Level | undefined)[],
  ) {
    const { seats, count } = layouts;
    this.prospects = new Prospects(seats, count);
    this.known = new Prospects(seats, count);
    this.linkCounts = new Uint8Array(count);
    this.linkRows = new Int32Array(count * MOST_LINKS);
    this.linkRollers = new Uint8Array(count * MOST_LINKS);
    this.linkThrows = new Uint8Array(count * MOST_LINKS);
    this.twoLaps = new Float64Array(2 * seats);
    layouts.forEach((chips, row) => this.addPosition(chips, row));
  }

  /**
   * One Gauss-Seidel sweep; says whether the odds have settled. They start at zero and only rise,
   * so even rounding cannot keep them moving for ever.
   */
  sweep(): boolean {
    let largestRise = 0;
    for (let row = 0; row < this.layouts.count; row++) {
      const rise = this.update(row);
      if (rise > largestRise) largestRise = rise;
    }
    return largestRise < TOLERANCE / this.layouts.total;
  }

  /** Sets one position's odds from its links, and says by how much they rose in all. Nearly all the time goes here. */
  private update(row: number): number {
    const { linkRows, linkRollers, linkThrows, twoLaps } = this;
    const { cells, width } = this.prospects;
    const { seats } = this.layouts;
    const known = this.known.cells;
    const at = row * width;
    const end = row * MOST_LINKS + this.linkCounts[row];
    let turns = known[at + seats];
    for (let link = row * MOST_LINKS; link < end; link++) {
      const chance = linkThrows[link] * CHANCE_OF_THROW;
      const from = linkRows[link] * width;
      const roller = linkRollers[link];
      for (let i = 0; i < seats; i++) twoLaps[roller + i] += chance * cells[from + i];
      turns += chance * cells[from + seats];
    }
    let rise = turns - cells[at + seats];
    cells[at + seats] = turns;
    for (let seat = 0; seat < seats; seat++) {
      const win = known[at + seat] + twoLaps[seat] + twoLaps[seats + seat];
      twoLaps[seat] = twoLaps[seats + seat] = 0;
      rise += win - cells[at + seat];
      cells[at + seat] = win;
    }
    return rise;
  }

  private addPosition(chips: Int32Array, row: number): void {
    if (this.layouts.hasWon(chips, 0)) return this.known.addWin(row, 0, 1);
    this.known.addTurns(row, 1);
    const holdsAll = chips[0] === this.layouts.total;
    for (const roll of ROLLS[Math.min(chips[0], MOST_DICE)]) {
      if (holdsAll && roll.left + roll.centre + roll.right === 0) {
        this.known.addWin(row, 0, roll.throws * CHANCE_OF_THROW);
      } else {
        pay(chips, roll, 1);
        this.addOutcome(row, roll, chips);
        pay(chips, roll, -1);
      }
    }
  }

  private addOutcome(row: number, { centre, throws }: DistinctRoll, chips: Int32Array): void {
    const level = centre === 0 ? this : this.below[this.layouts.total - centre];
    if (!level) return; // The last chip went to the centre.
    const chance = throws * CHANCE_OF_THROW;
    const roller = level.layouts.rollerFrom(chips, 1);
    const nextRow = level.layouts.rowOf(chips, roller);
    this.known.addTurns(row, chance * level.layouts.emptyTurns(chips, 1, roller));
    if (centre > 0) return this.known.addRow(row, chance, level.prospects, nextRow, roller);
    const link = row * MOST_LINKS + this.linkCounts[row]++;
    this.linkRows[link] = nextRow;
    this.linkRollers[link] = roller;
    this.linkThrows[link] = throws;
  }
}

/** Pays a roll from seat 0, or with `sign` -1 takes it back. */
function pay(chips: Int32Array, { left, centre, right }: DistinctRoll, sign: 1 | -1): void {
  chips[0] -= sign * (left + centre + right);
  chips[1] += sign * right;
  chips[chips.length - 1] += sign * left;
}
