import { checkMemory } from '../../../../core/memory';
import { type Face, MAX_DICE, STANDARD_FACES, WILD_FACES } from '../../model/Die';
import { type DistinctRoll, listDistinctRolls, mapDiceCounts, takeFromRichest, THROW_COUNT } from '../rolls';
import type { ChipDistributions } from './ChipDistributions';
import { OddsMatrix } from './OddsMatrix';

/** The bytes that one link takes: its row, its roller and its number of throws. */
const BYTES_PER_LINK = 4 + 1 + 1;

/** All the positions with the same total of chips, and their odds. */
export interface SolverLevel {
  readonly layouts: ChipDistributions;
  readonly odds: OddsMatrix;
}

const CHANCE_OF_THROW = 1 / THROW_COUNT;
const getRollsByDiceCount = (faces: readonly Face[]): DistinctRoll[][] =>
  mapDiceCounts((dice) => listDistinctRolls(faces, dice));
const STANDARD_ROLLS = getRollsByDiceCount(STANDARD_FACES);
const WILD_ROLLS = getRollsByDiceCount(WILD_FACES);

/**
 * The error allowed in the odds. It is divided by a level's total, because the errors of all the lower levels add up.
 */
const TOLERANCE = 4e-9;

/** The extra input that a level needs under the `wild` rule. */
export interface WildLevelInput {
  /** The chips on the table and in the pot. Rolling three Ws leads to this total. */
  readonly allChips: number;
  /** The level's odds so far, which the equations update in place. */
  readonly odds: OddsMatrix;
}

/**
 * The linear equations for the odds of one level. The odds of a position are the average of the odds after each roll.
 * A roll that changes the total leads to a level that is treated as solved. The other rolls link this level's
 * positions to each other.
 */
export class ChipTotalEquations implements SolverLevel {
  readonly odds: OddsMatrix;
  /** The part of each position's odds that does not depend on this level. */
  private readonly constants: OddsMatrix;
  private readonly rolls: readonly (readonly DistinctRoll[])[];
  private readonly maxLinks: number;
  private readonly linkCounts: Uint8Array;
  private readonly linkRows: Int32Array;
  private readonly linkRollers: Uint8Array;
  private readonly linkThrows: Uint8Array;
  /**
   * Scratch space for summing chances. It has two entries for each seat, so that the innermost loop need not wrap
   * around the table.
   */
  private readonly winSums: Float64Array;
  /** Scratch space for the chips after a roll. */
  private readonly chipsAfterRoll: Int32Array;

  /** `levels[n]` is the level with n chips. */
  constructor(
    readonly layouts: ChipDistributions,
    private readonly levels: readonly (SolverLevel | undefined)[],
    private readonly wild?: WildLevelInput,
  ) {
    const { seats, count } = layouts;
    this.rolls = wild ? WILD_ROLLS : STANDARD_ROLLS;
    this.maxLinks = this.rolls[MAX_DICE].filter(({ centre }) => centre === 0).length;
    this.odds = wild?.odds ?? new OddsMatrix(seats, count);
    this.constants = new OddsMatrix(seats, count);
    checkMemory(count * this.maxLinks * BYTES_PER_LINK);
    this.linkCounts = new Uint8Array(count);
    this.linkRows = new Int32Array(count * this.maxLinks);
    this.linkRollers = new Uint8Array(count * this.maxLinks);
    this.linkThrows = new Uint8Array(count * this.maxLinks);
    this.winSums = new Float64Array(2 * seats);
    this.chipsAfterRoll = new Int32Array(seats);
    layouts.forEach((chips, row) => this.addPosition(chips, row));
  }

  /** The level has converged when a sweep raises no position by this much. */
  get tolerance(): number {
    return TOLERANCE / this.layouts.total;
  }

  /**
   * Runs one Gauss-Seidel sweep, and returns the largest rise of any position. The odds start at zero and only rise,
   * so even rounding errors cannot keep them changing for ever.
   */
  sweep(): number {
    let largestRise = 0;
    for (let row = 0; row < this.layouts.count; row++) {
      const rise = this.updateRow(row);
      if (rise > largestRise) largestRise = rise;
    }
    return largestRise;
  }

  /**
   * Recomputes one position's odds from its links, and returns their total rise. Nearly all of the solver's time is
   * spent here.
   */
  private updateRow(row: number): number {
    const { linkRows, linkRollers, linkThrows, maxLinks, winSums } = this;
    const { cells, width } = this.odds;
    const { seats } = this.layouts;
    const constants = this.constants.cells;
    const offset = row * width;
    const end = row * maxLinks + this.linkCounts[row];
    let turns = constants[offset + seats];
    for (let link = row * maxLinks; link < end; link++) {
      const chance = linkThrows[link] * CHANCE_OF_THROW;
      const from = linkRows[link] * width;
      const roller = linkRollers[link];
      for (let i = 0; i < seats; i++) winSums[roller + i] += chance * cells[from + i];
      turns += chance * cells[from + seats];
    }
    let rise = turns - cells[offset + seats];
    cells[offset + seats] = turns;
    for (let seat = 0; seat < seats; seat++) {
      const win = constants[offset + seat] + winSums[seat] + winSums[seats + seat];
      winSums[seat] = winSums[seats + seat] = 0;
      rise += win - cells[offset + seat];
      cells[offset + seat] = win;
    }
    return rise;
  }

  private addPosition(chips: Int32Array, row: number): void {
    if (this.layouts.hasWon(chips, 0)) return this.constants.addWin(row, 0, 1);
    this.constants.addTurns(row, 1);
    const holdsAll = chips[0] === this.layouts.total;
    for (const roll of this.rolls[Math.min(chips[0], MAX_DICE)]) {
      if (holdsAll && roll.left + roll.centre + roll.right === 0) {
        this.constants.addWin(row, 0, roll.throws * CHANCE_OF_THROW);
      } else {
        this.addOutcome(row, roll.throws, this.applyRoll(chips, roll));
      }
    }
  }

  /** Applies a roll by seat 0, writing the result to `chipsAfterRoll`. Returns the new total of chips. */
  private applyRoll(chips: Int32Array, { left, centre, right, wilds }: DistinctRoll): number {
    const { chipsAfterRoll, wild } = this;
    const { seats, total } = this.layouts;
    for (let seat = 0; seat < seats; seat++) chipsAfterRoll[seat] = chips[seat];
    if (wild && wilds === MAX_DICE) {
      chipsAfterRoll[0] += wild.allChips - total;
      return wild.allChips;
    }
    chipsAfterRoll[0] -= left + centre + right;
    chipsAfterRoll[1] += right;
    chipsAfterRoll[seats - 1] += left;
    for (let spent = 0; spent < wilds; spent++) takeFromRichest(chipsAfterRoll, 0);
    return total - centre;
  }

  private addOutcome(row: number, throws: number, total: number): void {
    const { chipsAfterRoll: chips } = this;
    const level = total === this.layouts.total ? this : this.levels[total];
    if (!level) return; // The last chip went to the centre, or the top level has no odds yet.
    const chance = throws * CHANCE_OF_THROW;
    const roller = level.layouts.findRoller(chips, 1);
    const nextRow = level.layouts.getRow(chips, roller);
    this.constants.addTurns(row, chance * level.layouts.countEmptyTurns(chips, 1, roller));
    if (level !== this) return this.constants.addRow(row, chance, level.odds, nextRow, roller);
    const link = row * this.maxLinks + this.linkCounts[row]++;
    this.linkRows[link] = nextRow;
    this.linkRollers[link] = roller;
    this.linkThrows[link] = throws;
  }
}
