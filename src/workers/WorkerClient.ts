import { dirname, join } from 'node:path';
import type { Worker } from 'node:worker_threads';
import { getSpareMemory, MEBIBYTE, OUT_OF_MEMORY_MESSAGE } from '../core/memory';
import { getPackageJsonPath } from '../core/packageFile';
import type { ProgressOf, RequestOf, WorkerFunction, WorkerMessage, WorkerTask } from './WorkerTask';

/** V8 reserves 512 MiB for each thread's compiled code by default. A worker here needs only a few. */
const CODE_RANGE_MIB = 32;
/** The address space that a running worker takes: its code, its heap and the allocator's arenas. */
const WORKER_BYTES = 400 * MEBIBYTE;

/** Workers that have been created, but have not taken their memory yet. */
const startingWorkers = new Set<Worker>();

/** Returns how many more workers there is memory for. */
export function countWorkersThatFit(): number {
  return Math.max(0, Math.floor(getSpareMemory() / WORKER_BYTES) - startingWorkers.size);
}

interface PendingRequest<Run extends WorkerFunction> {
  readonly request: RequestOf<Run>;
  readonly onResult: (result: ReturnType<Run>) => void;
}

/**
 * Runs one function on a worker thread, so that slow work never delays a key. Only the latest request is answered.
 * The thread starts at the first request, and keeps the process alive only while a result is awaited.
 */
export class WorkerClient<Run extends WorkerFunction> {
  private worker: Worker | undefined;
  /**
   * The request that the worker is running. Requests are sent one at a time, so that outdated requests never queue
   * up.
   */
  private running: PendingRequest<Run> | undefined;
  private latest: PendingRequest<Run> | undefined;

  /** After a failure has been passed to `onError`, the next request starts a new thread. */
  constructor(
    private readonly task: WorkerTask<Run>,
    private readonly onError: (error: unknown) => void,
    private readonly onProgress?: (progress: ProgressOf<Run>) => void,
  ) {}

  /** Whether a result is awaited. */
  get isBusy(): boolean {
    return this.latest !== undefined;
  }

  /** Sends a request. The result of any earlier request is dropped. */
  request(request: RequestOf<Run>, onResult: (result: ReturnType<Run>) => void): void {
    this.latest = { request, onResult };
    this.sendLatest();
    this.worker?.ref();
  }

  /** Drops the awaited result. The thread finishes its work, and stays ready for another request. */
  cancel(): void {
    this.latest = undefined;
    this.worker?.unref();
  }

  /** Stops the thread. No callback runs after this, unless there is another request. */
  close(): void {
    void this.worker?.terminate();
    this.worker = this.running = this.latest = undefined;
  }

  private sendLatest(): void {
    const { latest } = this;
    if (this.running || !latest) return;
    this.running = latest;
    if (!this.worker && countWorkersThatFit() === 0) {
      // The error is reported asynchronously, as it is for any worker that fails to start.
      setImmediate(() => this.running === latest && this.fail(new Error(OUT_OF_MEMORY_MESSAGE)));
      return;
    }
    (this.worker ??= this.start()).postMessage(latest.request);
  }

  private start(): Worker {
    const threads = require('node:worker_threads') as typeof import('node:worker_threads');
    const worker = new threads.Worker(join(dirname(getPackageJsonPath()), 'dist', 'workers', 'entry.js'), {
      workerData: this.task,
      resourceLimits: { codeRangeSizeMb: CODE_RANGE_MIB },
      // A library caller's own Node flags, such as --input-type, could stop a worker from starting.
      execArgv: [],
    });
    startingWorkers.add(worker);
    for (const event of ['online', 'exit']) worker.once(event, () => startingWorkers.delete(worker));
    worker.on('message', (message: WorkerMessage<Run>) => worker === this.worker && this.onMessage(message));
    worker.on('error', (error) => worker === this.worker && this.fail(error));
    return worker;
  }

  private onMessage(message: WorkerMessage<Run>): void {
    if ('progress' in message) return this.onProgress?.(message.progress);
    const { running, latest } = this;
    this.running = undefined;
    if (!latest || latest !== running) return this.sendLatest();
    this.cancel();
    latest.onResult(message.result);
  }

  private fail(error: unknown): void {
    this.close();
    this.onError(error);
  }
}
