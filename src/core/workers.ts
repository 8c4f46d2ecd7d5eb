import { dirname, join } from 'node:path';
import type { Worker, WorkerOptions } from 'node:worker_threads';

/** Found by name, because the launcher runs a bundle in which no module is where its source is. */
export function packageFile(): string {
  return require.resolve('lcr-tui/package.json');
}

/** Starts a built module, named by its path under `src/`, on its own thread. */
export function startWorker(module: string, options?: WorkerOptions): Worker {
  const threads = require('node:worker_threads') as typeof import('node:worker_threads');
  return new threads.Worker(join(dirname(packageFile()), 'dist', `${module}.js`), options);
}
