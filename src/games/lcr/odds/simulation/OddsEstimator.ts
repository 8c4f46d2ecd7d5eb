import { getHouseRules } from '../../model/houseRules';
import { OddsMatrix } from '../exact/OddsMatrix';
import type { OddsSolver } from '../exact/OddsSolver';
import type { LcrPosition, Odds } from '../types';
import { FastDice } from './FastDice';
import { Playout } from './Playout';
import { getHalfWidth } from './statistics';

/**
 * The average length from which a game counts as endless. It would keep a real table busy for a week without sleep.
 */
const ENDLESS_TURNS = 100_000;
/** After this many unfinished trials, a margin that still covers every chance will never narrow. */
const MAX_UNFINISHED_TRIALS = 20;

/**
 * Estimates odds from trial games. A trial is played only until `solvedChips` chips are left, and then counts as the
 * exact odds of that position. This has the same mean as playing to the end, with far less variance.
 */
export class OddsEstimator {
  private readonly seats: number;
  private readonly canHaveNoWinner: boolean;
  private readonly isWild: boolean;
  private readonly playout: Playout;
  private readonly sample: OddsMatrix;
  /**
   * The sums, over all trials, of the chance of each seat and then of no winner. `squareSums` holds the sums of their
   * squares.
   */
  private readonly chanceSums: Float64Array;
  private readonly squareSums: Float64Array;
  private turns: number = 0;
  private games: number = 0;
  private unfinished: number = 0;

  constructor(
    position: LcrPosition,
    seed: number,
    private readonly solver: OddsSolver,
    private readonly solvedChips: number,
  ) {
    this.seats = position.chips.length;
    this.canHaveNoWinner = getHouseRules(position.rules).needsDots;
    this.isWild = getHouseRules(position.rules).isWild;
    this.playout = new Playout(position, new FastDice(seed, 'estimate'));
    this.sample = new OddsMatrix(this.seats);
    this.chanceSums = new Float64Array(this.seats + 1);
    this.squareSums = new Float64Array(this.seats + 1);
  }

  get work(): number {
    return this.playout.work;
  }

  /** Whether more trials would be wasted, because they do not finish. */
  get cannotConverge(): boolean {
    return this.unfinished >= MAX_UNFINISHED_TRIALS && this.margin >= 1;
  }

  get odds(): Odds {
    const expectedTurns = this.turns / this.games;
    const means = Array.from(this.chanceSums, (chance) => Math.max(0, chance / this.games));
    return {
      method: 'estimate',
      margin: this.margin,
      win: means.slice(0, this.seats),
      noWinner: this.canHaveNoWinner ? means[this.seats] : 0,
      expectedTurns,
      ...(this.unfinished > 0 && { hasUnfinishedTrials: true }),
      // Under the other rules chips never come back from the pot, so even the longest game ends.
      ...(this.isWild && expectedTurns >= ENDLESS_TURNS && { neverEnds: true }),
    };
  }

  /** Plays complete trials until at least `work` more work is done. */
  refine(work: number): void {
    const goal = this.work + work;
    while (this.work < goal) {
      this.playTrial();
      this.recordSample();
    }
  }

  private get margin(): number {
    const { chanceSums, squareSums, games, unfinished } = this;
    const sumOfSquares = Math.max(
      0,
      ...squareSums.map((square, seat) => square - chanceSums[seat] ** 2 / games),
    );
    // Anyone could have won an unfinished trial, so each one widens the margin.
    return Math.min(1, (getHalfWidth(sumOfSquares) + unfinished) / games);
  }

  private playTrial(): void {
    const { playout, sample, seats } = this;
    const ending = playout.play(this.solvedChips);
    sample.addTurns(0, playout.turns);
    switch (ending) {
      case 'won':
        return sample.addWin(0, playout.seat, 1);
      case 'few chips':
        return this.solver.addOddsTo(sample, playout.chips, playout.total, playout.seat);
      case 'too long':
        this.unfinished++;
        for (let seat = 0; seat < seats; seat++) sample.addWin(0, seat, 1 / seats);
    }
  }

  /** Adds the sample to the sums, and resets it to zero. */
  private recordSample(): void {
    const { seats } = this;
    const { cells } = this.sample;
    let noWinner = 1;
    for (let seat = 0; seat < seats; seat++) {
      this.addChance(seat, cells[seat]);
      noWinner -= cells[seat];
      cells[seat] = 0;
    }
    this.addChance(seats, noWinner);
    this.turns += cells[seats];
    cells[seats] = 0;
    this.games++;
  }

  private addChance(outcome: number, chance: number): void {
    this.chanceSums[outcome] += chance;
    this.squareSums[outcome] += chance * chance;
  }
}
