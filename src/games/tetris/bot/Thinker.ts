import { WorkerClient } from '../../../workers/WorkerClient';
import type { WorkerTask } from '../../../workers/WorkerTask';
import type { GameState } from '../movegen/GameState';
import type { planMove } from './newPlayer';
import type { Plan, Strength } from './types';

const BOT_TASK: WorkerTask<typeof planMove> = { module: 'games/tetris/bot/newPlayer', name: 'planMove' };

export type Answer = (plan: Plan | undefined) => void;

/** Something that finds a plan in its own time. */
export interface Mind {
  /** A newer question makes older answers stale: they are dropped. */
  think(sight: GameState, strength: Strength, answer: Answer): void;
  cancel(): void;
  close(): void;
}

/** Returns our own bot, running on a worker thread. */
export function createWorkerBot(onError: (error: unknown) => void): Mind {
  const worker = new WorkerClient(BOT_TASK, onError);
  return {
    think: (sight, strength, answer) => worker.request({ sight, strength }, answer),
    cancel: () => worker.cancel(),
    close: () => worker.close(),
  };
}
