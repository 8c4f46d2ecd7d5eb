// Decides whether a costly placement is reported. `reasons.ts` decides what is said about it.

import { BoardFeatures } from '../bot/search/BoardFeatures';
import { SearchNode } from '../bot/search/SearchNode';
import type { Goal } from '../modes/Mode';
import { type Bitboard, countBits, getMaskHeight } from '../movegen/Bitboard';
import type { GameState } from '../movegen/GameState';
import { getShape, getSpin } from '../movegen/placement';
import { isDoomed, UNITS, type Weighing } from './costs';
import { type Course, isFinished, isPrize, unmatchedPrizes } from './course';
import { NEAR_THE_TOP } from './stacks';

interface Scene {
  readonly position: SearchNode;
  readonly survey: BoardFeatures;
}

/** The scene after a course's first piece. */
type Outcome = Scene & Course;

interface Comparison {
  readonly before: Scene;
  readonly played: Outcome;
  readonly better: Outcome;
}

/** Returns whether the played move is worse than the better move in one way that a player can see. */
type Fault = (comparison: Comparison) => boolean;

/** So many times the least cost is a mistake even if its flaw shows only later. */
const PLAIN_WITHOUT_A_FAULT = 5;

/** In lines of attack. Below this, an overhang or a clear put off may well be a plan that lies beyond the previews. */
const MAYBE_A_PLAN = 3;

const stackedTooHigh: Fault = ({ played, better }) =>
  played.survey.maxHeight >= NEAR_THE_TOP && played.survey.maxHeight > better.survey.maxHeight;

const missedFinish: Fault = ({ better }) => isFinished(better);

const missedAttack: Fault = ({ played, better }) =>
  better.position.attack > played.position.attack && isPrize(better.steps[0].rules, better.steps[0].feat);

const missedLater: Fault = ({ played, better }) =>
  unmatchedPrizes(better.steps[0].rules, better.steps, played.steps).length > 0;

const blockedWell: Fault = ({ before: { survey }, played, better }) => {
  const blocks = ({ position, steps }: Outcome): boolean =>
    position.lines === 0 && steps[0].landing.cells.some(({ col }) => col === survey.well);
  return survey.wellRows >= 2 && blocks(played) && !blocks(better);
};

const coveredHole: Fault = ({ before, played, better }) =>
  holesIn(played.position.board) > holesIn(before.position.board) &&
  played.survey.holes > better.survey.holes;

const walledIn: Fault = ({ before, played, better }) =>
  sealedIn(played) > Math.max(sealedIn(before), sealedIn(better));

const lostSlot: Fault = ({ played, better }) =>
  hasSlot(better) && !hasSlot(played) && getSpin(played.rootMove.placement) === 'none';

const wastedT: Fault = ({ before, played: { rootMove }, better }) =>
  hasSlot(before) &&
  getShape(rootMove.placement).kind === 'T' &&
  getSpin(rootMove.placement) === 'none' &&
  better.rootMove.spare === 'T';

const brokeChain: Fault = ({ before, played, better }) =>
  before.position.hasBackToBack && !played.position.hasBackToBack && better.position.hasBackToBack;

const missedLine: Fault = ({ played, better }) => better.position.lines > 0 && played.position.lines === 0;

const STACK_FAULTS: readonly Fault[] = [
  coveredHole,
  walledIn,
  stackedTooHigh,
  worsened('cover', 1),
  worsened('pits', 2),
  worsened('bumpiness', 3),
];

const FAULTS: Readonly<Record<Goal, readonly Fault[]>> = {
  attack: [missedAttack, blockedWell, wastedT, lostSlot, brokeChain, missedLater, ...STACK_FAULTS],
  lines: [missedFinish, blockedWell, ...STACK_FAULTS],
  garbage: [missedFinish, missedLine, ...STACK_FAULTS],
};

/** Returns whether the played move has a visible fault, or costs so much that it needs none. */
export function isFaulty(sight: GameState, goal: Goal, { played, better, cost }: Weighing): boolean {
  const outcomeOf = (course: Course): Outcome => ({ ...course, ...sceneOf(course.path[0]) });
  const before = sceneOf(SearchNode.fromGameState(sight, goal));
  const comparison = { before, played: outcomeOf(played), better: outcomeOf(better) };
  const isPastUndoing = missedAttack(comparison) || walledIn(comparison);
  if (goal === 'attack' && cost < MAYBE_A_PLAN && !isPastUndoing) return false;
  const isPlain = isDoomed(played) || cost >= PLAIN_WITHOUT_A_FAULT * UNITS[goal].least;
  return isPlain || FAULTS[goal].some((fault) => fault(comparison));
}

function sceneOf(position: SearchNode): Scene {
  return { position, survey: new BoardFeatures().measure(position.board) };
}

/** Unlike a survey, this counts the cells under the roof of a T-spin slot too. */
function holesIn(board: Bitboard): number {
  return board.reduce((holes, column) => holes + getMaskHeight(column) - countBits(column), 0);
}

function sealedIn({ survey }: Scene): number {
  return survey.holes - survey.overhangs;
}

function hasSlot({ survey: { slots } }: Scene): boolean {
  return slots[2] + slots[3] > 0;
}

function worsened(flaw: 'cover' | 'pits' | 'bumpiness', by: number): Fault {
  return ({ before, played, better }) =>
    played.survey[flaw] > before.survey[flaw] && played.survey[flaw] >= better.survey[flaw] + by;
}
