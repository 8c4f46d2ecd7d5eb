import { dirname, join } from 'node:path';
import type { Worker, WorkerOptions } from 'node:worker_threads';

/** Starts a built module, named by its path under `src/`, on its own thread. */
export function startWorker(module: string, options?: WorkerOptions): Worker {
  const threads = require('node:worker_threads') as typeof import('node:worker_threads');
  const root = dirname(require.resolve('lcr-tui/package.json'));
  return new threads.Worker(join(root, 'dist', `${module}.js`), options);
}
