import type { PieceType } from '../engine/geometry';
import type { Placement } from '../movegen/placement';

/** A position to start from, as read from a fumen or a picture. */
export interface StartPosition {
  /** The stack, top row first, without full rows. */
  readonly board: readonly string[];
  /** How many full rows the source had. */
  readonly fullRows?: number;
  /** The rows to clear, if the source names them, as solution-finder's field files do. */
  readonly lines?: number;
  readonly held: PieceType | null;
  readonly queue: readonly PieceType[];
  /** Where the source shows its first piece. */
  readonly shownPlacement?: Placement;
  /** The comment on a fumen's page, unless that is a quiz. */
  readonly comment?: string;
  /** The same page with its piece on the stack, which is how solution-finder reads it. */
  readonly withPiecePlaced?: StartPosition;
  /** A sentence for each thing in the source that the board alone does not show. */
  readonly notes: readonly string[];
}

/** Returns the position with a note before its other notes. */
export function withNote(start: StartPosition, note: string): StartPosition {
  const withPiecePlaced = start.withPiecePlaced && withNote(start.withPiecePlaced, note);
  return { ...start, withPiecePlaced, notes: [note, ...start.notes] };
}

/** Returns the position for a game without hold. If a piece was held, a note says that it is left out. */
export function withoutHold(start: StartPosition): StartPosition {
  return start.held
    ? withNote({ ...start, held: null }, `There is no hold here, so its held ${start.held} is left out.`)
    : start;
}
