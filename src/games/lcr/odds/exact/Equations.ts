import { checkMemory } from '../../../../core/memory';
import { type Face, MOST_DICE, STANDARD_FACES, WILD_FACES } from '../../model/Die';
import { byDice, type DistinctRoll, distinctRolls, takeFromRichest, THROWS } from '../rolls';
import type { Layouts } from './Layouts';
import { Prospects } from './Prospects';

/** A link's row, roller and throws. */
const BYTES_PER_LINK = 4 + 1 + 1;

/** Every position with one total of chips, and its odds. */
export interface Level {
  readonly layouts: Layouts;
  readonly prospects: Prospects;
}

const CHANCE_OF_THROW = 1 / THROWS;
const rollsOf = (faces: readonly Face[]): DistinctRoll[][] => byDice((dice) => distinctRolls(faces, dice));
const STANDARD_ROLLS = rollsOf(STANDARD_FACES);
const WILD_ROLLS = rollsOf(WILD_FACES);

/** Divided by the level's total, because the errors of all the levels below add up. */
const TOLERANCE = 4e-9;

/** What a level needs besides under `wild`. */
export interface Wild {
  /** The chips on the table and in the pot: the total to which three Ws lead. */
  readonly allChips: number;
  /** This level's odds so far, to be raised in place. */
  readonly prospects: Prospects;
}

/**
 * The odds of a position are the average of those after each roll. A roll that changes the total leads to
 * a level that is taken as solved; the others link the positions of this level to each other.
 */
export class Equations implements Level {
  readonly prospects: Prospects;
  /** The part of each position's odds that does not depend on this level. */
  private readonly known: Prospects;
  private readonly rolls: readonly (readonly DistinctRoll[])[];
  private readonly mostLinks: number;
  private readonly linkCounts: Uint8Array;
  private readonly linkRows: Int32Array;
  private readonly linkRollers: Uint8Array;
  private readonly linkThrows: Uint8Array;
  /** Room to add up chances twice round the table, so that the innermost loop need not wrap. */
  private readonly twoLaps: Float64Array;
  /** Room for the chips after a roll. */
  private readonly after: Int32Array;

  /** `levels[n]` is the level with n chips. */
  constructor(
    readonly layouts: Layouts,
    private readonly levels: readonly (Level | undefined)[],
    private readonly wild?: Wild,
  ) {
    const { seats, count } = layouts;
    this.rolls = wild ? WILD_ROLLS : STANDARD_ROLLS;
    this.mostLinks = this.rolls[MOST_DICE].filter(({ centre }) => centre === 0).length;
    this.prospects = wild?.prospects ?? new Prospects(seats, count);
    this.known = new Prospects(seats, count);
    checkMemory(count * this.mostLinks * BYTES_PER_LINK);
    this.linkCounts = new Uint8Array(count);
    this.linkRows = new Int32Array(count * this.mostLinks);
    this.linkRollers = new Uint8Array(count * this.mostLinks);
    this.linkThrows = new Uint8Array(count * this.mostLinks);
    this.twoLaps = new Float64Array(2 * seats);
    this.after = new Int32Array(seats);
    layouts.forEach((chips, row) => this.addPosition(chips, row));
  }

  /** A sweep that raises no position by this much finds the level settled. */
  get tolerance(): number {
    return TOLERANCE / this.layouts.total;
  }

  /**
   * One Gauss-Seidel sweep; gives the largest rise. The odds start at zero and only rise,
   * so even rounding cannot keep them moving for ever.
   */
  sweep(): number {
    let largestRise = 0;
    for (let row = 0; row < this.layouts.count; row++) {
      const rise = this.update(row);
      if (rise > largestRise) largestRise = rise;
    }
    return largestRise;
  }

  /** Sets one position's odds from its links, and says by how much they rose in all. Nearly all the time goes here. */
  private update(row: number): number {
    const { linkRows, linkRollers, linkThrows, mostLinks, twoLaps } = this;
    const { cells, width } = this.prospects;
    const { seats } = this.layouts;
    const known = this.known.cells;
    const at = row * width;
    const end = row * mostLinks + this.linkCounts[row];
    let turns = known[at + seats];
    for (let link = row * mostLinks; link < end; link++) {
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
    for (const roll of this.rolls[Math.min(chips[0], MOST_DICE)]) {
      if (holdsAll && roll.left + roll.centre + roll.right === 0) {
        this.known.addWin(row, 0, roll.throws * CHANCE_OF_THROW);
      } else {
        this.addOutcome(row, roll.throws, this.play(chips, roll));
      }
    }
  }

  /** Plays a roll from seat 0 into `after`, and gives the new total. */
  private play(chips: Int32Array, { left, centre, right, wilds }: DistinctRoll): number {
    const { after, wild } = this;
    const { seats, total } = this.layouts;
    for (let seat = 0; seat < seats; seat++) after[seat] = chips[seat];
    if (wild && wilds === MOST_DICE) {
      after[0] += wild.allChips - total;
      return wild.allChips;
    }
    after[0] -= left + centre + right;
    after[1] += right;
    after[seats - 1] += left;
    for (let spent = 0; spent < wilds; spent++) takeFromRichest(after, 0);
    return total - centre;
  }

  private addOutcome(row: number, throws: number, total: number): void {
    const { after: chips } = this;
    const level = total === this.layouts.total ? this : this.levels[total];
    if (!level) return; // The last chip went to the centre, or nothing is known yet of the top level.
    const chance = throws * CHANCE_OF_THROW;
    const roller = level.layouts.rollerFrom(chips, 1);
    const nextRow = level.layouts.rowOf(chips, roller);
    this.known.addTurns(row, chance * level.layouts.emptyTurns(chips, 1, roller));
    if (level !== this) return this.known.addRow(row, chance, level.prospects, nextRow, roller);
    const link = row * this.mostLinks + this.linkCounts[row]++;
    this.linkRows[link] = nextRow;
    this.linkRollers[link] = roller;
    this.linkThrows[link] = throws;
  }
}
