import { EventEmitter } from 'node:events';
import { dirname, join } from 'node:path';
import type { Worker, WorkerOptions } from 'node:worker_threads';
import { MEBIBYTE, OUT_OF_MEMORY, spareMemory } from './memory';

/** What the program uses of a worker thread. */
export type WorkerThread = EventEmitter & Pick<Worker, 'postMessage' | 'terminate' | 'unref'>;

/** V8 reserves 512 MiB for each thread's compiled code unless it is told otherwise. Ours needs a few. */
const CODE_RANGE_MIB = 32;
/** The address space that a worker comes to take: its code, its heap, and the allocator's arenas. */
const WORKER_BYTES = 400 * MEBIBYTE;

/** Workers that have been asked for, but have not taken their memory yet. */
const starting = new Set<Worker>();

/** Found by name, because the launcher runs a bundle in which no module is where its source is. */
export function packageFile(): string {
  return require.resolve('lcr-tui/package.json');
}

/** Returns how many more workers there is memory for. */
export function workersThatFit(): number {
  return Math.max(0, Math.floor(spareMemory() / WORKER_BYTES) - starting.size);
}

/**
 * Starts a built module, named by its path under `src/`, on its own thread.
 * If there is no memory for one, the result emits an `error`, as any worker does that fails to start.
 */
export function startWorker(module: string, options?: WorkerOptions): WorkerThread {
  if (workersThatFit() === 0) return new UnstartedWorker();
  const threads = require('node:worker_threads') as typeof import('node:worker_threads');
  const worker = new threads.Worker(join(dirname(packageFile()), 'dist', `${module}.js`), {
    resourceLimits: { codeRangeSizeMb: CODE_RANGE_MIB },
    ...options,
  });
  starting.add(worker);
  for (const event of ['online', 'exit']) worker.once(event, () => starting.delete(worker));
  return worker;
}

class UnstartedWorker extends EventEmitter implements WorkerThread {
  private readonly failure: NodeJS.Immediate = setImmediate(() =>
    this.emit('error', new Error(OUT_OF_MEMORY)),
  );

  postMessage(): void {}

  unref(): void {}

  terminate(): Promise<number> {
    clearImmediate(this.failure);
    return Promise.resolve(1);
  }
}
