import { PIECE_TYPES, type PieceType } from '../../engine/geometry';
import type { GameState } from '../../movegen/GameState';
import { getExpectedWait, getPiecesAfterCurrent, type UpcomingPieces } from '../UpcomingPieces';

/** How long each piece takes to arrive, at one depth of a search. A slot for a spin is worth less the longer it waits. */
export class PieceWaits {
  /** The waits one piece later. They stay the same once the queue has run out. */
  readonly next: PieceWaits;
  private readonly waits: readonly number[];

  constructor(upcoming: UpcomingPieces) {
    const { queue, bag } = upcoming;
    this.waits = PIECE_TYPES.map((kind) => getExpectedWait(kind, upcoming));
    this.next = queue.length > 0 ? new PieceWaits({ queue: queue.slice(1), bag }) : this;
  }

  /** Returns the waits at the root of a search, where the falling piece is the spare piece if hold is empty. */
  static fromGameState(state: GameState): PieceWaits {
    const { queue, bag } = getPiecesAfterCurrent(state);
    return new PieceWaits({ queue: state.held ? [state.pose.kind, ...queue] : queue, bag });
  }

  /** Returns the average number of pieces that must be played before one of a kind can be. */
  get(kind: PieceType, spare: PieceType): number {
    return kind === spare ? 0 : this.waits[PIECE_TYPES.indexOf(kind)];
  }
}
