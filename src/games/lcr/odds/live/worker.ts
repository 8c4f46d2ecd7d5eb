import { systemClock } from '../../../../core/systemClock';
import { OddsQueue } from './OddsQueue';
import type { Answer, Request } from './messages';

/** Every report redraws the screen, so refinements are gathered for this long. */
const REPORT_MS = 200;

const queue = new OddsQueue();
const unreported = new Map<number, Answer>();
let reportedAt = -Infinity;
let isWorking = false;

type Reporter = (answers: readonly Answer[]) => void;

/** Replaces the work of this worker thread, and returns at once. Answers are reported as they are found or improved. */
export function refineOdds(request: Request, onAnswers: Reporter): void {
  queue.replace(request);
  if (!isWorking) setImmediate(work, onAnswers);
  isWorking = true;
}

/** One step for each turn of the event loop, so that a new request is seen between any two. */
function work(onAnswers: Reporter): void {
  const { answer, isUrgent } = queue.step();
  if (answer) unreported.set(answer.id, answer);
  isWorking = !queue.isEmpty;
  if (isUrgent || !isWorking || systemClock.now() - reportedAt >= REPORT_MS) report(onAnswers);
  if (isWorking) setImmediate(work, onAnswers);
}

function report(onAnswers: Reporter): void {
  if (unreported.size === 0) return;
  onAnswers([...unreported.values()]);
  unreported.clear();
  reportedAt = systemClock.now();
}
