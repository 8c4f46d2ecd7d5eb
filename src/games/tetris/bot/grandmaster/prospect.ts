import { PIECE_TYPES, type PieceType } from '../../engine/geometry';
import type { GameState } from '../../movegen/GameState';

/** What is known of the pieces to come. */
export interface Prospect {
  readonly queue: readonly PieceType[];
  /** What the bag holds after the queue, in no order. It is never empty. */
  readonly bag: readonly PieceType[];
}

/** Those after the piece in play. The last piece of a bag is as good as a preview. */
export function piecesAfter({ next, bag = PIECE_TYPES }: GameState): Prospect {
  return bag.length === 1 ? { queue: [...next, ...bag], bag: PIECE_TYPES } : { queue: next, bag };
}

/** Those after this turn. With hold empty, the first preview is part of the turn. */
export function prospectOf(sight: GameState): Prospect {
  const { queue, bag } = piecesAfter(sight);
  return { queue: sight.held ? queue : queue.slice(1), bag };
}

/** How many pieces come before the next of this kind, on average. */
export function waitFor(kind: PieceType, { queue, bag }: Prospect): number {
  if (queue.includes(kind)) return queue.indexOf(kind);
  return (
    queue.length + (bag.includes(kind) ? (bag.length - 1) / 2 : bag.length + (PIECE_TYPES.length - 1) / 2)
  );
}
