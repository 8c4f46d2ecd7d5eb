import { HeuristicSearch } from '../bot/search/HeuristicSearch';
import { getRootMoves, type RootMove } from '../bot/search/RootMove';
import { SearchNode } from '../bot/search/SearchNode';
import type { Goal } from '../modes/Mode';
import { FULL_EFFORT } from '../modes/opponents';
import type { GameState } from '../movegen/GameState';
import { type Course, courseOf, type Still } from './course';

/** The last preview alone moves a value by about this much, in lines of attack. */
const DOUBT = 2.5;

/** The best course that starts with one of `openings`. */
export function bestCourse(
  sight: GameState,
  goal: Goal,
  openings: readonly RootMove[],
  effort: number = FULL_EFFORT,
): Course | undefined {
  const verdict = new HeuristicSearch(sight, { goal, effort }).findBest(openings);
  return verdict && courseOf(sight, goal, verdict);
}

/**
 * The coach's move, in a hint and in a review alike. It is the bot's, but for one thing: the bot may take the smaller
 * of two attacks for the sake of the last preview, and the coach teaches the larger unless that is plainly worse.
 */
export function advise(sight: GameState, goal: Goal, effort: number = FULL_EFFORT): Course | undefined {
  const openings = getRootMoves(sight);
  const best = bestCourse(sight, goal, openings, effort);
  if (!best || goal !== 'attack') return best;
  const present = SearchNode.fromGameState(sight, goal);
  const attackOf = ({ placement, spare }: RootMove): number =>
    new SearchNode().setToChild(sight.rules, present, placement, spare).attack;
  const attack = attackOf(best.rootMove);
  const larger = attack > 0 ? openings.filter((opening) => attackOf(opening) > attack) : [];
  const bolder = bestCourse(sight, goal, larger, effort);
  return bolder && bolder.value > best.value - DOUBT ? bolder : best;
}

/** Returns the coach's move for a hint. It runs on a worker thread. */
export function findHint({ sight, goal }: { sight: GameState; goal: Goal }): Still | undefined {
  return advise(sight, goal)?.steps[0];
}
