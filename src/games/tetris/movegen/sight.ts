import type { Goal, Sight } from '../bot/types';
import type { Game } from '../engine/Game';
import { modeOf } from '../modes';

/** There is nothing to see while no piece is in the air. */
export function sightOf(game: Game): Sight | undefined {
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

export function goalOf({ setup }: Game): Goal {
  return modeOf(setup).bot?.goal ?? 'attack';
}
