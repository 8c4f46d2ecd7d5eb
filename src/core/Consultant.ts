import { startWorker, type WorkerThread } from './workers';

/**
 * A module that answers each question with one message, on its own thread.
 * That starts at the first question, and never keeps the process alive.
 */
export class Consultant<Question, Answer> {
  private worker: WorkerThread | undefined;
  /** What the worker has. It gets one question at a time, so that stale ones never queue up. */
  private asked: object | undefined;
  private wanted: { readonly question: Question; readonly hear: (answer: Answer) => void } | undefined;

  /** `module` is its path under `src/`. */
  constructor(
    private readonly module: string,
    private readonly onError: (error: unknown) => void,
  ) {}

  get isThinking(): boolean {
    return this.wanted !== undefined;
  }

  /** A newer question makes older answers stale: they are dropped. */
  ask(question: Question, hear: (answer: Answer) => void): void {
    this.wanted = { question, hear };
    this.post();
  }

  cancel(): void {
    this.wanted = undefined;
  }

  /** Stops the thread. Another question would start a new one. */
  close(): void {
    void this.worker?.terminate();
    this.worker = this.asked = this.wanted = undefined;
  }

  private post(): void {
    if (this.asked || !this.wanted) return;
    this.worker ??= this.start();
    this.asked = this.wanted;
    this.worker.postMessage(this.wanted.question);
  }

  private start(): WorkerThread {
    const worker = startWorker(this.module);
    worker.on('message', (answer: Answer) => {
      if (worker === this.worker) this.receive(answer);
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

  private receive(answer: Answer): void {
    const { asked, wanted } = this;
    this.asked = undefined;
    if (!wanted || wanted !== asked) return this.post();
    this.wanted = undefined;
    wanted.hear(answer);
  }
}
