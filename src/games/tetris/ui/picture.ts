import type { Game } from '../engine/Game';
import { type Color, type Location, PIECE_TYPES, type PieceType } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import { cacheByRuleSet } from '../engine/rules/RuleSet';
import { spawnPiece } from '../engine/shapes';
import type { Placement } from '../movegen/placement';

/** How each piece looks as it appears. */
export type Looks = Readonly<
  Record<PieceType, { readonly color: Color; readonly cells: readonly Location[] }>
>;

export interface PiecePicture {
  readonly kind: PieceType;
  readonly cells: readonly Location[];
  /** How many rows below it its shadow lies, if it has one. */
  readonly drop?: number;
}

/** A board as plain data, wherever it comes from: a game, a replay or a preview. */
export interface BoardPicture {
  /** The stack, top row first, as `Grid` draws it. */
  readonly rows: readonly string[];
  readonly looks: Looks;
  readonly piece?: PiecePicture;
  /** A hint, or a placement under review. */
  readonly outline?: Placement;
  /** Where pieces are to go later. Their cells show their letters. */
  readonly plan?: readonly Placement[];
  /** The stack has no colours, so that the piece stands out. */
  readonly isFaded?: boolean;
  /** A row that must be in view, even if the floor is then not. */
  readonly highestRow?: number;
  /** The cell that an editor is at. */
  readonly cursor?: Location;
  readonly flashRows?: readonly number[];
  /** Rows of garbage that wait to rise. */
  readonly incoming?: number;
  /** Three, two, one. */
  readonly count?: number;
}

export const looksOf = cacheByRuleSet((rules): Looks => {
  const lookOf = (kind: PieceType): [PieceType, Looks[PieceType]] => {
    const piece = spawnPiece(rules, kind, new Grid());
    return [kind, { color: piece.getColor(), cells: piece.getLocations() }];
  };
  return Object.fromEntries(PIECE_TYPES.map(lookOf)) as Looks;
});

export function pieceOf({ piece }: Game, hasShadow: boolean): PiecePicture | undefined {
  return (
    piece && {
      kind: piece.kind,
      cells: piece.getLocations(),
      drop: hasShadow ? piece.dropDistance() : undefined,
    }
  );
}

export function pictureOf(game: Game, hasShadow: boolean = false): BoardPicture {
  return {
    rows: game.grid.snapshot(),
    looks: looksOf(game.rules),
    piece: pieceOf(game, hasShadow),
    incoming: game.incoming,
  };
}

export function highestRowOf({ rows, piece }: BoardPicture): number {
  return Math.min(Grid.HEIGHT - rows.length, ...(piece?.cells ?? []).map(({ row }) => row));
}

/** A cell of the stack: `.`, `#` or a piece's letter. */
export function markAt({ rows }: BoardPicture, { row, col }: Location): string {
  return rows[row - Grid.HEIGHT + rows.length]?.[col] ?? '.';
}
/** A place on the board that a trainer points out. */

export interface Mark extends Placement {
  /** Its piece must not go there yet. */
  readonly isEarly?: boolean;
}
