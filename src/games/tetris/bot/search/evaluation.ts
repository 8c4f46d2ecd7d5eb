import { Grid } from '../../engine/Grid';
import { getShape, getY, type PackedPlacement } from '../../movegen/placement';
import { BoardFeatures } from './BoardFeatures';
import type { SearchNode } from './SearchNode';
import type { Weights } from './weights';

const { WIDTH, HEIGHT } = Grid;
const TETRIS_LINES = 4;
/**
 * A stack above this height is penalised. The penalty is not tuned, because short tuning games seldom show what a
 * risk costs.
 */
const SAFE_HEIGHT = 10;
const DANGER_WEIGHT = -0.06;
/** The value of a top-out, which outweighs every other reward and feature. */
export const TOP_OUT_VALUE = -1000;

const features = new BoardFeatures();

/** Returns the immediate reward for the placement that led to a node. */
export function getReward(node: SearchNode, placement: PackedPlacement, weights: Weights): number {
  const { lines, hasBackToBack, attack, progress } = node;
  const isT = getShape(placement).kind === 'T';
  let reward = getY(placement) + node.risenGarbage >= HEIGHT ? TOP_OUT_VALUE : 0;
  if (isT && attack < 2) reward += weights.wastedT;
  if (lines === 0) return reward;
  if (!hasBackToBack) reward += weights.plainClear + weights.plainLines * lines;
  else if (isT) reward += weights.spinLines * lines;
  return reward + weights.attack * attack + weights.progress * progress;
}

/** Returns an estimate of a node's future value, in the unit of the weights. */
export function evaluateNode(node: SearchNode, weights: Weights): number {
  features.measure(node.board);
  return (
    evaluateDanger(node) +
    evaluateStack(weights) +
    evaluateSetUps(weights) +
    evaluateSpareAndStreaks(node, weights)
  );
}

function evaluateDanger({ risenGarbage, incoming }: SearchNode): number {
  const excess = Math.max(0, features.maxHeight + risenGarbage + incoming - SAFE_HEIGHT);
  return (
    DANGER_WEIGHT * excess * excess + (features.centreHeight + risenGarbage > HEIGHT ? TOP_OUT_VALUE : 0)
  );
}

function evaluateStack(weights: Weights): number {
  return (
    weights.maxHeight * features.maxHeight +
    weights.holes * features.holes +
    weights.holeRows * features.holeRows +
    weights.overhangs * features.overhangs +
    weights.firstCover * features.firstCover +
    weights.secondCover * features.secondCover +
    weights.cover * features.cover +
    weights.bumpiness * features.bumpiness +
    weights.squaredBumpiness * features.squaredBumpiness +
    weights.pits * features.pits +
    weights.transitions * features.transitions
  );
}

function evaluateSetUps(weights: Weights): number {
  const { slots, well, wellRows } = features;
  const distanceFromWall = Math.min(well, WIDTH - 1 - well);
  return (
    weights.wellRows * Math.min(wellRows, TETRIS_LINES) +
    (distanceFromWall === 0 ? weights.wellAtWall : 0) +
    (distanceFromWall === 1 ? weights.wellByWall : 0) +
    weights.emptySlot * slots[0] +
    weights.singleSlot * slots[1] +
    weights.doubleSlot * slots[2] +
    weights.tripleSlot * slots[3]
  );
}

function evaluateSpareAndStreaks({ hasBackToBack, combo, spare }: SearchNode, weights: Weights): number {
  return (
    (hasBackToBack ? weights.backToBack : 0) +
    weights.combo * (combo + 1) +
    (spare === 'T' ? weights.spareT : 0) +
    (spare === 'I' ? weights.spareI : 0)
  );
}
