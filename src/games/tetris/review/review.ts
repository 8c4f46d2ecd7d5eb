import { clamp } from '../../../core/numbers';
import type { Goal } from '../modes/Mode';
import { FULL_EFFORT } from '../modes/opponents';
import { getLockResult, getPiecesFrom, type RecordedPlacement } from '../replays/placements';
import { isDoomed, UNITS, type Weighing } from './costs';
import { isFinished, type Still } from './course';
import { withFewestHolds } from './followUp';
import { paidOff } from './payOffs';
import { reasonFor } from './reasons';
import { weigh } from './weigh';

export interface Mistake {
  /** Which of the pieces. */
  readonly index: number;
  /** In the goal's unit. */
  readonly cost: number;
  /** Whether the game, or the round, was really lost by it. */
  readonly isFatal: boolean;
  /** One plain sentence. */
  readonly reason: string;
  /** The coach's move, and its follow-up. */
  readonly better: readonly Still[];
}

const MOST_MISTAKES = 10;
/** Mistakes no further apart than this many pieces are one blunder and its aftermath. */
const AFTERMATH = 3;
/** No search sees as far as this many pieces. */
const HINDSIGHT = 50;

/** The first look shares this many positions among all the pieces, so a long game takes no longer. */
const GLANCE_BUDGET = 2_000_000;
const GLANCE_EFFORT = { min: 1, max: 6_000 };
/** The second look is a hint's own search, at the few that seemed worst. */
const SUSPECTS = 20;
const SUSPECTS_A_ROUND = 2;
/** The share of a mistake's least cost that makes a suspect. */
const SUSPICION = 0.7;
const GLANCE_SHARE = 0.6;

/** The costliest placements of a game, worst first. `onProgress` hears shares from 0 to 1. */
export function review(
  pieces: readonly RecordedPlacement[],
  goal: Goal,
  onProgress?: (done: number) => void,
): Mistake[] {
  const { least } = UNITS[goal];
  const glance = clamp(Math.floor(GLANCE_BUDGET / pieces.length), GLANCE_EFFORT.min, GLANCE_EFFORT.max);
  const look = (index: number, effort: number, bar: number): Mistake[] => {
    const mistake = judge(getPiecesFrom(pieces, index, HINDSIGHT), goal, effort, bar);
    return mistake ? [{ ...mistake, index }] : [];
  };
  const seeming = pieces.flatMap((_, index) => {
    onProgress?.((GLANCE_SHARE * index) / pieces.length);
    return look(index, glance, SUSPICION * least);
  });
  const suspects = shortlist(pieces, seeming, SUSPECTS, SUSPECTS_A_ROUND);
  const confirmed = suspects.flatMap(({ index }, done) => {
    onProgress?.(GLANCE_SHARE + ((1 - GLANCE_SHARE) * done) / suspects.length);
    return look(index, FULL_EFFORT, least);
  });
  onProgress?.(1);
  return shortlist(pieces, confirmed, MOST_MISTAKES, 1);
}

/** Judges the first of `pieces` by what its player could see, and then holds that against what came of it. */
function judge(
  pieces: readonly RecordedPlacement[],
  goal: Goal,
  effort: number,
  bar: number,
): Omit<Mistake, 'index'> | undefined {
  const [{ state, played }] = pieces;
  const weighing = weigh(state, goal, played, effort);
  if (!weighing) return undefined;
  const ends = pieces.findIndex(({ outcome }) => outcome) + 1;
  const sequel = ends > 0 ? pieces[ends - 1].outcome : undefined;
  const hasToppedOut = sequel !== undefined && sequel !== 'finished' && ends <= state.next.length + 2;
  // To have lived on is to have proved the search wrong.
  if (isDoomed(weighing.played) && !hasToppedOut) return undefined;
  const cost = Math.min(weighing.cost, sequel === 'finished' ? mostLost(goal, weighing, ends) : Infinity);
  if (cost < bar) return undefined;
  const reason = reasonFor(
    state,
    goal,
    weighing,
    pieces.slice(0, weighing.better.steps.length).map(getLockResult),
  );
  if (!reason || (goal !== 'garbage' && paidOff(pieces, weighing))) return undefined;
  const isFatal = isDoomed(weighing.played) && sequel === 'lost';
  return { cost, isFatal, reason, better: withFewestHolds(state, goal, weighing.better) };
}

/** The most that a placement can have cost, if the player finished with `taken` pieces from there. */
function mostLost(goal: Goal, { better }: Weighing, taken: number): number {
  const { length } = better.steps;
  if (goal === 'attack') return taken < length ? 0 : Infinity;
  return taken - length - (isFinished(better) ? 0 : 1);
}

/**
 * Picks the `most` costliest mistakes, worst first. Every round keeps its `eachRound` worst, even beyond `most`.
 * The aftermath of a blunder gets a place only if there are too few separate blunders.
 */
function shortlist(
  pieces: readonly RecordedPlacement[],
  mistakes: readonly Mistake[],
  most: number,
  eachRound: number,
): Mistake[] {
  const ranked = mistakes.toSorted((a, b) => b.cost - a.cost || Number(b.isFatal) - Number(a.isFatal));
  const roundOf = ({ index }: Mistake): number | undefined => pieces[index].round;
  const isNear = (a: Mistake, b: Mistake): boolean =>
    roundOf(a) === roundOf(b) && Math.abs(a.index - b.index) <= AFTERMATH;
  const apart: Mistake[] = [];
  for (const mistake of ranked) if (!apart.some((other) => isNear(mistake, other))) apart.push(mistake);
  const reserved = [...new Set(apart.map(roundOf))].flatMap((round) =>
    apart.filter((mistake) => roundOf(mistake) === round).slice(0, eachRound),
  );
  const chosen = [...new Set([...reserved, ...apart, ...ranked])].slice(0, Math.max(most, reserved.length));
  return ranked.filter((mistake) => chosen.includes(mistake));
}

/** Runs `review` on a worker thread. Every progress report redraws the screen, so there is one for each percent at most. */
export function reviewInWorker(
  { pieces, goal }: { pieces: readonly RecordedPlacement[]; goal: Goal },
  onProgress: (done: number) => void,
): Mistake[] {
  let reportedPercent = -1;
  return review(pieces, goal, (done) => {
    const percent = Math.floor(done * 100);
    if (percent > reportedPercent) onProgress(done);
    reportedPercent = percent;
  });
}
