// Finds the sentence that explains a mistake. The cost is split into parts by the bot's own weights, and the main
// part is named. The sentences are checked against the cells, because the bot's features count a T-spin slot as
// already played.

import { sum } from '../../../core/numbers';
import { formatCount } from '../../../text/format';
import { evaluateNode, getReward, valuesMiniSlots } from '../bot/search/evaluation';
import type { SearchNode } from '../bot/search/SearchNode';
import { getWeights } from '../bot/search/tunings';
import type { Weights } from '../bot/search/weights';
import { Grid } from '../engine/Grid';
import type { Goal } from '../modes/Mode';
import type { GameState } from '../movegen/GameState';
import type { LockResult } from '../replays/placements';
import { getCostPerPoint, leadsToTopOut, type MoveComparison } from './costs';
import { hasVisibleFlaw } from './flaws';
import {
  DANGER_HEIGHT,
  getMoveEffect,
  measureStack,
  type MoveEffect,
  type StackMeasures,
} from './stackMeasures';
import {
  findUnmatchedClears,
  getBaseAttack,
  getClearLabel,
  isFinished,
  isMajorClear,
  type Variation,
  type VariationStep,
} from './Variation';

/** A variation, with the effect of its first move and the stack that its last move leaves. */
interface MeasuredVariation extends Variation, MoveEffect {
  readonly move: VariationStep;
  readonly finalStack: StackMeasures;
}

interface ReasonContext {
  readonly state: GameState;
  readonly goal: Goal;
  readonly before: StackMeasures;
  readonly played: MeasuredVariation;
  readonly better: MeasuredVariation;
  /** What the player really locked from here on, for as many pieces as the better variation has. */
  readonly actual: readonly LockResult[];
}

/** Returns a sentence that is true of the played move and false of the better move, if it has one. */
type Explanation = (context: ReasonContext) => string | false;

type Feature = keyof Weights;

/** One part of a cost: the share of it that comes from some of the bot's weights. */
interface CostPart {
  readonly features: readonly Feature[];
  /** Explains the part by the move itself. */
  readonly explainMove?: Explanation;
  /** Explains the part by the best follow-up. */
  readonly explainFollowUp?: Explanation;
}

interface ExplainedPart {
  readonly sentence: string;
  /** The size of the part, in the unit of the cost. */
  readonly size: number;
  /** Whether the review's boards show the part: a flaw in the move itself, or a clear in the better variation. */
  readonly isVisible: boolean;
}

/** A column is a well if at least this many rows are full except for that column. */
const MIN_WELL_ROWS = 2;

const HOLE_FEATURES = ['holes', 'holeRows', 'overhangs', 'firstCover', 'secondCover', 'cover'] as const;
const WELL_FEATURES = ['wellRows', 'wellAtWall', 'wellByWall', 'spareI'] as const;

const BLOCKED_WELL: CostPart = {
  features: [...HOLE_FEATURES, ...WELL_FEATURES],
  explainMove({ before, played, better }) {
    const blocksWell = ({ covered }: MeasuredVariation): boolean =>
      covered.some(({ col }) => col === before.well);
    return (
      before.wellRows >= MIN_WELL_ROWS && blocksWell(played) && !blocksWell(better) && 'It blocked the well.'
    );
  },
};

const HOLES: CostPart = {
  features: [...HOLE_FEATURES, 'progress'],
  explainMove({ goal, before, played, better }) {
    if (played.covered.length > better.covered.length && played.stack.holes > before.holes) {
      if (better.covered.length === 0) return 'It covered a hole.';
      if (played.stack.holes > better.stack.holes) return 'It covered more cells than it had to.';
    }
    if (isTrueOnlyOfPlayed(played, better, ({ stack }) => stack.sealed > before.sealed))
      return 'It walled in a gap that was still open.';
    if (goal === 'garbage' && isTrueOnlyOfPlayed(played, better, ({ move }) => move.clear.lines === 0))
      return 'It missed a line clear.';
    if (isTrueOnlyOfPlayed(played, better, ({ buriesHole }) => buriesHole)) return 'It buried a hole deeper.';
    if (isTrueOnlyOfPlayed(played, better, ({ buriesTopHole }) => buriesTopHole))
      return 'It buried the highest hole deeper.';
    const keptHoles = isTrueOnlyOfPlayed(played, better, ({ stack }) => stack.holes >= before.holes);
    return keptHoles && 'It missed a chance to get rid of a hole.';
  },
  explainFollowUp({ goal, played, better }) {
    const countRowsDug = ({ nodes }: Variation): number => sum(nodes.map(({ progress }) => progress));
    if (goal === 'garbage' && countRowsDug(played) < countRowsDug(better)) return 'It leads to a slower dig.';
    if (played.finalStack.holes > better.finalStack.holes)
      return 'It leads to more holes a few pieces later.';
    return played.finalStack.cover > better.finalStack.cover && 'It leads to more blocks on top of holes.';
  },
};

const SURFACE: CostPart = {
  features: ['bumpiness', 'squaredBumpiness', 'pits'],
  explainMove({ before, played, better }) {
    if (isTrueOnlyOfPlayed(played, better, ({ stack }) => stack.pits > before.pits))
      return 'It left a narrow gap that few pieces fit.';
    if (played.stack.bumpiness < Math.max(before.bumpiness + 1, better.stack.bumpiness + 3)) return false;
    return better.stack.bumpiness > before.bumpiness
      ? 'It left a rougher surface than it had to.'
      : 'It made the surface uneven.';
  },
  explainFollowUp: ({ played, better }) =>
    played.finalStack.bumpiness > better.finalStack.bumpiness &&
    'It leads to a rougher surface a few pieces later.',
};

const HEIGHT: CostPart = {
  features: ['maxHeight'],
  explainMove({ before, played, better }) {
    if (played.stack.height < Math.max(DANGER_HEIGHT, better.stack.height + 1)) return false;
    return played.stack.height > before.height && better.stack.height < DANGER_HEIGHT
      ? 'It stacked too near the top.'
      : 'It left the stack nearer the top than it had to.';
  },
  explainFollowUp: ({ played, better }) =>
    played.finalStack.height > better.finalStack.height && 'It leads to a higher stack a few pieces later.',
};

const LOST_ATTACK: CostPart = { features: ['attack', 'spinLines'], explainFollowUp: explainLostAttack };

/**
 * The parts that concern attack. A set-up turns into attack when it is used, so a loss in one of these parts is
 * offset by a gain in another.
 */
const ATTACK_PARTS: readonly CostPart[] = [
  LOST_ATTACK,
  {
    features: ['emptySlot', 'singleSlot', 'doubleSlot', 'tripleSlot', 'spareT', 'wastedT'],
    explainMove({ before, played, better }) {
      if (played.move.placement.spin !== 'none') return false;
      if (
        before.spinLines > 0 &&
        isTrueOnlyOfPlayed(played, better, ({ move }) => move.placement.kind === 'T')
      )
        return 'It spent the T that a T-spin slot was waiting for.';
      if (isTrueOnlyOfPlayed(played, better, ({ stack }) => stack.spinLines < before.spinLines))
        return 'It spoiled a T-spin slot.';
      const missedSlot = isTrueOnlyOfPlayed(
        played,
        better,
        ({ stack }) => stack.spinLines <= before.spinLines,
      );
      return missedSlot && 'It passed up a T-spin set-up.';
    },
    explainFollowUp: ({ played, better }) =>
      played.finalStack.spinLines < better.finalStack.spinLines &&
      'It passed up a T-spin set-up a few pieces later.',
  },
  {
    features: WELL_FEATURES,
    explainFollowUp: ({ played, better }) =>
      played.finalStack.wellRows < better.finalStack.wellRows && 'It leads to fewer rows ready for a tetris.',
  },
  {
    // eslint-disable-next-line no-restricted-syntax -- This `combo` is one of the bot's weights, not the mode.
    features: ['backToBack', 'combo', 'plainClear', 'plainLines'],
    explainMove: ({ state, played, better }) =>
      state.backToBackChain > 0 &&
      isTrueOnlyOfPlayed(played, better, ({ nodes }) => !nodes[0].hasBackToBack) &&
      'It broke back-to-back.',
    explainFollowUp({ played, better }) {
      if (isTrueOnlyOfPlayed(played, better, ({ nodes }) => !nodes[nodes.length - 1].hasBackToBack))
        return 'It leaves you without back-to-back a few pieces later.';
      const countBurntLines = ({ steps }: Variation): number =>
        sum(steps.map(({ rules, clear }) => (isMajorClear(rules, clear) ? 0 : clear.lines)));
      return (
        countBurntLines(played) > countBurntLines(better) && 'It leads to more rows spent on small clears.'
      );
    },
  },
];

/** The parts of a cost for each goal. If two parts each make up half of a cost, the earlier part is named. */
const PARTS_BY_GOAL: Readonly<Record<Goal, readonly CostPart[]>> = {
  attack: [BLOCKED_WELL, ...ATTACK_PARTS, HOLES, HEIGHT, SURFACE],
  lines: [BLOCKED_WELL, HOLES, HEIGHT, SURFACE],
  garbage: [HOLES, HEIGHT, SURFACE],
};

/**
 * Returns a sentence that names the main part of a placement's cost, or undefined if it has no flaw that can be
 * named. `actual` is what the player really did with the pieces of the better variation, because a clear that they
 * made was not given up.
 */
export function findReason(
  state: GameState,
  goal: Goal,
  comparison: MoveComparison,
  actual: readonly LockResult[] = [],
): string | undefined {
  if (!hasVisibleFlaw(state, goal, comparison)) return undefined;
  const [played, better] = [comparison.played, comparison.better].map(measureVariation);
  const before = measureStack(state.rules, new Grid(state.board));
  const context = { state, goal, before, played, better, actual };
  return explainEnding(context) || explainMainPart(context, comparison.cost);
}

/** Explains a top-out or a missed finish, either of which is the whole cost. */
function explainEnding({ played, better }: ReasonContext): string | false {
  if (leadsToTopOut(played))
    return isTrueOnlyOfPlayed(played, better, ({ move }) => move.placement.cells.some(({ row }) => row < 0))
      ? 'It stacked out of the top of the board.'
      : 'It left no room for the next pieces.';
  const { length } = better.steps;
  if (!isFinished(better) || (isFinished(played) && played.steps.length <= length)) return false;
  return length === 1 ? 'It missed the finish.' : `It missed a finish in ${formatCount(length, 'piece')}.`;
}

/**
 * Returns the sentence for the main part of the cost. Parts overlap, because a flaw in the move causes losses in the
 * follow-up. So a part that the player can see in the review is preferred, unless it is less than a third of the
 * cost.
 */
function explainMainPart(context: ReasonContext, cost: number): string | undefined {
  const parts = PARTS_BY_GOAL[context.goal].flatMap((part) => explainPart(part, context) ?? []);
  const ranked = parts.toSorted((a, b) => b.size - a.size);
  const main =
    parts.find(({ isVisible, size }) => isVisible && size >= cost / 2) ??
    ranked.find(({ isVisible, size }) => isVisible && size >= cost / 3) ??
    ranked.at(0);
  return main?.sentence;
}

/**
 * Returns a part's sentence and size, if a sentence applies. The size of a flaw in the move itself is its immediate
 * loss, or the loss after the follow-up if that is larger.
 */
function explainPart(part: CostPart, context: ReasonContext): ExplainedPart | undefined {
  const { goal, played, better } = context;
  const moveSentence = part.explainMove?.(context);
  const sentence = moveSentence || part.explainFollowUp?.(context);
  if (!sentence) return undefined;
  const getLoss = (features: readonly Feature[], pieces?: number): number =>
    evaluateByFeatures(better, goal, features, pieces) - evaluateByFeatures(played, goal, features, pieces);
  // Holes and a rough surface both add transitions. They count with the holes only if the played variation has more
  // holes.
  const hasMoreHoles =
    played.stack.holes > better.stack.holes || played.finalStack.holes > better.finalStack.holes;
  const hasTransitions = part.features.includes(hasMoreHoles ? 'holes' : 'bumpiness');
  const features: readonly Feature[] = hasTransitions ? [...part.features, 'transitions'] : part.features;
  const gross = getLoss(features);
  const net = ATTACK_PARTS.includes(part) ? getLoss(ATTACK_PARTS.flatMap((other) => other.features)) : gross;
  // If the played variation keeps most of the value in another form, such as an unused slot, only the rest is lost.
  const followUpLoss = net < gross / 2 ? net : gross;
  const size = moveSentence ? Math.max(getLoss(features, 1), followUpLoss) : followUpLoss;
  return {
    sentence,
    size: size * getCostPerPoint(goal),
    isVisible: Boolean(moveSentence) || part === LOST_ATTACK,
  };
}

/**
 * Names the largest clear that only the better variation makes, or the lines of attack if most of them come from a
 * combo.
 */
function explainLostAttack({ state: { rules }, played, better, actual }: ReasonContext): string | false {
  const sumAttack = (locks: readonly { attack: number }[]): number => sum(locks.map(({ attack }) => attack));
  const gap = sumAttack(better.nodes) - Math.max(sumAttack(played.nodes), sumAttack(actual));
  if (gap <= 0) return false;
  const unmade = findUnmatchedClears(
    rules,
    better.steps,
    actual.map(({ clear }) => ({ clear })),
  );
  const lost = findUnmatchedClears(rules, better.steps, played.steps).filter((step) => unmade.includes(step));
  if (2 * sum(lost.map(({ clear }) => getBaseAttack(rules, clear))) < gap)
    return `It gave up ${formatCount(gap, 'line')} of attack within the pieces in sight.`;
  const name = getClearLabel(lost[0].clear);
  return lost[0] === better.move ? `It missed a ${name}.` : `It gave up a ${name} that was in sight.`;
}

/** Returns the value of a variation's first `pieces`, or of all of them, counting only some features. */
function evaluateByFeatures(
  variation: Variation,
  goal: Goal,
  features: readonly Feature[],
  pieces?: number,
): number {
  const allWeights = getWeights(variation.steps[0].rules, goal);
  const [weights, zeroWeights] = [pickWeights(allWeights, features), pickWeights(allWeights, [])];
  const countsMiniSlots = valuesMiniSlots(allWeights);
  // The penalty for a high stack has no weight, so it is in every evaluation. It is counted only with the height.
  const evaluate = (node: SearchNode): number =>
    evaluateNode(node, weights, countsMiniSlots) -
    (features.includes('maxHeight') ? 0 : evaluateNode(node, zeroWeights));
  const nodes = variation.nodes.slice(0, pieces);
  // As in `computeCost`, a Sprint counts how messy the stack is along the way.
  if (goal === 'lines') return sum(nodes.map(evaluate)) / nodes.length;
  const totalReward = sum(nodes.map((node) => getReward(node, node.placement, weights)));
  return totalReward + evaluate(nodes[nodes.length - 1]);
}

function pickWeights(allWeights: Weights, features: readonly Feature[]): Weights {
  const weights = { ...allWeights };
  for (const name of Object.keys(weights) as Feature[]) if (!features.includes(name)) weights[name] = 0;
  return weights;
}

function measureVariation(variation: Variation): MeasuredVariation {
  const { steps } = variation;
  return {
    ...variation,
    ...getMoveEffect(steps[0]),
    move: steps[0],
    finalStack: getMoveEffect(steps[steps.length - 1]).stack,
  };
}

function isTrueOnlyOfPlayed(
  played: MeasuredVariation,
  better: MeasuredVariation,
  test: (variation: MeasuredVariation) => boolean,
): boolean {
  return test(played) && !test(better);
}
