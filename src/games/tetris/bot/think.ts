import type { GameState } from '../movegen/GameState';
import { openingsOf, planFor } from './search/openings';
import { Search } from './search/Search';
import type { Weights } from './search/weights';
import type { Plan, Strength } from './types';

/** The bot's move. The same question always gets the same answer. Only tuning passes its own `weights`. */
export function think(sight: GameState, strength: Strength, weights?: Weights): Plan | undefined {
  const verdict = new Search(sight, strength, weights).choose(openingsOf(sight));
  return verdict && planFor(sight, verdict.opening, verdict.positions);
}
