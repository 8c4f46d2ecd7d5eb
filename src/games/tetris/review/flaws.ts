// Decides whether a costly placement is reported. `reasons.ts` decides how it is explained.

import { BoardFeatures } from '../bot/search/BoardFeatures';
import { valuesMiniSlots } from '../bot/search/evaluation';
import { SearchNode } from '../bot/search/SearchNode';
import { getWeights } from '../bot/search/tunings';
import type { Goal } from '../modes/Mode';
import { type Bitboard, countBits, getMaskHeight } from '../movegen/Bitboard';
import type { GameState } from '../movegen/GameState';
import { getShape, getSpin } from '../movegen/placement';
import { COST_UNITS, leadsToTopOut, type MoveComparison } from './costs';
import { DANGER_HEIGHT, MIN_WELL_ROWS } from './stackMeasures';
import { findUnmatchedClears, isFinished, isMajorClear, type Variation } from './Variation';

interface MeasuredNode {
  readonly node: SearchNode;
  readonly features: BoardFeatures;
}

/** A variation, with the node after its first move. */
type VariationWithFeatures = MeasuredNode & Variation;

interface FlawContext {
  readonly before: MeasuredNode;
  readonly played: VariationWithFeatures;
  readonly better: VariationWithFeatures;
}

/** Returns whether the played move is worse than the better move in one way that a player can see. */
type FlawCheck = (context: FlawContext) => boolean;

/** A move that costs this many times the minimum cost is a mistake even if it has no visible flaw. */
const OBVIOUS_COST_FACTOR = 5;

/**
 * Below this cost in lines of attack, only irreversible flaws count. An overhang or a delayed clear may be part of a
 * plan that goes beyond the previews.
 */
const MIN_REPAIRABLE_COST = 3;

const stackedTooHigh: FlawCheck = ({ played, better }) =>
  played.features.maxHeight >= DANGER_HEIGHT && played.features.maxHeight > better.features.maxHeight;

const missedFinish: FlawCheck = ({ better }) => isFinished(better);

const missedAttack: FlawCheck = ({ played, better }) =>
  better.node.earnedAttack > played.node.earnedAttack &&
  isMajorClear(better.steps[0].rules, better.steps[0].clear);

const missedLaterClear: FlawCheck = ({ played, better }) =>
  findUnmatchedClears(better.steps[0].rules, better.steps, played.steps).length > 0;

const blockedWell: FlawCheck = ({ before: { features }, played, better }) => {
  const blocksWell = ({ node, steps }: VariationWithFeatures): boolean =>
    node.lines === 0 && steps[0].placement.cells.some(({ col }) => col === features.well);
  return features.wellRows >= MIN_WELL_ROWS && blocksWell(played) && !blocksWell(better);
};

const coveredHole: FlawCheck = ({ before, played, better }) =>
  countHoles(played.node.board) > countHoles(before.node.board) &&
  played.features.holes > better.features.holes;

const sealedHole: FlawCheck = ({ before, played, better }) =>
  countSealedHoles(played) > Math.max(countSealedHoles(before), countSealedHoles(better));

const lostSlot: FlawCheck = ({ played, better }) =>
  hasSlot(better) && !hasSlot(played) && getSpin(played.rootMove.placement) === 'none';

const lostMiniSlot: FlawCheck = ({ played, better }) =>
  better.features.miniSlots > 0 &&
  played.features.miniSlots === 0 &&
  getSpin(played.rootMove.placement) === 'none';

const wastedT: FlawCheck = ({ before, played: { rootMove }, better }) =>
  hasSlot(before) &&
  getShape(rootMove.placement).kind === 'T' &&
  getSpin(rootMove.placement) === 'none' &&
  better.rootMove.spare === 'T';

const brokeBackToBack: FlawCheck = ({ before, played, better }) =>
  before.node.hasBackToBack && !played.node.hasBackToBack && better.node.hasBackToBack;

const missedLine: FlawCheck = ({ played, better }) => better.node.lines > 0 && played.node.lines === 0;

const STACK_CHECKS: readonly FlawCheck[] = [
  coveredHole,
  sealedHole,
  stackedTooHigh,
  createFeatureCheck('cover', 1),
  createFeatureCheck('pits', 2),
  createFeatureCheck('bumpiness', 3),
];

const CHECKS_BY_GOAL: Readonly<Record<Goal, readonly FlawCheck[]>> = {
  attack: [
    missedAttack,
    blockedWell,
    wastedT,
    lostSlot,
    lostMiniSlot,
    brokeBackToBack,
    missedLaterClear,
    ...STACK_CHECKS,
  ],
  lines: [missedFinish, blockedWell, ...STACK_CHECKS],
  garbage: [missedFinish, missedLine, ...STACK_CHECKS],
};

/** Returns whether the played move has a visible flaw, or costs so much that it needs none. */
export function hasVisibleFlaw(
  state: GameState,
  goal: Goal,
  { played, better, cost }: MoveComparison,
): boolean {
  const measureVariation = (variation: Variation): VariationWithFeatures => ({
    ...variation,
    ...measureNode(variation.nodes[0], goal),
  });
  const before = measureNode(SearchNode.fromGameState(state, goal), goal);
  const context = { before, played: measureVariation(played), better: measureVariation(better) };
  const isIrreversible = missedAttack(context) || sealedHole(context);
  if (goal === 'attack' && cost < MIN_REPAIRABLE_COST && !isIrreversible) return false;
  const isObvious = leadsToTopOut(played) || cost >= OBVIOUS_COST_FACTOR * COST_UNITS[goal].min;
  return isObvious || CHECKS_BY_GOAL[goal].some((check) => check(context));
}

function measureNode(node: SearchNode, goal: Goal): MeasuredNode {
  const countsMiniSlots = valuesMiniSlots(getWeights(node.rules, goal));
  return { node, features: new BoardFeatures().measure(node.board, countsMiniSlots ? node : undefined) };
}

/** Counts every hole. Unlike `BoardFeatures`, it includes the cells under the roof of a T-spin slot. */
function countHoles(board: Bitboard): number {
  return board.reduce((holes, column) => holes + getMaskHeight(column) - countBits(column), 0);
}

function countSealedHoles({ features }: MeasuredNode): number {
  return features.holes - features.overhangs;
}

function hasSlot({ features: { slots } }: MeasuredNode): boolean {
  return slots[2] + slots[3] > 0;
}

function createFeatureCheck(feature: 'cover' | 'pits' | 'bumpiness', margin: number): FlawCheck {
  return ({ before, played, better }) =>
    played.features[feature] > before.features[feature] &&
    played.features[feature] >= better.features[feature] + margin;
}
