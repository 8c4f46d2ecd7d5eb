import { Grid } from '../../engine/Grid';
import { cacheByRuleSet } from '../../engine/rules/RuleSet';
import { getCentreHeight } from '../../movegen/Bitboard';
import { getMoveTables } from '../../movegen/MoveTables';
import { getShape, getSpin, getY, type PackedPlacement } from '../../movegen/placement';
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
const TOP_OUT_VALUE = -1000;

const features = new BoardFeatures();

/** Returns whether a value includes a top-out. The other terms, even together, are far less than half of one. */
export function includesTopOut(value: number): boolean {
  return value < TOP_OUT_VALUE / 2;
}

/** Returns whether some weights value the slots for mini spins. Finding those takes time, so other weights skip it. */
export function valuesMiniSlots(weights: Weights): boolean {
  return weights.miniSlot !== 0;
}

/** Returns the immediate reward for the placement that led to a node. */
export function getReward(node: SearchNode, placement: PackedPlacement, weights: Weights): number {
  const { lines, hasBackToBack, attack, earnedAttack, progress } = node;
  const isT = getShape(placement).kind === 'T';
  let reward = hasToppedOut(node, placement) ? TOP_OUT_VALUE : 0;
  if (isT && attack < 2) reward += weights.wastedT;
  if (lines === 0) return reward;
  if (!hasBackToBack) reward += weights.plainClear + weights.plainLines * lines;
  else if (isT) reward += weights.spinLines * lines;
  if (getSpin(placement) === 'mini') reward += weights.miniClear;
  const storedRows = earnedAttack - attack;
  reward += weights.storedAttack * storedRows;
  // A surge that fills a whole board gains nothing by growing.
  if (storedRows <= -HEIGHT) reward += weights.fullSurge;
  reward += weights.clearedLines * lines;
  return reward + weights.attack * attack + weights.progress * progress;
}

/** Returns whether a placement ends the game. Where a piece may lock above the field, only a blocked spawn does. */
function hasToppedOut(node: SearchNode, placement: PackedPlacement): boolean {
  return node.rules.allowsLockAboveField
    ? isSpawnBlocked(node)
    : getY(placement) + node.risenGarbage >= HEIGHT;
}

/** Returns whether the stack reaches the place where pieces appear, and no clutch clear lifts the next piece over it. */
function isSpawnBlocked({ rules, board, risenGarbage, combo }: SearchNode): boolean {
  const height = getCentreHeight(board) + risenGarbage;
  return height > HEIGHT && height > getSpawnHeight(rules) && !(rules.hasClutch && combo >= 0);
}

const getSpawnHeight = cacheByRuleSet((rules) => Math.min(...getMoveTables(rules).spawns.map(getY)));

/** Returns an estimate of a node's future value, in the unit of the weights. */
export function evaluateNode(
  node: SearchNode,
  weights: Weights,
  countsMiniSlots: boolean = valuesMiniSlots(weights),
): number {
  features.measure(node.board, countsMiniSlots ? node : undefined);
  return (
    evaluateDanger(node) +
    evaluateStack(weights) +
    evaluateSetUps(weights) +
    evaluateSpareAndStreaks(node, weights) +
    (countsMiniSlots ? evaluateMiniSlots(node, weights) : 0)
  );
}

function evaluateDanger(node: SearchNode): number {
  const { risenGarbage, incoming } = node;
  const excess = Math.max(0, features.maxHeight + risenGarbage + incoming - SAFE_HEIGHT);
  return DANGER_WEIGHT * excess * excess + (isSpawnBlocked(node) ? TOP_OUT_VALUE : 0);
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

function evaluateMiniSlots(node: SearchNode, weights: Weights): number {
  const { slots } = features;
  return (
    weights.miniSlot * features.miniSlots +
    weights.miniSlotWait * features.miniSlotWait +
    (slots[2] + slots[3] > 0 ? weights.tSlotWait * node.getWait('T') : 0)
  );
}

function evaluateSpareAndStreaks(node: SearchNode, weights: Weights): number {
  const { hasBackToBack, combo, spare } = node;
  return (
    (hasBackToBack ? weights.backToBack : 0) +
    weights.combo * (combo + 1) +
    (spare === 'T' ? weights.spareT : 0) +
    (spare === 'I' ? weights.spareI : 0)
  );
}
