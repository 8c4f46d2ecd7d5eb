import type { Game } from '../engine/Game';
import { type Color, type Location, PIECE_TYPES, type PieceType } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import { cacheByRuleSet } from '../engine/rules/RuleSet';
import { spawnPiece } from '../engine/shapes';
import type { Placement } from '../movegen/placement';

/** The colour and spawn cells of each piece type. */
export type PieceAppearances = Readonly<
  Record<PieceType, { readonly color: Color; readonly cells: readonly Location[] }>
>;

/** The falling piece, as plain data for drawing. */
export interface PiecePicture {
  readonly kind: PieceType;
  readonly cells: readonly Location[];
  /** The number of rows between the piece and its shadow. Undefined if no shadow is drawn. */
  readonly dropDistance?: number;
}

/** A board as plain data for drawing. It may come from a game, a replay or a preview. */
export interface BoardPicture {
  /** The stack, top row first, in the format of `Grid.snapshot`. */
  readonly rows: readonly string[];
  readonly appearances: PieceAppearances;
  readonly piece?: PiecePicture;
  /** The placement to outline: a hint, or a move under review. */
  readonly outline?: Placement;
  /** Planned placements. Their cells show their pieces' letters. */
  readonly plan?: readonly Placement[];
  /** Whether the stack is drawn without colours, so that the piece stands out. */
  readonly isFaded?: boolean;
  /** A row that must be visible, even if the floor then scrolls out of view. */
  readonly highestRow?: number;
  /** The position of the editor's cursor. */
  readonly cursor?: Location;
  readonly flashRows?: readonly number[];
  /** The cells that block a turn. One that is outside the grid is marked on the frame. */
  readonly blockers?: readonly Location[];
  /** The number of garbage rows that are waiting to rise. */
  readonly incoming?: number;
  /** How many of the incoming rows are still travelling. */
  readonly travelling?: number;
  /** The countdown digit to draw: 3, 2 or 1. */
  readonly countdown?: number;
}

export const getPieceAppearances = cacheByRuleSet((rules): PieceAppearances => {
  const getAppearance = (kind: PieceType): [PieceType, PieceAppearances[PieceType]] => {
    const piece = spawnPiece(rules, kind, new Grid());
    return [kind, { color: piece.getColor(), cells: piece.getLocations() }];
  };
  return Object.fromEntries(PIECE_TYPES.map(getAppearance)) as PieceAppearances;
});

export function getPiecePicture({ piece }: Game, hasShadow: boolean): PiecePicture | undefined {
  return (
    piece && {
      kind: piece.kind,
      cells: piece.getLocations(),
      dropDistance: hasShadow ? piece.dropDistance() : undefined,
    }
  );
}

export function getBoardPicture(game: Game, hasShadow: boolean = false): BoardPicture {
  return {
    rows: game.grid.snapshot(),
    appearances: getPieceAppearances(game.rules),
    piece: getPiecePicture(game, hasShadow),
    incoming: game.incoming,
    travelling: game.travelling,
  };
}

/** Returns the topmost row that the stack or the falling piece occupies. */
export function getHighestRow({ rows, piece }: BoardPicture): number {
  return Math.min(Grid.HEIGHT - rows.length, ...(piece?.cells ?? []).map(({ row }) => row));
}

/** Returns the character of a cell in the stack: `.` if empty, `#` for garbage, or a piece's letter. */
export function getMarkAt({ rows }: BoardPicture, { row, col }: Location): string {
  return rows[row - Grid.HEIGHT + rows.length]?.[col] ?? '.';
}
/** A placement that a trainer marks on the board. */

export interface TargetPlacement extends Placement {
  /** Whether it is too early to place this piece. */
  readonly isEarly?: boolean;
}
