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
import {
  ATTACK_PARTS,
  explainUnusedSurge,
  LOST_ATTACK,
  MISSED_MINI_SPIN,
  UNUSED_SURGE,
} from './attackCostParts';
import {
  type CostPart,
  type Feature,
  isTrueOnlyOfPlayed,
  type MeasuredVariation,
  type MistakeReason,
  type ReasonContext,
} from './CostPart';
import { getCostPerPoint, leadsToTopOut, type MoveComparison } from './costs';
import { hasVisibleFlaw } from './flaws';
import { BLOCKED_WELL, HEIGHT, HOLES, SURFACE } from './stackCostParts';
import { getMoveEffect, measureStack } from './stackMeasures';
import { isFinished, type Variation } from './Variation';

interface ExplainedPart extends MistakeReason {
  /** The size of the part, in the unit of the cost. */
  readonly size: number;
  /** Whether the review's boards show the part: a flaw in the move itself, or a clear in the better variation. */
  readonly isVisible: boolean;
}

/** The parts of a cost for each goal. If two parts each make up half of a cost, the earlier part is named. */
const PARTS_BY_GOAL: Readonly<Record<Goal, readonly CostPart[]>> = {
  attack: [BLOCKED_WELL, UNUSED_SURGE, ...ATTACK_PARTS, MISSED_MINI_SPIN, HOLES, HEIGHT, SURFACE],
  lines: [BLOCKED_WELL, HOLES, HEIGHT, SURFACE],
  garbage: [HOLES, HEIGHT, SURFACE],
};

/**
 * Returns the kind and the sentence of the main part of a placement's cost, or undefined if it has no flaw that can be
 * named. `actual` is what the player really did with the pieces of the better variation, because a clear that they
 * made was not given up.
 */
export function explainMistake(
  state: GameState,
  goal: Goal,
  comparison: MoveComparison,
  actual: readonly LockResult[] = [],
): MistakeReason | undefined {
  if (!hasVisibleFlaw(state, goal, comparison)) return undefined;
  const [played, better] = [comparison.played, comparison.better].map(measureVariation);
  const before = measureStack(state.rules, new Grid(state.board));
  const context = { state, goal, before, played, better, actual };
  return explainEnding(context) || explainMainPart(context, comparison.cost);
}

/** Returns the sentence of `explainMistake` alone. */
export function findReason(...args: Parameters<typeof explainMistake>): string | undefined {
  return explainMistake(...args)?.reason;
}

/** Explains a top-out or a missed finish, either of which is the whole cost. */
function explainEnding(context: ReasonContext): MistakeReason | false {
  const { played, better } = context;
  if (leadsToTopOut(played)) {
    const reason = explainUnusedSurge(context);
    return reason
      ? { kind: UNUSED_SURGE.kind, reason }
      : { kind: HEIGHT.kind, reason: explainTopOut(context) };
  }
  const { length } = better.steps;
  if (!isFinished(better) || (isFinished(played) && played.steps.length <= length)) return false;
  const finish = length === 1 ? 'the finish' : `a finish in ${formatCount(length, 'piece')}`;
  return { kind: 'Missed finish', reason: `It missed ${finish}.` };
}

function explainTopOut({ state, played, better }: ReasonContext): string {
  const isLockedOut = ({ move }: MeasuredVariation): boolean =>
    !state.rules.allowsLockAboveField && move.placement.cells.some(({ row }) => row < 0);
  return isTrueOnlyOfPlayed(played, better, isLockedOut)
    ? 'It stacked out of the top of the board.'
    : 'It left no room for the next pieces.';
}

/**
 * Returns the sentence for the main part of the cost. Parts overlap, because a flaw in the move causes losses in the
 * follow-up. So a part that the player can see in the review is preferred, unless it is less than a third of the
 * cost.
 */
function explainMainPart(context: ReasonContext, cost: number): MistakeReason | undefined {
  const parts = PARTS_BY_GOAL[context.goal].flatMap((part) => explainPart(part, context) ?? []);
  const ranked = parts.toSorted((a, b) => b.size - a.size);
  const main =
    parts.find(({ isVisible, size }) => isVisible && size >= cost / 2) ??
    ranked.find(({ isVisible, size }) => isVisible && size >= cost / 3) ??
    ranked.at(0);
  return main && { kind: main.kind, reason: main.reason };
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
    kind: part.kind,
    reason: sentence,
    size: size * getCostPerPoint(goal),
    isVisible: Boolean(moveSentence) || part === LOST_ATTACK,
  };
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
