import { parentPort, workerData } from 'node:worker_threads';
import { type Job, playBatch } from './batches';

const job = workerData as Job;

parentPort?.on('message', (batch: number) => parentPort?.postMessage(playBatch(job, batch)));
