import type { Game } from '../engine/Game';
import type { Location, PieceType } from '../engine/geometry';
import type { Pose } from '../engine/Piece';
import type { RuleSet, Spin } from '../engine/rules/RuleSet';
import type { Streaks } from '../engine/rules/scoring';
import { modeOf } from '../modes';
import type { Goal } from '../modes/Mode';

/** There is nothing to see while no piece is in the air. */
export function getGameState(game: Game): GameState | undefined {
  const { rules, streaks, piece, held, canHold, next, bag, incoming } = game;
  if (!piece) return undefined;
  const board = game.grid.snapshot();
  return {
    rules,
    board,
    pose: piece.pose,
    held,
    canHold,
    next,
    bag,
    ...streaks,
    incoming,
    left: modeOf(game.setup).bot?.left?.(game) ?? null,
  };
}

export function getGoal({ setup }: Game): Goal {
  return modeOf(setup).bot?.goal ?? 'attack';
}
/** What a player sees, as plain data. */

export interface GameState extends Streaks {
  readonly rules: RuleSet;
  /** The stack, top row first, as `Grid` draws it. */
  readonly board: readonly string[];
  readonly pose: Pose;
  readonly held: PieceType | null;
  readonly canHold: boolean;
  readonly next: readonly PieceType[];
  /** What the bag holds after the previews, as anyone can count. Without it, any piece may come. */
  readonly bag?: readonly PieceType[];
  readonly incoming: number;
  /** The lines, or in Dig the rows of garbage, that finish the game. */
  readonly left: number | null;
}
/** Where and how a piece locks. */

export interface Placement {
  readonly kind: PieceType;
  readonly cells: readonly Location[];
  readonly spin: Spin;
}
