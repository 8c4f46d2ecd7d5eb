import type { Game } from '../engine/Game';
import type { PieceType } from '../engine/geometry';
import type { Pose } from '../engine/Piece';
import type { CancelContext } from '../engine/rules/attack';
import type { RuleSet } from '../engine/rules/RuleSet';
import type { Streaks } from '../engine/rules/scoring';
import { getMode } from '../modes';
import type { Goal } from '../modes/Mode';

/** Everything that a player can see, as plain data. Bots choose their moves from it. */
export interface GameState extends Streaks {
  readonly rules: RuleSet;
  /** The stack, top row first, in the format of a `Grid` snapshot. */
  readonly board: readonly string[];
  /** The position of the falling piece. */
  readonly pose: Pose;
  readonly held: PieceType | null;
  readonly canHold: boolean;
  readonly next: readonly PieceType[];
  /** The pieces left in the bag after the previews, which any player can count. If absent, any piece may come next. */
  readonly bag?: readonly PieceType[];
  /** The rows of garbage that are waiting to rise. */
  readonly incoming: number;
  /** The multiplier of every attack, which rises in a long round. If absent, it is 1. */
  readonly attackMultiplier?: number;
  /** The pieces placed and the rows sent so far. It is present only in the opener phase, when attack may cancel double. */
  readonly opener?: Pick<CancelContext, 'pieces' | 'sentRows'>;
  /**
   * The lines, or in Dig the rows of garbage, still to clear to finish the game. It is null if there is no such goal.
   */
  readonly remaining: number | null;
}

/** Returns what the player of a game can see, or undefined while no piece is falling. */
export function getGameState(game: Game): GameState | undefined {
  const { rules, streaks, piece, held, canHold, next, bag, incoming, attackMultiplier, tally } = game;
  if (!piece) return undefined;
  const board = game.grid.snapshot();
  const isOpenerPhase = tally.pieces < (rules.garbage.openerPieces ?? 0);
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
    attackMultiplier,
    ...(isOpenerPhase && { opener: { pieces: tally.pieces, sentRows: tally.sent } }),
    remaining: getMode(game.setup).bot?.left?.(game) ?? null,
  };
}

/** Returns what a bot should play for in the game's mode. */
export function getGoal({ setup }: Game): Goal {
  return getMode(setup).bot?.goal ?? 'attack';
}
