import type { PieceType } from '../engine/geometry';
import type { RuleSet } from '../engine/rules/RuleSet';
import { ClearSearch } from './ClearSearch';
import type { QueueSet } from './QueuePattern';
import type { Space } from './space';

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

export interface ClearCountOptions {
  /** If given, a clear counts only if the piece left over is one of these. */
  readonly saves?: readonly PieceType[];
  /** Receives each queue that is proved to have no clear. */
  readonly onFailing?: (queue: string) => void;
  /** Receives a fraction from 0 to 1. */
  readonly onProgress?: (done: number) => void;
}

/** Counts the queues that can fill a space. */
export function countClears(
  space: Space,
  queues: QueueSet,
  rules: RuleSet,
  { saves, onFailing, onProgress }: ClearCountOptions = {},
): ClearCount {
  const total = Number(queues.size);
  const counts = { found: 0, none: 0, unknown: 0 };
  let search = new ClearSearch(space, rules, saves);
  let done = 0;
  queues.forEach((queue) => {
    if (search.size > MAX_CACHED_SPACES) search = new ClearSearch(space, rules, saves);
    const { size } = search;
    const status = search.solve(queue, size + MAX_SPACES_PER_QUEUE);
    counts[status]++;
    if (status === 'none') onFailing?.(queue.join(''));
    done++;
    // Reporting progress takes longer than solving an easy queue, so easy queues are reported in batches.
    if (done % 256 === 0 || search.size !== size) onProgress?.(done / total);
  });
  return { solved: counts.found, unknown: counts.unknown, total };
}
