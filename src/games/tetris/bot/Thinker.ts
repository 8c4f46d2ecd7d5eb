import type { Worker } from 'node:worker_threads';
import { startWorker } from '../../../core/workers';
import type { Plan, Sight, Strength } from './types';

export type Answer = (plan: Plan | undefined) => void;

export interface Question {
  readonly sight: Sight;
  readonly strength: Strength;
}

/** Something that finds a plan in its own time. */
export interface Mind {
  /** A newer question makes older answers stale: they are dropped. */
  think(sight: Sight, strength: Strength, answer: Answer): void;
  cancel(): void;
  close(): void;
}

/** The bot on its own thread, which starts at the first question and never keeps the process alive. */
export class Thinker implements Mind {
  private worker: Worker | undefined;
  /** The question that the worker has. It gets one at a time, so that stale ones never queue up. */
  private asked: Question | undefined;
  private wanted: { readonly question: Question; readonly answer: Answer } | undefined;

  constructor(private readonly onError: (error: unknown) => void) {}

  think(sight: Sight, strength: Strength, answer: Answer): void {
    this.wanted = { question: { sight, strength }, answer };
    this.ask();
  }

  cancel(): void {
    this.wanted = undefined;
  }

  close(): void {
    void this.worker?.terminate();
    this.worker = this.asked = this.wanted = undefined;
  }

  private ask(): void {
    if (this.asked || !this.wanted) return;
    this.worker ??= this.start();
    this.asked = this.wanted.question;
    this.worker.postMessage(this.asked);
  }

  private start(): Worker {
    const worker = startWorker('games/tetris/bot/thinkWorker');
    worker.on('message', (plan: Plan | undefined) => {
      if (worker === this.worker) this.hear(plan);
    });
    worker.on('error', (error) => {
      if (worker !== this.worker) return;
      this.close();
      this.onError(error);
    });
    // Last, because listening for messages undoes it.
    worker.unref();
    return worker;
  }

  private hear(plan: Plan | undefined): void {
    const { asked, wanted } = this;
    this.asked = undefined;
    if (!wanted || wanted.question !== asked) return this.ask();
    this.wanted = undefined;
    wanted.answer(plan);
  }
}
