import { type Kind, KINDS } from '../../engine/geometry';
import type { Sight } from '../../movegen/sight';

/** What is known of the pieces to come. */
export interface Prospect {
  readonly queue: readonly Kind[];
  /** What the bag holds after the queue, in no order. It is never empty. */
  readonly bag: readonly Kind[];
}

/** Those after the piece in play. The last piece of a bag is as good as a preview. */
export function piecesAfter({ next, bag = KINDS }: Sight): Prospect {
  return bag.length === 1 ? { queue: [...next, ...bag], bag: KINDS } : { queue: next, bag };
}

/** Those after this turn. With hold empty, the first preview is part of the turn. */
export function prospectOf(sight: Sight): Prospect {
  const { queue, bag } = piecesAfter(sight);
  return { queue: sight.held ? queue : queue.slice(1), bag };
}

/** How many pieces come before the next of this kind, on average. */
export function waitFor(kind: Kind, { queue, bag }: Prospect): number {
  if (queue.includes(kind)) return queue.indexOf(kind);
  return queue.length + (bag.includes(kind) ? (bag.length - 1) / 2 : bag.length + (KINDS.length - 1) / 2);
}
