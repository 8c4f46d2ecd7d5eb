import type { RuleSet } from '../engine/rules/RuleSet';
import { ClearSearch } from './ClearSearch';
import type { Queues } from './Pattern';
import type { Space } from './space';

export const MOST_QUEUES = 5_000_000;
/** A search that has met more boards than this is replaced by a fresh one, which keeps memory in bounds. */
const MOST_REMEMBERED = 2_000_000;
/** The most that one queue may add. */
const MOST_FOR_A_QUEUE = 2_000_000;

export interface Count {
  readonly solved: number;
  /** The queues on which the search gave up. */
  readonly unknown: number;
  readonly total: number;
}

/** How many of a pattern's queues can fill a space. `onProgress` gets a share from 0 to 1. */
export function countClears(
  space: Space,
  pattern: Queues,
  rules: RuleSet,
  onProgress?: (done: number) => void,
): Count {
  const total = Number(pattern.size);
  const counts = { found: 0, none: 0, unknown: 0 };
  let search = new ClearSearch(space, rules);
  let done = 0;
  pattern.forEach((queue) => {
    if (search.size > MOST_REMEMBERED) search = new ClearSearch(space, rules);
    const { size } = search;
    counts[search.solve(queue, size + MOST_FOR_A_QUEUE)]++;
    done++;
    // An easy queue takes less time than a report of it.
    if (done % 256 === 0 || search.size !== size) onProgress?.(done / total);
  });
  return { solved: counts.found, unknown: counts.unknown, total };
}
