import type { RuleSet } from '../engine/rules/RuleSet';
import { ClearSearch } from './ClearSearch';
import type { QueueSet } from './QueuePattern';
import type { Space } from './space';

export const MAX_QUEUES = 5_000_000;
/** A search that has visited more spaces than this is replaced by a new search, which bounds its memory. */
const MAX_CACHED_SPACES = 2_000_000;
/** The search gives up on a queue after this many new spaces. */
const MAX_SPACES_PER_QUEUE = 2_000_000;

/** The number of queues that have a perfect clear, out of a total. */
export interface ClearCount {
  readonly solved: number;
  /** The number of queues on which the search gave up. */
  readonly unknown: number;
  readonly total: number;
}

/** Counts the queues that can fill a space. `onProgress` receives a fraction from 0 to 1. */
export function countClears(
  space: Space,
  queues: QueueSet,
  rules: RuleSet,
  onProgress?: (done: number) => void,
): ClearCount {
  const total = Number(queues.size);
  const counts = { found: 0, none: 0, unknown: 0 };
  let search = new ClearSearch(space, rules);
  let done = 0;
  queues.forEach((queue) => {
    if (search.size > MAX_CACHED_SPACES) search = new ClearSearch(space, rules);
    const { size } = search;
    counts[search.solve(queue, size + MAX_SPACES_PER_QUEUE)]++;
    done++;
    // Reporting progress takes longer than solving an easy queue, so easy queues are reported in batches.
    if (done % 256 === 0 || search.size !== size) onProgress?.(done / total);
  });
  return { solved: counts.found, unknown: counts.unknown, total };
}
