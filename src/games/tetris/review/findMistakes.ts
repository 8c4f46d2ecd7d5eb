import { clamp } from '../../../core/numbers';
import { getFullEffort } from '../bot/search/tunings';
import type { Goal } from '../modes/Mode';
import { FULL_EFFORT } from '../modes/opponents';
import { getLockResult, getPiecesFrom, type RecordedPlacement } from '../replays/placements';
import { compareMove } from './coach';
import type { MistakeReason } from './CostPart';
import { COST_UNITS, leadsToTopOut, type MoveComparison } from './costs';
import { minimiseHolds } from './minimiseHolds';
import { explainMistake } from './reasons';
import { isPartOfSetUp } from './setUps';
import { isFinished, type VariationStep } from './Variation';

/** A placement that was clearly worse than the coach's move. */
export interface Mistake extends MistakeReason {
  /** The index of the placement among those reviewed. */
  readonly index: number;
  /** The cost, in the goal's unit. */
  readonly cost: number;
  /** Whether the mistake really lost the game or the round. */
  readonly isFatal: boolean;
  /** The coach's move, and its follow-up. */
  readonly better: readonly VariationStep[];
}

const MAX_MISTAKES = 10;
/** Mistakes that are at most this many pieces apart count as one blunder and its aftermath. */
const AFTERMATH_PIECES = 3;
/** The number of later moves that are checked for what came of a placement. No search sees this far. */
const HINDSIGHT_PIECES = 50;

/**
 * The first pass shares this many nodes among all the pieces, so that a long game takes no longer to review. Under rules
 * whose nodes are slower, it shrinks as the full effort does.
 */
const FIRST_PASS_NODES = 2_000_000;
const FIRST_PASS_EFFORT = { min: 1, max: 6_000 };
/** The second pass searches at the full effort of a hint, but only this many of the placements that seemed worst. */
const MAX_CANDIDATES = 20;
const CANDIDATES_PER_ROUND = 2;
/** A placement is a candidate for the second pass if it costs this fraction of the minimum cost of a mistake. */
const CANDIDATE_COST_FACTOR = 0.7;
/** The fraction of the reported progress that the first pass takes. */
const FIRST_PASS_PROGRESS = 0.6;

/**
 * Returns the costliest placements of a game, worst first. `onProgress` receives a fraction from 0 to 1. A round that
 * is reviewed as one of several takes only its `share` of the time, and keeps that share of the mistakes.
 */
export function findMistakes(
  pieces: readonly RecordedPlacement[],
  goal: Goal,
  onProgress?: (done: number) => void,
  share: number = 1,
): Mistake[] {
  if (pieces.length === 0) return [];
  const { min } = COST_UNITS[goal];
  const fullEffort = getFullEffort(pieces[0].state.rules, goal);
  const firstPassEffort = clamp(
    Math.floor((share * FIRST_PASS_NODES * fullEffort) / FULL_EFFORT / pieces.length),
    FIRST_PASS_EFFORT.min,
    FIRST_PASS_EFFORT.max,
  );
  const checkPiece = (index: number, effort: number, minCost: number): Mistake[] => {
    const mistake = judgePlacement(getPiecesFrom(pieces, index, HINDSIGHT_PIECES), goal, effort, minCost);
    return mistake ? [{ ...mistake, index }] : [];
  };
  const firstPassMistakes = pieces.flatMap((_, index) => {
    onProgress?.((FIRST_PASS_PROGRESS * index) / pieces.length);
    return checkPiece(index, firstPassEffort, CANDIDATE_COST_FACTOR * min);
  });
  const candidates = selectWorst(
    pieces,
    firstPassMistakes,
    Math.ceil(share * MAX_CANDIDATES),
    CANDIDATES_PER_ROUND,
  );
  const confirmed = candidates.flatMap(({ index }, done) => {
    onProgress?.(FIRST_PASS_PROGRESS + ((1 - FIRST_PASS_PROGRESS) * done) / candidates.length);
    return checkPiece(index, fullEffort, min);
  });
  onProgress?.(1);
  return selectWorst(pieces, confirmed, Math.ceil(share * MAX_MISTAKES), 1);
}

/** Judges the first of `pieces` by what its player could see, and then checks that against what really followed. */
function judgePlacement(
  pieces: readonly RecordedPlacement[],
  goal: Goal,
  effort: number,
  minCost: number,
): Omit<Mistake, 'index'> | undefined {
  const [{ state, played }] = pieces;
  const comparison = compareMove(state, goal, played, effort);
  if (!comparison) return undefined;
  const piecesToEnd = pieces.findIndex(({ outcome }) => outcome) + 1;
  const outcome = piecesToEnd > 0 ? pieces[piecesToEnd - 1].outcome : undefined;
  const hasToppedOut =
    outcome !== undefined && outcome !== 'finished' && piecesToEnd <= state.next.length + 2;
  // The search predicted a top-out but the player survived, so this move is not reported.
  if (leadsToTopOut(comparison.played) && !hasToppedOut) return undefined;
  const cost = Math.min(
    comparison.cost,
    outcome === 'finished' ? getMaxCost(goal, comparison, piecesToEnd) : Infinity,
  );
  if (cost < minCost) return undefined;
  const reason = explainMistake(
    state,
    goal,
    comparison,
    pieces.slice(0, comparison.better.steps.length).map(getLockResult),
  );
  if (!reason || (goal !== 'garbage' && isPartOfSetUp(pieces, comparison))) return undefined;
  const isFatal = leadsToTopOut(comparison.played) && outcome === 'lost';
  return { cost, isFatal, ...reason, better: minimiseHolds(state, goal, comparison.better) };
}

/** Returns the most that a placement can have cost, given that the player finished `taken` pieces later. */
function getMaxCost(goal: Goal, { better }: MoveComparison, taken: number): number {
  const { length } = better.steps;
  if (goal === 'attack') return taken < length ? 0 : Infinity;
  return taken - length - (isFinished(better) ? 0 : 1);
}

/**
 * Returns the `maxCount` costliest mistakes, worst first. Every round keeps its `minPerRound` worst, even beyond
 * `maxCount`. The aftermath of a blunder is included only if there are too few separate blunders.
 */
function selectWorst(
  pieces: readonly RecordedPlacement[],
  mistakes: readonly Mistake[],
  maxCount: number,
  minPerRound: number,
): Mistake[] {
  const ranked = mistakes.toSorted((a, b) => b.cost - a.cost || Number(b.isFatal) - Number(a.isFatal));
  const getRound = ({ index }: Mistake): number | undefined => pieces[index].round;
  const isNear = (a: Mistake, b: Mistake): boolean =>
    getRound(a) === getRound(b) && Math.abs(a.index - b.index) <= AFTERMATH_PIECES;
  const separate: Mistake[] = [];
  for (const mistake of ranked) if (!separate.some((other) => isNear(mistake, other))) separate.push(mistake);
  const reserved = [...new Set(separate.map(getRound))].flatMap((round) =>
    separate.filter((mistake) => getRound(mistake) === round).slice(0, minPerRound),
  );
  const chosen = [...new Set([...reserved, ...separate, ...ranked])].slice(
    0,
    Math.max(maxCount, reserved.length),
  );
  return ranked.filter((mistake) => chosen.includes(mistake));
}
