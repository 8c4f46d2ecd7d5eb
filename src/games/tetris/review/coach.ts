import { HeuristicSearch } from '../bot/search/HeuristicSearch';
import { getRootMoves, type RootMove } from '../bot/search/RootMove';
import { SearchNode } from '../bot/search/SearchNode';
import { getFullEffort } from '../bot/search/tunings';
import type { Goal } from '../modes/Mode';
import type { GameState } from '../movegen/GameState';
import { type Placement, toPackedPlacement } from '../movegen/placement';
import { computeCost, COST_UNITS, leadsToTopOut, type MoveComparison } from './costs';
import { findReason } from './reasons';
import { createVariation, type Variation, type VariationStep } from './Variation';

/** The last preview alone changes a move's value by about this much, in lines of attack. */
const EVALUATION_NOISE = 2.5;

/** Returns the best variation that starts with one of `rootMoves`. */
function findBestVariation(
  state: GameState,
  goal: Goal,
  rootMoves: readonly RootMove[],
  effort: number = getFullEffort(state.rules, goal),
): Variation | undefined {
  const result = new HeuristicSearch(state, { goal, effort }).findBest(rootMoves);
  return result && createVariation(state, goal, result);
}

/**
 * Returns the coach's move and its follow-up, for hints and reviews alike. It is the bot's move, with one exception:
 * the bot may choose the smaller of two attacks because of the last preview, but the coach recommends the larger
 * unless that is clearly worse.
 */
function findCoachMove(state: GameState, goal: Goal, effort?: number): Variation | undefined {
  const rootMoves = getRootMoves(state);
  const best = findBestVariation(state, goal, rootMoves, effort);
  if (!best || goal !== 'attack') return best;
  const root = SearchNode.fromGameState(state, goal);
  const getMoveAttack = ({ placement, spare }: RootMove): number =>
    new SearchNode().setToChild(state.rules, root, placement, spare).earnedAttack;
  const attack = getMoveAttack(best.rootMove);
  const largerAttacks = attack > 0 ? rootMoves.filter((move) => getMoveAttack(move) > attack) : [];
  const bestLargerAttack = findBestVariation(state, goal, largerAttacks, effort);
  return bestLargerAttack && bestLargerAttack.value > best.value - EVALUATION_NOISE ? bestLargerAttack : best;
}

/** Returns the coach's move for a hint. It runs on a worker thread. */
export function findHint({ state, goal }: { state: GameState; goal: Goal }): VariationStep | undefined {
  return findCoachMove(state, goal)?.steps[0];
}

/** The cost of a move, as plain data. */
export interface MoveCost {
  readonly cost: number;
  readonly topsOut: boolean;
  /** The sentence that explains the cost, if the move has a visible flaw. */
  readonly reason?: string;
}

function findRootMove(state: GameState, placement: Placement): RootMove | undefined {
  const packed = toPackedPlacement(placement);
  return getRootMoves(state).find((move) => move.placement === packed);
}

/** Returns whether the move generator reaches a placement, without which the coach cannot weigh it. */
export function canJudge(state: GameState, placement: Placement): boolean {
  return findRootMove(state, placement) !== undefined;
}

/**
 * Compares the played move with the coach's move. Returns undefined if the move generator cannot reach the played
 * move, as when it is too high above the board.
 */
export function compareMove(
  state: GameState,
  goal: Goal,
  placement: Placement,
  effort?: number,
): MoveComparison | undefined {
  const chosen = findRootMove(state, placement);
  const better = chosen && findCoachMove(state, goal, effort);
  if (!better) return undefined;
  // The played move gets a whole search to itself, so that it has the benefit of any doubt.
  const played =
    better.rootMove.placement === chosen.placement
      ? better
      : findBestVariation(state, goal, [chosen], effort);
  return played && { played, better, cost: computeCost(goal, played, better) };
}

/** Returns what a move costs compared with the coach's move. A move that cannot be compared counts as a top-out. */
export function getMoveCost({
  state,
  goal,
  played,
}: {
  state: GameState;
  goal: Goal;
  played: Placement;
}): MoveCost {
  const comparison = compareMove(state, goal, played);
  if (!comparison)
    return { cost: COST_UNITS[goal].max, topsOut: true, reason: 'It stacked out of the top of the board.' };
  return {
    cost: comparison.cost,
    topsOut: leadsToTopOut(comparison.played),
    reason: findReason(state, goal, comparison),
  };
}
