import type { Command } from '../engine/commands';
import type { Game } from '../engine/Game';
import { getGameState } from '../movegen/GameState';
import { newPlayer } from './newPlayer';
import type { Player, Strength } from './types';

export interface AutoplayOptions {
  readonly strength: Strength;
  readonly pieces: number;
  /** Applies a command to the game. */
  readonly send: (command: Command) => void;
  readonly onPiece?: (placed: number) => void;
  /** Plays in the bot's place, for tuning and comparison. */
  readonly player?: Player;
}

/** Plays without a screen until the pieces are placed, the game is over, or Zen wipes the board. */
export function autoplay(game: Game, options: AutoplayOptions): { positions: number } {
  const { strength, pieces, send, onPiece, player = newPlayer() } = options;
  let positions = 0;
  for (let placed = 1; placed <= pieces && game.tally.wipes === 0; placed++) {
    const sight = getGameState(game);
    const plan = sight && player(sight, strength);
    if (!plan) break;
    positions += plan.positions;
    for (const key of plan.keys) send(key);
    onPiece?.(placed);
  }
  return { positions };
}
