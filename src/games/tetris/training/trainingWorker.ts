// The trainers' slow work, which runs on worker threads. A request names its trainer, because functions cannot be
// sent to a worker.

import { InputError } from '../../../core/errors';
import { findTrainer } from './all';
import type { Attempt, AttemptResult, Exercise, ExerciseRequest, Trainer } from './Trainer';

/** The parsed form of a player's diagram, or the reason why it was rejected. */
export type TopicCheckResult = { readonly parsed: unknown } | { readonly error: string };

export function generateExercise({
  trainer,
  request,
}: {
  trainer: string;
  request: ExerciseRequest;
}): Exercise {
  return loadTrainer(trainer).generate(request);
}

export function judgeAttempt(request: {
  trainer: string;
  exercise: Exercise;
  attempt: Attempt;
}): AttemptResult | undefined {
  return loadTrainer(request.trainer).judgeInWorker?.(request.exercise, request.attempt);
}

export function checkTopicSource({ trainer, source }: { trainer: string; source: string }): TopicCheckResult {
  try {
    return { parsed: loadTrainer(trainer).customTopics?.parse(source) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { error: error.message };
  }
}

function loadTrainer(name: string): Trainer {
  const trainer = findTrainer(name)?.load();
  if (!trainer) throw new Error(`there is no trainer ${name}`);
  return trainer;
}
