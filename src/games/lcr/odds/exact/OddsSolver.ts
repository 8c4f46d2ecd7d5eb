import { sum } from '../../../../core/numbers';
import { MAX_DICE } from '../../model/Die';
import { getHouseRules } from '../../model/houseRules';
import { countChipsWithPot, countPositions, estimateWildPasses } from '../positions';
import type { LcrPosition, Odds } from '../types';
import { ChipDistributions } from './ChipDistributions';
import { ChipTotalEquations, type SolverLevel } from './ChipTotalEquations';
import { OddsMatrix } from './OddsMatrix';

/** Computes the exact odds of every position at one table. It solves one total of chips at a time, smallest first. */
export class OddsSolver {
  protected readonly seats: number;
  protected readonly needsDots: boolean;
  /**
   * The solved levels, indexed by total. Level 0 is empty: with no chips left there is nothing to win and no turn to
   * play.
   */
  protected readonly levels: (SolverLevel | undefined)[] = [undefined];
  private currentEquations: ChipTotalEquations | undefined;

  /**
   * Creates a solver for the seats and rules of a position. Without `keepsAllLevels`, it can answer only for the last
   * few totals.
   */
  constructor(
    { chips, rules }: LcrPosition,
    private readonly keepsAllLevels: boolean = true,
  ) {
    this.seats = chips.length;
    this.needsDots = getHouseRules(rules).needsDots;
  }

  /** The largest total of chips up to which every position is solved. */
  get chips(): number {
    return this.levels.length - 1;
  }

  /** Returns the progress, from 0 to 1, towards solving every position with up to `chips` chips. */
  getProgress(chips: number): number {
    return countPositions(this.seats, this.chips) / countPositions(this.seats, chips);
  }

  /** Does a small part of the work on the next total, so that the caller can stop between parts. */
  advance(): void {
    if (!this.currentEquations) {
      this.currentEquations = new ChipTotalEquations(
        new ChipDistributions(this.seats, this.chips + 1, this.needsDots),
        this.levels,
      );
    } else if (this.currentEquations.sweep() < this.currentEquations.tolerance) {
      const { layouts, odds } = this.currentEquations;
      this.levels.push({ layouts, odds });
      this.currentEquations = undefined;
      // A roll removes at most three chips from the table, so older levels are no longer needed.
      if (!this.keepsAllLevels && this.chips > MAX_DICE) this.levels[this.chips - MAX_DICE] = undefined;
    }
  }

  /** Adds the odds of a solved position with `total` chips to the first row of `sums`. */
  addOddsTo(sums: OddsMatrix, chips: Int32Array, total: number, turn: number): void {
    const level = this.levels[total];
    if (!level) return;
    const { layouts, odds } = level;
    const roller = layouts.findRoller(chips, turn);
    sums.addTurns(0, layouts.countEmptyTurns(chips, turn, roller));
    sums.addRow(0, 1, odds, layouts.getRow(chips, roller), roller);
  }

  getOdds({ chips, turn }: LcrPosition): Odds {
    const odds = new OddsMatrix(this.seats);
    this.addOddsTo(odds, Int32Array.from(chips), sum(chips), turn);
    return { method: 'exact', margin: 0, ...odds.readFirstRow(this.needsDots) };
  }
}

/**
 * Within a pass, a level is swept only until its rise has shrunk to this fraction, because the next pass changes
 * every level again.
 */
const RISE_REDUCTION_PER_PASS = 0.02;

/**
 * The solver for the `wild` rule. Three Ws lead from any total back to the largest, so no total can be solved before
 * the others. It therefore passes over all the totals, smallest first, using the largest total's odds from the
 * previous pass, until none changes.
 */
class WildOddsSolver extends OddsSolver {
  private readonly allChips: number;
  private readonly steps: Generator<void, void> = this.solve();
  private hasConverged: boolean = false;
  /** The number of passes made, with a fraction for the current pass. */
  private passes: number = 0;

  /** The solver is valid only for positions with as many chips as `position`, including the pot. */
  constructor(position: LcrPosition) {
    super(position);
    this.allChips = countChipsWithPot(position);
  }

  override get chips(): number {
    return this.hasConverged ? this.allChips : 0;
  }

  override getProgress(): number {
    return Math.min(1, this.passes / estimateWildPasses(this.allChips));
  }

  override advance(): void {
    this.hasConverged = this.steps.next().done === true;
  }

  private *solve(): Generator<void, void> {
    const { seats, allChips } = this;
    for (let pass = 0, hasChanged = true; hasChanged; pass++) {
      hasChanged = false;
      for (let total = 1; total <= allChips; total++) {
        if (yield* this.sweepLevel(total)) hasChanged = true;
        this.passes = pass + countPositions(seats, total) / countPositions(seats, allChips);
      }
    }
  }

  /**
   * Sweeps one level, and returns whether it was still changing. Its equations are rebuilt each time, because those
   * of all levels would not fit in memory.
   */
  private *sweepLevel(total: number): Generator<void, boolean> {
    const { seats, levels, allChips } = this;
    const layouts = levels[total]?.layouts ?? new ChipDistributions(seats, total, this.needsDots);
    const { odds } = (levels[total] ??= { layouts, odds: new OddsMatrix(seats, layouts.count) });
    const equations = new ChipTotalEquations(layouts, levels, { allChips, odds });
    yield;
    const firstRise = equations.sweep();
    const goal = Math.max(equations.tolerance, firstRise * RISE_REDUCTION_PER_PASS);
    for (let rise = firstRise; rise >= goal; rise = equations.sweep()) yield;
    return firstRise >= equations.tolerance;
  }
}

const MAX_CACHED_SOLVERS = 4;
const solverCache = new Map<string, OddsSolver>();

/**
 * Creates a solver that has not yet started. Without `keepsAllLevels`, it may discard totals smaller than the
 * position's.
 */
export function createSolver(position: LcrPosition, keepsAllLevels: boolean): OddsSolver {
  return getHouseRules(position.rules).isWild
    ? new WildOddsSolver(position)
    : new OddsSolver(position, keepsAllLevels);
}

/**
 * Returns the shared solver for a position's table, with whatever it has already solved. Only the most recently used
 * solvers are cached.
 */
export function getCachedSolver(position: LcrPosition): OddsSolver {
  const rules = getHouseRules(position.rules);
  const key = JSON.stringify([position.chips.length, rules, rules.isWild && countChipsWithPot(position)]);
  const solver = solverCache.get(key) ?? createSolver(position, true);
  solverCache.delete(key);
  solverCache.set(key, solver);
  const [oldest] = solverCache.keys();
  if (solverCache.size > MAX_CACHED_SOLVERS) solverCache.delete(oldest);
  return solver;
}
