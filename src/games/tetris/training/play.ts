import type { Action } from '../engine/commands';
import type { LockEvent } from '../engine/events';
import { Game } from '../engine/Game';
import { DEFAULT_SETUP } from '../engine/GameSetup';
import type { ModeRules } from '../engine/ModeRules';
import { modernRules } from '../engine/rules/modern';
import { PRACTICE_MODE } from '../modes';
import { findKeysFromSpawn } from '../movegen/route';
import type { Attempt, Exercise, Position, Step } from './Trainer';

export const EXERCISE_RULES: ModeRules = { rules: modernRules, gravity: 'none', isQueueFinite: true };

export function gameFrom({ board, queue, held }: Position): Game {
  return new Game({ ...DEFAULT_SETUP, mode: PRACTICE_MODE.name, board, queue, held }, EXERCISE_RULES);
}

/** `game` must have a new piece in the air, or be over. */
export function attemptAt({ grid, piece, knownQueue, held }: Game, locks: readonly LockEvent[]): Attempt {
  return { board: grid.snapshot(), queue: piece ? [piece.kind, ...knownQueue] : [], held, locks };
}

export function keysFor(game: Game, step: Step): Action[] {
  const keys = step.keys ?? findKeysFromSpawn(game.rules, game.grid.snapshot(), step) ?? [];
  return game.piece?.kind === step.kind ? [...keys] : ['hold', ...keys];
}

/** The engine's game after the first `count` steps of the answer, and the locks on the way. */
export function playAnswer(exercise: Exercise, count: number = Infinity): { game: Game; locks: LockEvent[] } {
  const game = gameFrom(exercise);
  const events = exercise.answer
    .slice(0, count)
    .flatMap((step) => keysFor(game, step).flatMap((key) => game.apply(key)));
  return { game, locks: events.filter((event) => event.type === 'locked') };
}
