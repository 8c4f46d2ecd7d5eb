import { parentPort } from 'node:worker_threads';
import { think } from './think';
import type { Question } from './Thinker';

parentPort?.on('message', ({ sight, strength }: Question) => parentPort?.postMessage(think(sight, strength)));
