import { parentPort } from 'node:worker_threads';
import { systemClock } from '../../../../core/systemClock';
import { OddsQueue } from './OddsQueue';
import type { Answer, Request } from './messages';

/** Every report redraws the screen, so refinements are gathered for this long. */
const REPORT_MS = 200;

const queue = new OddsQueue();
const unreported = new Map<number, Answer>();
let reportedAt = -Infinity;
let isWorking = false;

parentPort?.on('message', (request: Request) => {
  queue.replace(request);
  if (!isWorking) setImmediate(work);
  isWorking = true;
});

/** One step for each turn of the event loop, so that a new request is seen between any two. */
function work(): void {
  const { answer, isUrgent } = queue.step();
  if (answer) unreported.set(answer.id, answer);
  isWorking = !queue.isEmpty;
  if (isUrgent || !isWorking || systemClock.now() - reportedAt >= REPORT_MS) report();
  if (isWorking) setImmediate(work);
}

function report(): void {
  if (unreported.size === 0) return;
  parentPort?.postMessage([...unreported.values()]);
  unreported.clear();
  reportedAt = systemClock.now();
}
