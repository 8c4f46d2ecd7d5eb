import { startWorker, type WorkerThread } from '../../../../core/workers';
import type { Goal } from '../../bot/types';
import type { RecordedPlacement } from './placements';
import type { Mistake } from './review';

export interface ReviewListener {
  /** `done` runs from 0 to 1. */
  onProgress(done: number): void;
  onDone(mistakes: Mistake[]): void;
  onError(error: unknown): void;
}

export interface ReviewRequest {
  readonly pieces: readonly RecordedPlacement[];
  readonly goal: Goal;
}

export type ReviewReport = { readonly done: number } | { readonly mistakes: Mistake[] };

/** Reviews one game on its own thread. */
export class Reviewer {
  private readonly worker: WorkerThread;
  private listener: ReviewListener | undefined;

  constructor(pieces: readonly RecordedPlacement[], goal: Goal, listener: ReviewListener) {
    const workerData: ReviewRequest = { pieces, goal };
    this.listener = listener;
    this.worker = startWorker('games/tetris/coach/review/reviewWorker', { workerData });
    this.worker.on('error', (error) => this.listener?.onError(error));
    this.worker.on('message', (report: ReviewReport) => {
      if ('done' in report) this.listener?.onProgress(report.done);
      else this.listener?.onDone(report.mistakes);
    });
  }

  /** The listener hears nothing after this. */
  close(): void {
    this.listener = undefined;
    void this.worker.terminate();
  }
}
