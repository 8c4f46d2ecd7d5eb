import { clamp, sum } from '../../../core/numbers';
import { evaluateNode, includesTopOut } from '../bot/search/evaluation';
import { getWeights } from '../bot/search/tunings';
import type { Goal } from '../modes/Mode';
import { isFinished, type Variation } from './Variation';

/** A played move and the coach's move, each with its best follow-up, and the cost of the difference. */
export interface MoveComparison {
  readonly played: Variation;
  readonly better: Variation;
  readonly cost: number;
}

/** The unit in which the cost of a mistake is given. */
export interface CostUnit {
  readonly name: 'lines' | 'pieces';
  /** The smallest cost that counts as a mistake. Anything less is a matter of taste, or of how far the search saw. */
  readonly min: number;
  /** The largest cost, which is that of a top-out: a whole board's worth. */
  readonly max: number;
}

const LINES_UNIT: CostUnit = { name: 'lines', min: 1, max: 20 };
const PIECES_UNIT: CostUnit = { name: 'pieces', min: 1, max: 50 };

export const COST_UNITS: Readonly<Record<Goal, CostUnit>> = {
  attack: LINES_UNIT,
  lines: PIECES_UNIT,
  garbage: PIECES_UNIT,
};

/**
 * The number of pieces that one point of the bot's evaluation is worth when it plays to finish. The benchmark checks
 * this in Dig.
 */
const PIECES_PER_POINT = 0.7;

/** Returns what one point of the bot's evaluation is worth in the goal's unit. */
export function getCostPerPoint(goal: Goal): number {
  return goal === 'attack' ? 1 : PIECES_PER_POINT;
}

/** Returns whether the search found no follow-up that avoids a top-out. */
export function leadsToTopOut({ value }: Variation): boolean {
  return includesTopOut(value);
}

/** Returns how much worse `played` is than `better`, in the goal's unit, to one decimal place. */
export function computeCost(goal: Goal, played: Variation, better: Variation): number {
  if (leadsToTopOut(better)) return 0;
  const loss = goal === 'attack' ? better.value - played.value : getPiecesLost(goal, played, better);
  const { max } = COST_UNITS[goal];
  return leadsToTopOut(played) ? max : Math.round(10 * clamp(loss, 0, max)) / 10;
}

function getPiecesLost(goal: Goal, played: Variation, better: Variation): number {
  if (isFinished(played) || isFinished(better))
    return estimatePiecesToFinish(goal, played) - estimatePiecesToFinish(goal, better);
  if (goal === 'garbage') return PIECES_PER_POINT * (better.value - played.value);
  // In a Sprint a delayed line is not lost, and every repair clears lines too. So the cost is how much messier the
  // stack is along the way.
  return PIECES_PER_POINT * (getMeanEvaluation(goal, better) - getMeanEvaluation(goal, played));
}

/**
 * Returns the pieces needed to finish: those of the variation, plus an estimate for the lines that remain after it.
 */
function estimatePiecesToFinish(goal: Goal, variation: Variation): number {
  const { nodes } = variation;
  const lastNode = nodes[nodes.length - 1];
  const beyond =
    PIECES_PER_POINT * (lastNode.remaining - evaluateNode(lastNode, getWeights(lastNode.rules, goal)));
  return nodes.length + (isFinished(variation) ? 0 : Math.max(1, beyond));
}

function getMeanEvaluation(goal: Goal, { nodes }: Variation): number {
  return sum(nodes.map((node) => evaluateNode(node, getWeights(node.rules, goal)))) / nodes.length;
}
