import { WorkerClient } from '../../../workers/WorkerClient';
import type { WorkerTask } from '../../../workers/WorkerTask';
import type { GameState } from '../movegen/GameState';
import type { BotStrength, MovePlan } from './Bot';
import type { planMove } from './createBot';

const BOT_TASK: WorkerTask<typeof planMove> = { module: 'games/tetris/bot/createBot', name: 'planMove' };

/** Receives a bot's plan, or undefined if the piece has no placement. */
export type PlanCallback = (plan: MovePlan | undefined) => void;

/** A bot that returns its plans through a callback, so that the caller never waits for a search. */
export interface AsyncBot {
  /** Asks for a move. A new request cancels the previous request, whose callback is then never called. */
  requestPlan(state: GameState, strength: BotStrength, onPlan: PlanCallback): void;
  cancel(): void;
  close(): void;
}

/** Returns the built-in bot, running on a worker thread. */
export function createWorkerBot(onError: (error: unknown) => void): AsyncBot {
  const worker = new WorkerClient(BOT_TASK, onError);
  return {
    requestPlan: (state, strength, onPlan) => worker.request({ state, strength }, onPlan),
    cancel: () => worker.cancel(),
    close: () => worker.close(),
  };
}
