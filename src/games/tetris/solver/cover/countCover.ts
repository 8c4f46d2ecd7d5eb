import { hasHold } from '../../engine/rules/RuleSet';
import { toBitboard } from '../../movegen/Bitboard';
import type { QueueSet } from '../QueuePattern';
import { countMembers, uniteBitSets } from '../solutions/bitSet';
import type { LockChecker } from '../solutions/LockChecker';
import { QueueIndex } from '../solutions/QueueIndex';
import { TiledStack } from '../solutions/TiledStack';
import type { SetUp } from './SetUp';

/** Queues are indexed this many at a time, which bounds the memory. */
const BATCH_SIZE = 32_768;

/** Counts the queues that can build at least one of the set-ups. `onProgress` receives a fraction from 0 to 1. */
export function countCover(
  setUps: readonly SetUp[],
  queues: QueueSet,
  checker: LockChecker,
  onProgress?: (done: number) => void,
): number {
  const stacks = setUps.map(({ board, tiles }) => new TiledStack(toBitboard(board), tiles, checker));
  const total = Number(queues.size);
  let [built, done] = [0, 0];
  let batch: string[] = [];
  queues.forEach((queue) => {
    batch.push(queue.join(''));
    if (++done < total && batch.length < BATCH_SIZE) return;
    const index = new QueueIndex(batch, hasHold(checker.rules));
    const covers = stacks.flatMap((stack) => index.findBuildingQueues(stack) ?? []);
    built += countMembers(uniteBitSets(covers, batch.length));
    batch = [];
    onProgress?.(done / total);
  });
  return built;
}
