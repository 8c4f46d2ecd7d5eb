import { Grid } from '../../engine/Grid';
import { getShape, getY, type PackedPlacement } from '../../movegen/placement';
import type { Position } from './Position';
import { Survey } from './Survey';
import type { Weights } from './weights';

const { WIDTH, HEIGHT } = Grid;
const TETRIS = 4;
/** Safety is not left to tuning, whose short games seldom show what a risk costs. */
const SAFE_HEIGHT = 10;
const DANGER = -0.06;
export const TOP_OUT = -1000;

const survey = new Survey();

/** What the placement that led to a position earned. */
export function rewardFor(position: Position, placement: PackedPlacement, weights: Weights): number {
  const { lines, chained, attack, progress } = position;
  const isT = getShape(placement).kind === 'T';
  let reward = getY(placement) + position.risen >= HEIGHT ? TOP_OUT : 0;
  if (isT && attack < 2) reward += weights.wastedT;
  if (lines === 0) return reward;
  if (!chained) reward += weights.plainClear + weights.plainLines * lines;
  else if (isT) reward += weights.spinLines * lines;
  return reward + weights.attack * attack + weights.progress * progress;
}

/** What a position promises. */
export function outlookOf(position: Position, weights: Weights): number {
  survey.take(position.board);
  return dangerOf(position) + stackValue(weights) + setUpValue(weights) + handValue(position, weights);
}

function dangerOf({ risen, incoming }: Position): number {
  const excess = Math.max(0, survey.peak + risen + incoming - SAFE_HEIGHT);
  return DANGER * excess * excess + (survey.middlePeak + risen > HEIGHT ? TOP_OUT : 0);
}

function stackValue(weights: Weights): number {
  return (
    weights.peak * survey.peak +
    weights.holes * survey.holes +
    weights.holeRows * survey.holeRows +
    weights.overhangs * survey.overhangs +
    weights.firstCover * survey.firstCover +
    weights.secondCover * survey.secondCover +
    weights.cover * survey.cover +
    weights.bumps * survey.bumps +
    weights.cliffs * survey.cliffs +
    weights.pits * survey.pits +
    weights.transitions * survey.transitions
  );
}

function setUpValue(weights: Weights): number {
  const { slots, well, wellRows } = survey;
  const fromWall = Math.min(well, WIDTH - 1 - well);
  return (
    weights.wellRows * Math.min(wellRows, TETRIS) +
    (fromWall === 0 ? weights.wellAtWall : 0) +
    (fromWall === 1 ? weights.wellByWall : 0) +
    weights.emptySlot * slots[0] +
    weights.singleSlot * slots[1] +
    weights.doubleSlot * slots[2] +
    weights.tripleSlot * slots[3]
  );
}

function handValue({ chained, combo, spare }: Position, weights: Weights): number {
  return (
    (chained ? weights.chained : 0) +
    weights.combo * (combo + 1) +
    (spare === 'T' ? weights.spareT : 0) +
    (spare === 'I' ? weights.spareI : 0)
  );
}
