// Finds the sentence that explains a mistake. The cost is split into parts by the bot's own weights, and the main
// part is named. The sentences are tested on the cells, because the bot's survey takes a T-spin slot as already played.

import { sum } from '../../../core/numbers';
import { formatCount } from '../../../text/format';
import { evaluateNode, getReward } from '../bot/search/evaluation';
import type { SearchNode } from '../bot/search/SearchNode';
import { type Weights, WEIGHTS_BY_GOAL } from '../bot/search/weights';
import { Grid } from '../engine/Grid';
import type { Goal } from '../modes/Mode';
import type { GameState } from '../movegen/GameState';
import type { LockResult } from '../replays/placements';
import { costOfAPoint, isDoomed, type Weighing } from './costs';
import { type Course, featName, isFinished, isPrize, sizeOf, type Still, unmatchedPrizes } from './course';
import { isFaulty } from './faults';
import { effectOf, measureStack, type MoveEffect, NEAR_THE_TOP, type StackMeasures } from './stacks';

/** A course, with what its first move does and the stack that its last move leaves. */
interface Outcome extends Course, MoveEffect {
  readonly move: Still;
  readonly end: StackMeasures;
}

interface Comparison {
  readonly sight: GameState;
  readonly goal: Goal;
  readonly before: StackMeasures;
  readonly played: Outcome;
  readonly better: Outcome;
  /** What the player really locked from here on, for as many pieces as the better course has. */
  readonly actual: readonly LockResult[];
}

/** Returns a sentence that is true of the played move and false of the better move, if it has one. */
type Explanation = (comparison: Comparison) => string | false;

type Feature = keyof Weights;

/** One part of a cost. */
interface CostPart {
  readonly features: readonly Feature[];
  /** Explains the part by the move itself. */
  readonly now?: Explanation;
  /** Explains the part by the best follow-up. */
  readonly later?: Explanation;
}

interface ExplainedPart {
  readonly sentence: string;
  /** In the unit of the cost. */
  readonly size: number;
  /** Whether the review's boards show it: a flaw in the move itself, or a clear in the better line. */
  readonly isVisible: boolean;
}

/** The fewest rows, full but for one column, that make that column a well. */
const WELL_ROWS = 2;

const HOLE_FEATURES = ['holes', 'holeRows', 'overhangs', 'firstCover', 'secondCover', 'cover'] as const;
const WELL_FEATURES = ['wellRows', 'wellAtWall', 'wellByWall', 'spareI'] as const;

const BLOCKED_WELL: CostPart = {
  features: [...HOLE_FEATURES, ...WELL_FEATURES],
  now({ before, played, better }) {
    const blocks = ({ covered }: Outcome): boolean => covered.some(({ col }) => col === before.well);
    return before.wellRows >= WELL_ROWS && blocks(played) && !blocks(better) && 'It blocked the well.';
  },
};

const HOLES: CostPart = {
  features: [...HOLE_FEATURES, 'progress'],
  now({ goal, before, played, better }) {
    if (played.covered.length > better.covered.length && played.stack.holes > before.holes) {
      if (better.covered.length === 0) return 'It covered a hole.';
      if (played.stack.holes > better.stack.holes) return 'It covered more cells than it had to.';
    }
    if (isOnlyPlayed(played, better, ({ stack }) => stack.sealed > before.sealed))
      return 'It walled in a gap that was still open.';
    if (goal === 'garbage' && isOnlyPlayed(played, better, ({ move }) => move.feat.lines === 0))
      return 'It missed a line clear.';
    if (isOnlyPlayed(played, better, ({ buriesHole }) => buriesHole)) return 'It buried a hole deeper.';
    if (isOnlyPlayed(played, better, ({ buriesTopHole }) => buriesTopHole))
      return 'It buried the highest hole deeper.';
    const hasKept = isOnlyPlayed(played, better, ({ stack }) => stack.holes >= before.holes);
    return hasKept && 'It missed a chance to get rid of a hole.';
  },
  later({ goal, played, better }) {
    const dug = ({ path }: Course): number => sum(path.map(({ progress }) => progress));
    if (goal === 'garbage' && dug(played) < dug(better)) return 'It leads to a slower dig.';
    if (played.end.holes > better.end.holes) return 'It leads to more holes a few pieces later.';
    return played.end.cover > better.end.cover && 'It leads to more blocks on top of holes.';
  },
};

const SURFACE: CostPart = {
  features: ['bumpiness', 'squaredBumpiness', 'pits'],
  now({ before, played, better }) {
    if (isOnlyPlayed(played, better, ({ stack }) => stack.pits > before.pits))
      return 'It left a narrow gap that few pieces fit.';
    if (played.stack.bumpiness < Math.max(before.bumpiness + 1, better.stack.bumpiness + 3)) return false;
    return better.stack.bumpiness > before.bumpiness
      ? 'It left a rougher surface than it had to.'
      : 'It made the surface uneven.';
  },
  later: ({ played, better }) =>
    played.end.bumpiness > better.end.bumpiness && 'It leads to a rougher surface a few pieces later.',
};

const HEIGHT: CostPart = {
  features: ['maxHeight'],
  now({ before, played, better }) {
    if (played.stack.height < Math.max(NEAR_THE_TOP, better.stack.height + 1)) return false;
    return played.stack.height > before.height && better.stack.height < NEAR_THE_TOP
      ? 'It stacked too near the top.'
      : 'It left the stack nearer the top than it had to.';
  },
  later: ({ played, better }) =>
    played.end.height > better.end.height && 'It leads to a higher stack a few pieces later.',
};

const LOST_ATTACK: CostPart = { features: ['attack', 'spinLines'], later: explainLostAttack };

/** A set-up turns into attack when it is cashed in, so a loss in one of these parts is offset by a gain in another. */
const ATTACK_PARTS: readonly CostPart[] = [
  LOST_ATTACK,
  {
    features: ['emptySlot', 'singleSlot', 'doubleSlot', 'tripleSlot', 'spareT', 'wastedT'],
    now({ before, played, better }) {
      if (played.move.landing.spin !== 'none') return false;
      if (before.spinLines > 0 && isOnlyPlayed(played, better, ({ move }) => move.landing.kind === 'T'))
        return 'It spent the T that a T-spin slot was waiting for.';
      if (isOnlyPlayed(played, better, ({ stack }) => stack.spinLines < before.spinLines))
        return 'It spoiled a T-spin slot.';
      const hasNone = isOnlyPlayed(played, better, ({ stack }) => stack.spinLines <= before.spinLines);
      return hasNone && 'It passed up a T-spin set-up.';
    },
    later: ({ played, better }) =>
      played.end.spinLines < better.end.spinLines && 'It passed up a T-spin set-up a few pieces later.',
  },
  {
    features: WELL_FEATURES,
    later: ({ played, better }) =>
      played.end.wellRows < better.end.wellRows && 'It leads to fewer rows ready for a tetris.',
  },
  {
    // eslint-disable-next-line no-restricted-syntax -- This `combo` is one of the bot's weights, not the mode.
    features: ['backToBack', 'combo', 'plainClear', 'plainLines'],
    now: ({ sight, played, better }) =>
      sight.backToBackChain > 0 &&
      isOnlyPlayed(played, better, ({ path }) => !path[0].hasBackToBack) &&
      'It broke back-to-back.',
    later({ played, better }) {
      if (isOnlyPlayed(played, better, ({ path }) => !path[path.length - 1].hasBackToBack))
        return 'It leaves you without back-to-back a few pieces later.';
      const burnt = ({ steps }: Course): number =>
        sum(steps.map(({ rules, feat }) => (isPrize(rules, feat) ? 0 : feat.lines)));
      return burnt(played) > burnt(better) && 'It leads to more rows spent on small clears.';
    },
  },
];

/** If two parts each make up half of a cost, the earlier is named. */
const PARTS: Readonly<Record<Goal, readonly CostPart[]>> = {
  attack: [BLOCKED_WELL, ...ATTACK_PARTS, HOLES, HEIGHT, SURFACE],
  lines: [BLOCKED_WELL, HOLES, HEIGHT, SURFACE],
  garbage: [HOLES, HEIGHT, SURFACE],
};

/**
 * Returns a sentence that names the main part of a placement's cost, or undefined if it has no fault that can be named.
 * `actual` is what the player made of the pieces in the better line, because a clear that they made was not given up.
 */
export function reasonFor(
  sight: GameState,
  goal: Goal,
  weighing: Weighing,
  actual: readonly LockResult[] = [],
): string | undefined {
  if (!isFaulty(sight, goal, weighing)) return undefined;
  const [played, better] = [weighing.played, weighing.better].map(outcomeOf);
  const before = measureStack(sight.rules, new Grid(sight.board));
  const comparison = { sight, goal, before, played, better, actual };
  return explainEnding(comparison) || explainMainPart(comparison, weighing.cost);
}

/** Explains a top-out or a missed finish, either of which is the whole cost. */
function explainEnding({ played, better }: Comparison): string | false {
  if (isDoomed(played))
    return isOnlyPlayed(played, better, ({ move }) => move.landing.cells.some(({ row }) => row < 0))
      ? 'It stacked out of the top of the board.'
      : 'It left no room for the next pieces.';
  const { length } = better.steps;
  if (!isFinished(better) || (isFinished(played) && played.steps.length <= length)) return false;
  return length === 1 ? 'It missed the finish.' : `It missed a finish in ${formatCount(length, 'piece')}.`;
}

/**
 * Parts overlap, because a flaw in the move causes losses in the follow-up. So a part that the player can see in the
 * review is preferred, unless it is less than a third of the cost.
 */
function explainMainPart(comparison: Comparison, cost: number): string | undefined {
  const parts = PARTS[comparison.goal].flatMap((part) => explainPart(part, comparison) ?? []);
  const ranked = parts.toSorted((a, b) => b.size - a.size);
  const main =
    parts.find(({ isVisible, size }) => isVisible && size >= cost / 2) ??
    ranked.find(({ isVisible, size }) => isVisible && size >= cost / 3) ??
    ranked.at(0);
  return main?.sentence;
}

/** A flaw in the move itself counts for what it is worth at once, or after the follow-up if that is more. */
function explainPart(part: CostPart, comparison: Comparison): ExplainedPart | undefined {
  const { goal, played, better } = comparison;
  const now = part.now?.(comparison);
  const sentence = now || part.later?.(comparison);
  if (!sentence) return undefined;
  const loss = (features: readonly Feature[], pieces?: number): number =>
    worthOf(better, goal, features, pieces) - worthOf(played, goal, features, pieces);
  // Holes and a rough surface both add transitions, so these count with the holes only if the played line has more.
  const hasMoreHoles = played.stack.holes > better.stack.holes || played.end.holes > better.end.holes;
  const hasTransitions = part.features.includes(hasMoreHoles ? 'holes' : 'bumpiness');
  const features: readonly Feature[] = hasTransitions ? [...part.features, 'transitions'] : part.features;
  const gross = loss(features);
  const net = ATTACK_PARTS.includes(part) ? loss(ATTACK_PARTS.flatMap((one) => one.features)) : gross;
  // If the played line keeps most of the value in another form, such as a slot not yet used, only the rest is lost.
  const later = net < gross / 2 ? net : gross;
  const size = now ? Math.max(loss(features, 1), later) : later;
  return { sentence, size: size * costOfAPoint(goal), isVisible: Boolean(now) || part === LOST_ATTACK };
}

/** Names the largest clear that only the better course makes, or the lines if most of them come from a combo. */
function explainLostAttack({ sight: { rules }, played, better, actual }: Comparison): string | false {
  const attackOf = (locks: readonly { attack: number }[]): number => sum(locks.map(({ attack }) => attack));
  const gap = attackOf(better.path) - Math.max(attackOf(played.path), attackOf(actual));
  if (gap <= 0) return false;
  const unmade = unmatchedPrizes(
    rules,
    better.steps,
    actual.map(({ clear }) => ({ feat: clear })),
  );
  const lost = unmatchedPrizes(rules, better.steps, played.steps).filter((step) => unmade.includes(step));
  if (2 * sum(lost.map(({ feat }) => sizeOf(rules, feat))) < gap)
    return `It gave up ${formatCount(gap, 'line')} of attack within the pieces in sight.`;
  const name = featName(lost[0].feat);
  return lost[0] === better.move ? `It missed a ${name}.` : `It gave up a ${name} that was in sight.`;
}

/** Returns the value of a course's first `pieces`, or of all of them, by some features alone. */
function worthOf(course: Course, goal: Goal, features: readonly Feature[], pieces?: number): number {
  const [weights, none] = [weightsOnly(goal, features), weightsOnly(goal, [])];
  // The danger of a high stack has no weight, so it is in every outlook. It belongs with the height.
  const outlook = (position: SearchNode): number =>
    evaluateNode(position, weights) - (features.includes('maxHeight') ? 0 : evaluateNode(position, none));
  const path = course.path.slice(0, pieces);
  // As in `costOf`, a Sprint counts the mess along the way.
  if (goal === 'lines') return sum(path.map(outlook)) / path.length;
  const earned = sum(path.map((position) => getReward(position, position.placement, weights)));
  return earned + outlook(path[path.length - 1]);
}

function weightsOnly(goal: Goal, features: readonly Feature[]): Weights {
  const weights = { ...WEIGHTS_BY_GOAL[goal] };
  for (const name of Object.keys(weights) as Feature[]) if (!features.includes(name)) weights[name] = 0;
  return weights;
}

function outcomeOf(course: Course): Outcome {
  const { steps } = course;
  return { ...course, ...effectOf(steps[0]), move: steps[0], end: effectOf(steps[steps.length - 1]).stack };
}

function isOnlyPlayed(played: Outcome, better: Outcome, test: (outcome: Outcome) => boolean): boolean {
  return test(played) && !test(better);
}
