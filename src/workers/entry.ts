// The program that every worker thread runs. It loads its task's function, and calls it once for each request.

import { join } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import type { WorkerMessage, WorkerTask } from './WorkerTask';

type Run = (request: unknown, onProgress: (progress: unknown) => void) => unknown;

const { module: path, name } = workerData as WorkerTask<Run>;
const run = (require(join(__dirname, '..', path)) as Record<string, Run>)[name];
const send = (message: WorkerMessage<Run>): void => parentPort?.postMessage(message);

parentPort?.on('message', (request: unknown) =>
  send({ result: run(request, (progress) => send({ progress })) }),
);
