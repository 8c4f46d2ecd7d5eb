import { sum } from '../../../core/numbers';
import { rulesOf } from '../model/houseRules';
import type { Solution } from './exact/Solution';
import { isSolvable, isWon, positionCount, solvableChips, USUAL_POSITIONS } from './positions';
import { Estimate } from './simulation/Estimate';
import type { Odds, Position } from './types';

/** 0.02 percentage points. */
export const DEFAULT_MARGIN = 0.0002;

/** About ten seconds of trial games, in the units of `Playout.work`. */
const MOST_WORK = 800_000_000;
/** A few milliseconds. */
const WORK_PER_STEP = 250_000;

/** From this margin up, trial games take less time than solving a large end game would save. */
const COARSE_MARGIN = 0.002;
const FEW_POSITIONS = 2000;
/** Five players under `wild` take as long to solve as six without it. */
const QUICK_WILD_POSITIONS = positionCount(5, 5 * 3);

/** How far to go for an answer. */
export interface Effort {
  /** Positions with up to this many chips are solved. If that covers the position itself, the answer is exact. */
  readonly solvedChips: number;
  /** An estimate stops at this margin, or after this much work. */
  readonly margin: number;
  readonly work: number;
  readonly seed: number;
}

export interface Progress {
  /** From 0 to 1. */
  readonly done: number;
  /** The estimate so far, once there is one. */
  readonly odds?: Odds;
}

/** Whether to give an exact answer unasked. Under `wild` that can take seconds, which a coarse margin is spared. */
export function isWorthSolving(position: Position, margin: number): boolean {
  const isHurried = margin >= COARSE_MARGIN && rulesOf(position.rules).isWild;
  return isSolvable(position, isHurried ? QUICK_WILD_POSITIONS : USUAL_POSITIONS);
}

/** The effort that is worth spending on a margin. Whoever asks for a coarse one does not want to wait. */
export function effortFor(position: Position, margin: number, seed: number = 0): Effort {
  return {
    solvedChips: solvableChips(position, margin < COARSE_MARGIN ? USUAL_POSITIONS : FEW_POSITIONS),
    margin,
    work: MOST_WORK * Math.min(1, DEFAULT_MARGIN / margin),
    seed,
  };
}

/** Works out the odds in short steps, so that the caller can show progress or turn to something else. */
export function* oddsSteps(
  position: Position,
  solution: Solution,
  effort: Effort,
): Generator<Progress, Odds> {
  const { chips } = position;
  const { solvedChips } = effort;
  if (isWon(position)) {
    return { method: 'exact', margin: 0, win: chips.map(Math.sign), noWinner: 0, expectedTurns: 0 };
  }
  const isExact = sum(chips) <= solvedChips;
  while (solution.chips < solvedChips) {
    solution.advance();
    yield { done: isExact ? solution.progressTo(solvedChips) : 0 };
  }
  if (isExact) return solution.oddsOf(position);
  return yield* refine(new Estimate(position, effort.seed, solution, solvedChips), effort);
}

function* refine(estimate: Estimate, { margin, work }: Effort): Generator<Progress, Odds> {
  let done = 0;
  for (;;) {
    estimate.refine(WORK_PER_STEP);
    const { odds } = estimate;
    done = Math.max(done, (margin / odds.margin) ** 2, estimate.work / work);
    if (done >= 1 || estimate.isHopeless) return odds;
    yield { done, odds };
  }
}
