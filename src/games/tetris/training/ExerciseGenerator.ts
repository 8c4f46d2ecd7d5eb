import { getNextSeed } from '../../../core/Random';
import { WorkerClient } from '../../../workers/WorkerClient';
import type { WorkerTask } from '../../../workers/WorkerTask';
import type { Exercise, ExerciseRequest, Trainer } from './Trainer';
import type { generateExercise } from './trainingWorker';

const GENERATE_TASK: WorkerTask<typeof generateExercise> = {
  module: 'games/tetris/training/trainingWorker',
  name: 'generateExercise',
};

/** The parts of an `ExerciseRequest` that the generator's owner supplies. */
export type RequestParameters = Omit<ExerciseRequest, 'seed' | 'previous'>;

/** Generates a sequence of exercises from one seed. For a slow trainer, a worker stays one exercise ahead. */
export class ExerciseGenerator {
  private readonly worker: WorkerClient<typeof generateExercise>;
  private previous: Exercise | undefined;
  private prepared: Exercise | undefined;
  private onReady: ((exercise: Exercise) => void) | undefined;

  constructor(
    private readonly trainerName: string,
    private readonly trainer: Trainer,
    private seed: number,
    private readonly getParameters: () => RequestParameters,
    onError: (error: unknown) => void,
  ) {
    this.worker = new WorkerClient(GENERATE_TASK, (error) => {
      this.onReady = undefined;
      // Move on to the next seed, because the same request would fail again.
      this.seed = getNextSeed(this.seed);
      onError(error);
    });
  }

  get isPending(): boolean {
    return this.onReady !== undefined;
  }

  /** Calls `onReady` with the next exercise: immediately if possible, and otherwise when the worker has finished. */
  requestNext(onReady: (exercise: Exercise) => void): void {
    this.onReady = onReady;
    if (!this.trainer.generatesInWorker) this.onGenerated(this.trainer.generate(this.createRequest()));
    else if (this.prepared) this.onGenerated(this.prepared);
    else if (!this.worker.isBusy) this.generateInWorker();
  }

  /** Discards any exercise that is prepared or being generated, and stops the worker. */
  reset(): void {
    this.worker.close();
    this.prepared = this.onReady = undefined;
  }

  private createRequest(): ExerciseRequest {
    return { ...this.getParameters(), seed: this.seed, previous: this.previous };
  }

  private generateInWorker(): void {
    this.worker.request({ trainer: this.trainerName, request: this.createRequest() }, (exercise) =>
      this.onGenerated(exercise),
    );
  }

  private onGenerated(exercise: Exercise): void {
    const { onReady } = this;
    this.prepared = onReady ? undefined : exercise;
    if (!onReady) return;
    this.onReady = undefined;
    this.previous = exercise;
    this.seed = getNextSeed(this.seed);
    if (this.trainer.generatesInWorker) this.generateInWorker();
    onReady(exercise);
  }
}
