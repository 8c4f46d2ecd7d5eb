import { rulesOf } from '../../model/houseRules';
import { Prospects } from '../exact/Prospects';
import type { Solution } from '../exact/Solution';
import type { Odds, Position } from '../types';
import { Cup } from './Cup';
import { Playout } from './Playout';
import { halfWidth } from './statistics';

/** A game that takes this many turns on average would keep a real table busy for a week without sleep. */
const ENDLESS_TURNS = 100_000;
/** After this many trials were given up, a margin that still covers every chance will not narrow. */
const HOPELESS_TRIALS = 20;

/**
 * Odds from trial games. A game is played only until `solvedChips` are left, and then counts as the
 * exact odds of that position: the same on average as playing on, with far less scatter.
 */
export class Estimate {
  private readonly seats: number;
  private readonly canBeLost: boolean;
  private readonly isWild: boolean;
  private readonly playout: Playout;
  private readonly sample: Prospects;
  /** Summed over all games: the chance of each seat and then of nobody, and its square. */
  private readonly chances: Float64Array;
  private readonly squares: Float64Array;
  private turns: number = 0;
  private games: number = 0;
  private unfinished: number = 0;

  constructor(
    position: Position,
    seed: number,
    private readonly solution: Solution,
    private readonly solvedChips: number,
  ) {
    this.seats = position.chips.length;
    this.canBeLost = rulesOf(position.rules).needsDots;
    this.isWild = rulesOf(position.rules).isWild;
    this.playout = new Playout(position, new Cup(seed, 'estimate'));
    this.sample = new Prospects(this.seats);
    this.chances = new Float64Array(this.seats + 1);
    this.squares = new Float64Array(this.seats + 1);
  }

  get work(): number {
    return this.playout.work;
  }

  /** Whether more trials would be wasted, because they do not end. */
  get isHopeless(): boolean {
    return this.unfinished >= HOPELESS_TRIALS && this.margin >= 1;
  }

  get odds(): Odds {
    const expectedTurns = this.turns / this.games;
    const means = Array.from(this.chances, (chance) => Math.max(0, chance / this.games));
    return {
      method: 'estimate',
      margin: this.margin,
      win: means.slice(0, this.seats),
      noWinner: this.canBeLost ? means[this.seats] : 0,
      expectedTurns,
      ...(this.unfinished > 0 && { hasUnfinishedTrials: true }),
      // Under the other rules the chips only ever leave, so even the longest game ends.
      ...(this.isWild && expectedTurns >= ENDLESS_TURNS && { neverEnds: true }),
    };
  }

  /** Plays whole games until so much more work is done. */
  refine(work: number): void {
    const goal = this.work + work;
    while (this.work < goal) {
      this.playGame();
      this.countSample();
    }
  }

  private get margin(): number {
    const { chances, squares, games, unfinished } = this;
    const scatter = Math.max(0, ...squares.map((square, seat) => square - chances[seat] ** 2 / games));
    // An unfinished game might have gone to anyone.
    return Math.min(1, (halfWidth(scatter) + unfinished) / games);
  }

  private playGame(): void {
    const { playout, sample, seats } = this;
    const ending = playout.play(this.solvedChips);
    sample.addTurns(0, playout.turns);
    switch (ending) {
      case 'won':
        return sample.addWin(0, playout.seat, 1);
      case 'few chips':
        return this.solution.addTo(sample, playout.chips, playout.total, playout.seat);
      case 'too long':
        this.unfinished++;
        for (let seat = 0; seat < seats; seat++) sample.addWin(0, seat, 1 / seats);
    }
  }

  /** Moves the sample into the sums, and leaves it empty. */
  private countSample(): void {
    const { seats } = this;
    const { cells } = this.sample;
    let nobody = 1;
    for (let seat = 0; seat < seats; seat++) {
      this.count(seat, cells[seat]);
      nobody -= cells[seat];
      cells[seat] = 0;
    }
    this.count(seats, nobody);
    this.turns += cells[seats];
    cells[seats] = 0;
    this.games++;
  }

  private count(outcome: number, chance: number): void {
    this.chances[outcome] += chance;
    this.squares[outcome] += chance * chance;
  }
}
