import type { GameState } from '../movegen/GameState';
import type { Bot, BotStrength, MovePlan } from './Bot';
import type { Grandmaster } from './grandmaster/Grandmaster';
import { planWithHeuristics } from './search/HeuristicSearch';
import { getTuning } from './search/tunings';

/**
 * Creates the built-in bot, which plays at any strength. Each board needs its own bot, because the Grandmaster keeps
 * state from one turn to the next.
 */
export function createBot(): Bot {
  let grandmaster: Grandmaster | undefined;
  return (state, strength) => {
    if (!strength.isLearned || getTuning(state.rules).grandmasterEffort)
      return planWithHeuristics(state, strength);
    const module = require('./grandmaster/Grandmaster') as typeof import('./grandmaster/Grandmaster');
    if (grandmaster?.rules.id !== state.rules.id) grandmaster = new module.Grandmaster(state.rules);
    return grandmaster.planMove(state, strength.effort);
  };
}

const workerBot = createBot();

/** Plans a move on a worker thread. Each board has its own thread, and therefore its own bot. */
export function planMove({
  state,
  strength,
}: {
  state: GameState;
  strength: BotStrength;
}): MovePlan | undefined {
  return workerBot(state, strength);
}
