import { PIECE_TYPES, type PieceType } from '../engine/geometry';
import type { GameState } from '../movegen/GameState';

/** What a player knows about the pieces to come. */
export interface UpcomingPieces {
  readonly queue: readonly PieceType[];
  /** The pieces left in the bag after the queue, in no particular order. It is never empty. */
  readonly bag: readonly PieceType[];
}

/** Returns the pieces that follow the falling piece. The last piece of a bag is certain, so it joins the queue. */
export function getPiecesAfterCurrent({ next, bag = PIECE_TYPES }: GameState): UpcomingPieces {
  return bag.length === 1 ? { queue: [...next, ...bag], bag: PIECE_TYPES } : { queue: next, bag };
}

/** Returns the pieces that follow this turn. If hold is empty, the first preview is part of this turn. */
export function getPiecesAfterTurn(state: GameState): UpcomingPieces {
  const { queue, bag } = getPiecesAfterCurrent(state);
  return { queue: state.held ? queue : queue.slice(1), bag };
}

/** Returns the average number of pieces that come before the next piece of a kind. */
export function getExpectedWait(kind: PieceType, { queue, bag }: UpcomingPieces): number {
  if (queue.includes(kind)) return queue.indexOf(kind);
  return (
    queue.length + (bag.includes(kind) ? (bag.length - 1) / 2 : bag.length + (PIECE_TYPES.length - 1) / 2)
  );
}

/** Returns the bag after a piece is drawn from it. A bag that becomes empty is refilled. */
export function removeFromBag(bag: readonly PieceType[], kind: PieceType): readonly PieceType[] {
  const remaining = bag.filter((other) => other !== kind);
  return remaining.length > 0 ? remaining : PIECE_TYPES;
}
