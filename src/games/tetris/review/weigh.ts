import { getRootMoves } from '../bot/search/RootMove';
import type { Goal } from '../modes/Mode';
import type { GameState } from '../movegen/GameState';
import { type Placement, toPackedPlacement } from '../movegen/placement';
import { advise, bestCourse } from './advice';
import { costOf, isDoomed, UNITS, type Weighing } from './costs';
import { reasonFor } from './reasons';

/** What a placement costs, as plain data. */
export interface Price {
  readonly cost: number;
  readonly topsOut: boolean;
  /** Its fault, if a player can see one. */
  readonly reason?: string;
}

/** A placement is beyond weighing if it lies higher than the search follows a piece. */
export function weigh(
  sight: GameState,
  goal: Goal,
  landing: Placement,
  effort?: number,
): Weighing | undefined {
  const placement = toPackedPlacement(landing);
  const chosen = getRootMoves(sight).find((opening) => opening.placement === placement);
  const better = chosen && advise(sight, goal, effort);
  if (!better) return undefined;
  // The player's move gets a whole search to itself, which gives it the benefit of any doubt.
  const played = better.rootMove.placement === placement ? better : bestCourse(sight, goal, [chosen], effort);
  return played && { played, better, cost: costOf(goal, played, better) };
}

export function priceOf({ sight, goal, played }: { sight: GameState; goal: Goal; played: Placement }): Price {
  const weighing = weigh(sight, goal, played);
  if (!weighing)
    return { cost: UNITS[goal].most, topsOut: true, reason: 'It stacked out of the top of the board.' };
  return {
    cost: weighing.cost,
    topsOut: isDoomed(weighing.played),
    reason: reasonFor(sight, goal, weighing),
  };
}
