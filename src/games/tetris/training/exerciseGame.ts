import type { Action } from '../engine/commands';
import type { LockEvent } from '../engine/events';
import { Game } from '../engine/Game';
import { DEFAULT_SETUP } from '../engine/GameSetup';
import { PRACTICE_MODE } from '../modes';
import { findKeysFromSpawn } from '../movegen/route';
import { resolveRuleSet } from '../tetrio/ruleSet';
import type { AnswerStep, Attempt, Exercise, ExercisePosition } from './Trainer';

export function createExerciseGame({ rules, board, queue, held }: ExercisePosition): Game {
  return new Game(
    { ...DEFAULT_SETUP, mode: PRACTICE_MODE.name, board, queue, held },
    { rules: resolveRuleSet(rules), gravity: 'none', isQueueFinite: true },
  );
}

/** Returns the attempt that a game has reached. The game must have a newly spawned piece, or be over. */
export function getAttempt({ grid, piece, knownQueue, held }: Game, locks: readonly LockEvent[]): Attempt {
  return { board: grid.snapshot(), queue: piece ? [piece.kind, ...knownQueue] : [], held, locks };
}

/** Returns the keys that play a step of an answer, starting with hold if that is needed. */
export function getStepKeys(game: Game, step: AnswerStep): Action[] {
  const keys = step.keys ?? findKeysFromSpawn(game.rules, game.grid.snapshot(), step) ?? [];
  return game.piece?.kind === step.kind ? [...keys] : ['hold', ...keys];
}

/** Plays the first `count` steps of an exercise's answer on the engine, and returns the game and its lock events. */
export function playAnswer(exercise: Exercise, count: number = Infinity): { game: Game; locks: LockEvent[] } {
  const game = createExerciseGame(exercise);
  const events = exercise.answer
    .slice(0, count)
    .flatMap((step) => getStepKeys(game, step).flatMap((key) => game.apply(key)));
  return { game, locks: events.filter((event) => event.type === 'locked') };
}
