import { getNextSeed } from '../../../core/Random';
import { WorkerClient } from '../../../workers/WorkerClient';
import type { WorkerTask } from '../../../workers/WorkerTask';
import type { Exercise, Order, Trainer } from './Trainer';
import type { dealExercise } from './trainingWorker';

const DEAL_TASK: WorkerTask<typeof dealExercise> = {
  module: 'games/tetris/training/trainingWorker',
  name: 'dealExercise',
};

export type Brief = Omit<Order, 'seed' | 'previous'>;

/** One exercise after another from one seed: at once, or from a worker that keeps one ahead. */
export class Dealer {
  private readonly worker: WorkerClient<typeof dealExercise>;
  private previous: Exercise | undefined;
  private ready: Exercise | undefined;
  private taker: ((exercise: Exercise) => void) | undefined;

  constructor(
    private readonly name: string,
    private readonly trainer: Trainer,
    private seed: number,
    private readonly brief: () => Brief,
    onError: (error: unknown) => void,
  ) {
    this.worker = new WorkerClient(DEAL_TASK, (error) => {
      this.taker = undefined;
      // The same order would only fail again.
      this.seed = getNextSeed(this.seed);
      onError(error);
    });
  }

  get isAwaited(): boolean {
    return this.taker !== undefined;
  }

  deal(taker: (exercise: Exercise) => void): void {
    this.taker = taker;
    if (!this.trainer.dealsSlowly) this.offer(this.trainer.deal(this.order()));
    else if (this.ready) this.offer(this.ready);
    else if (!this.worker.isBusy) this.prepare();
  }

  /** Drops whatever was being made, and stops the worker. */
  reset(): void {
    this.worker.close();
    this.ready = this.taker = undefined;
  }

  private order(): Order {
    return { ...this.brief(), seed: this.seed, previous: this.previous };
  }

  private prepare(): void {
    this.worker.request({ trainer: this.name, order: this.order() }, (exercise) => this.offer(exercise));
  }

  private offer(exercise: Exercise): void {
    const { taker } = this;
    this.ready = taker ? undefined : exercise;
    if (!taker) return;
    this.taker = undefined;
    this.previous = exercise;
    this.seed = getNextSeed(this.seed);
    if (this.trainer.dealsSlowly) this.prepare();
    taker(exercise);
  }
}
