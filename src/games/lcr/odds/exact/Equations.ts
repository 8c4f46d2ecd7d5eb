import { MOST_DICE, STANDARD_FACES } from '../../model/Die';
import { byDice, type DistinctRoll, distinctRolls, THROWS } from '../rolls';
import type { Layouts } from './Layouts';
import { Prospects } from './Prospects';

/** Every position with one total of chips, and its odds. */
export interface Level {
  readonly layouts: Layouts;
  readonly prospects: Prospects;
}

const ROLLS = byDice((dice) => distinctRolls(STANDARD_FACES, dice));
const MOST_LINKS = ROLLS[MOST_DICE].filter(({ centre }) => centre === 0).length;

/** Divided by the level's total, because the errors of all the levels below add up. */
const TOLERANCE = 1e-9;

/**
 * The odds of a position are the average of those after each roll. A roll with a C leads to a level
 * that is already solved; the others link the positions of this level to each other.
 */
export class Equations implements Level {
  readonly prospects: Prospects;
  /** The part of each position's odds that does not depend on this level. */
  private readonly known: Prospects;
  private readonly linkCounts: Uint8Array;
  private readonly linkRanks: Int32Array;
  private readonly linkRollers: Uint8Array;
  private readonly linkThrows: Uint8Array;

  /** `below[n]` is the solved level with n chips. */
  constructor(
    readonly layouts: Layouts,
    private readonly below: readonly (Level | undefined)[],
  ) {
    const { seats, count } = layouts;
    this.prospects = new Prospects(seats, count);
    this.known = new Prospects(seats, count);
    this.linkCounts = new Uint8Array(count);
    this.linkRanks = new Int32Array(count * MOST_LINKS);
    this.linkRollers = new Uint8Array(count * MOST_LINKS);
    this.linkThrows = new Uint8Array(count * MOST_LINKS);
    layouts.forEach((chips, rank) => this.addPosition(chips, rank));
  }

  /**
   * One Gauss-Seidel sweep; says whether the odds have settled. They start at zero and only rise,
   * so even rounding cannot keep them moving for ever.
   */
  sweep(): boolean {
    const { prospects, known, linkCounts, linkRanks, linkRollers, linkThrows } = this;
    const { seats, count, total } = this.layouts;
    const row = new Prospects(seats);
    let largestChange = 0;
    for (let rank = 0; rank < count; rank++) {
      row.copyRow(0, known, rank);
      const end = rank * MOST_LINKS + linkCounts[rank];
      for (let link = rank * MOST_LINKS; link < end; link++) {
        row.addRow(0, linkThrows[link] / THROWS, prospects, linkRanks[link], linkRollers[link]);
      }
      const change = prospects.copyRow(rank, row, 0);
      if (change > largestChange) largestChange = change;
    }
    return largestChange < TOLERANCE / total;
  }

  private addPosition(chips: Int32Array, rank: number): void {
    if (this.layouts.hasWon(chips, 0)) return this.known.addWin(rank, 0, 1);
    this.known.addTurns(rank, 1);
    const holdsAll = chips[0] === this.layouts.total;
    for (const roll of ROLLS[Math.min(chips[0], MOST_DICE)]) {
      if (holdsAll && roll.left + roll.centre + roll.right === 0) {
        this.known.addWin(rank, 0, roll.throws / THROWS);
      } else {
        pay(chips, roll, 1);
        this.addOutcome(rank, roll, chips);
        pay(chips, roll, -1);
      }
    }
  }

  private addOutcome(rank: number, { centre, throws }: DistinctRoll, chips: Int32Array): void {
    const level = centre === 0 ? this : this.below[this.layouts.total - centre];
    if (!level) return; // The last chip went to the centre.
    const chance = throws / THROWS;
    const roller = level.layouts.rollerFrom(chips, 1);
    const nextRank = level.layouts.rank(chips, roller);
    this.known.addTurns(rank, chance * level.layouts.emptyTurns(chips, 1, roller));
    if (centre > 0) return this.known.addRow(rank, chance, level.prospects, nextRank, roller);
    const link = rank * MOST_LINKS + this.linkCounts[rank]++;
    this.linkRanks[link] = nextRank;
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
