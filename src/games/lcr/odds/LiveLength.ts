import { WorkerClient } from '../../../workers/WorkerClient';
import type { WorkerTask } from '../../../workers/WorkerTask';
import type { RollCount, sampleRolls } from './simulation/sampleRolls';
import type { Position } from './types';

const LENGTH_TASK: WorkerTask<typeof sampleRolls> = {
  module: 'games/lcr/odds/simulation/sampleRolls',
  name: 'sampleRolls',
};

/** The length of a game, from a worker thread. It is asked one thing at a time, so tables that fly by cost nothing. */
export class LiveLength {
  private readonly known = new WeakMap<Position, RollCount>();
  private readonly worker: WorkerClient<typeof sampleRolls>;

  constructor(
    private readonly onChange: () => void,
    onError: (error: unknown) => void,
  ) {
    this.worker = new WorkerClient(LENGTH_TASK, onError);
  }

  follow(position: Position): void {
    if (this.known.has(position)) return this.worker.cancel();
    this.worker.request(position, (rolls) => {
      this.known.set(position, rolls);
      this.onChange();
    });
  }

  /** The answer for that very object, once there is one. */
  rollsOf(position: Position): RollCount | undefined {
    return this.known.get(position);
  }

  close(): void {
    this.worker.close();
  }
}
