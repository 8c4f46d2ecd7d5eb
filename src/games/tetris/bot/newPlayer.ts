import type { GameState } from '../movegen/GameState';
import type { Grandmaster } from './grandmaster/Grandmaster';
import { think } from './think';
import type { Plan, Player, Strength } from './types';

/** Plays one board at any strength. Each board needs its own, because the Grandmaster remembers its last turn. */
export function newPlayer(): Player {
  let grandmaster: Grandmaster | undefined;
  return (sight, strength) => {
    if (!strength.isLearned) return think(sight, strength);
    const module = require('./grandmaster/Grandmaster') as typeof import('./grandmaster/Grandmaster');
    if (grandmaster?.rules.id !== sight.rules.id) grandmaster = new module.Grandmaster(sight.rules);
    return grandmaster.think(sight, strength.effort);
  };
}

const threadPlayer = newPlayer();

/** Plans a move on a worker thread. Each board has a thread of its own, and so a player of its own. */
export function planMove({ sight, strength }: { sight: GameState; strength: Strength }): Plan | undefined {
  return threadPlayer(sight, strength);
}
