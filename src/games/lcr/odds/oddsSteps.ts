import { sum } from '../../../core/numbers';
import { getHouseRules } from '../model/houseRules';
import type { OddsSolver } from './exact/OddsSolver';
import { AUTO_SOLVED_POSITIONS, countPositions, getSolvableChips, isSolvable, isWon } from './positions';
import { OddsEstimator } from './simulation/OddsEstimator';
import type { LcrPosition, Odds } from './types';

/** The margin that an estimate aims for by default: 0.02 percentage points. */
export const DEFAULT_ODDS_MARGIN = 0.0002;

/** The most work spent on an estimate, in the units of `Playout.work`. It takes about ten seconds. */
const MAX_WORK = 800_000_000;
/** The work in one step, which takes a few milliseconds. */
const WORK_PER_STEP = 250_000;

/** From this margin up, solving a large end game takes more time than it saves in trial games. */
const COARSE_MARGIN = 0.002;
/** The number of end-game positions that are solved for a coarse margin. */
const COARSE_SOLVED_POSITIONS = 2000;
/** The limit for a quick exact answer under `wild`, where five players take as long to solve as six do without it. */
const QUICK_WILD_POSITIONS = countPositions(5, 5 * 3);

/** Limits on the work spent on an answer. */
export interface OddsEffort {
  /**
   * Positions with up to this many chips are solved exactly. If that includes the position itself, the answer is
   * exact.
   */
  readonly solvedChips: number;
  /** An estimate stops when it reaches this margin, or has done `work`. */
  readonly margin: number;
  readonly work: number;
  readonly seed: number;
}

/** The state of a computation after one step. */
export interface OddsProgress {
  /** The fraction of the work that is done, from 0 to 1. */
  readonly done: number;
  /** The estimate so far, once there is one. */
  readonly odds?: Odds;
}

/**
 * Returns whether to solve a position exactly without being asked to. Under `wild` that can take seconds, so the
 * limit is lower for a coarse margin.
 */
export function isWorthSolving(position: LcrPosition, margin: number): boolean {
  const needsQuickAnswer = margin >= COARSE_MARGIN && getHouseRules(position.rules).isWild;
  return isSolvable(position, needsQuickAnswer ? QUICK_WILD_POSITIONS : AUTO_SOLVED_POSITIONS);
}

/** Returns the effort to spend on reaching a margin. A caller who asks for a coarse margin wants a quick answer. */
export function getEffort(position: LcrPosition, margin: number, seed: number = 0): OddsEffort {
  return {
    solvedChips: getSolvableChips(
      position,
      margin < COARSE_MARGIN ? AUTO_SOLVED_POSITIONS : COARSE_SOLVED_POSITIONS,
    ),
    margin,
    work: MAX_WORK * Math.min(1, DEFAULT_ODDS_MARGIN / margin),
    seed,
  };
}

/** Computes the odds in short steps, so that the caller can show progress or switch to other work. */
export function* computeOddsInSteps(
  position: LcrPosition,
  solver: OddsSolver,
  effort: OddsEffort,
): Generator<OddsProgress, Odds> {
  const { chips } = position;
  const { solvedChips } = effort;
  if (isWon(position)) {
    return { method: 'exact', margin: 0, win: chips.map(Math.sign), noWinner: 0, expectedTurns: 0 };
  }
  const isExact = sum(chips) <= solvedChips;
  while (solver.chips < solvedChips) {
    solver.advance();
    yield { done: isExact ? solver.getProgress(solvedChips) : 0 };
  }
  if (isExact) return solver.getOdds(position);
  return yield* refineEstimate(new OddsEstimator(position, effort.seed, solver, solvedChips), effort);
}

function* refineEstimate(
  estimate: OddsEstimator,
  { margin, work }: OddsEffort,
): Generator<OddsProgress, Odds> {
  let done = 0;
  for (;;) {
    estimate.refine(WORK_PER_STEP);
    const { odds } = estimate;
    done = Math.max(done, (margin / odds.margin) ** 2, estimate.work / work);
    if (done >= 1 || estimate.cannotConverge) return odds;
    yield { done, odds };
  }
}
