import type { Command } from '../engine/commands';
import type { Game } from '../engine/Game';
import { getGameState } from '../movegen/GameState';
import type { Bot, BotStrength } from './Bot';
import { createBot } from './createBot';

export interface AutoplayOptions {
  readonly strength: BotStrength;
  /** The maximum number of pieces to place. */
  readonly pieces: number;
  /** Applies a command to the game. */
  readonly send: (command: Command) => void;
  readonly onPiece?: (placed: number) => void;
  /** Replaces the built-in bot, for tuning and comparison. */
  readonly bot?: Bot;
}

/**
 * Lets a bot play without a screen until the pieces are placed, the game is over, or Zen wipes the board. Returns the
 * number of nodes searched.
 */
export function autoplay(game: Game, options: AutoplayOptions): { nodeCount: number } {
  const { strength, pieces, send, onPiece, bot = createBot() } = options;
  let nodeCount = 0;
  for (let placed = 1; placed <= pieces && game.tally.wipes === 0; placed++) {
    const state = getGameState(game);
    const plan = state && bot(state, strength);
    if (!plan) break;
    nodeCount += plan.nodeCount;
    for (const key of plan.keys) send(key);
    onPiece?.(placed);
  }
  return { nodeCount };
}
