// The trainers' slow work, which runs on worker threads. A request names its trainer, since functions cannot be sent.

import { InputError } from '../../../core/errors';
import { findTrainer } from './all';
import type { Attempt, Exercise, Order, Trainer, Verdict } from './Trainer';

/** What a trainer made of a player's own diagram, or why it refused the diagram. */
export type Finding = { readonly study: unknown } | { readonly refusal: string };

export function dealExercise({ trainer, order }: { trainer: string; order: Order }): Exercise {
  return loadTrainer(trainer).deal(order);
}

export function judgeAttempt(request: {
  trainer: string;
  exercise: Exercise;
  attempt: Attempt;
}): Verdict | undefined {
  return loadTrainer(request.trainer).judgeSlowly?.(request.exercise, request.attempt);
}

export function checkTopicSource({ trainer, source }: { trainer: string; source: string }): Finding {
  try {
    return { study: loadTrainer(trainer).collection?.study(source) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { refusal: error.message };
  }
}

function loadTrainer(name: string): Trainer {
  const trainer = findTrainer(name)?.load();
  if (!trainer) throw new Error(`there is no trainer ${name}`);
  return trainer;
}
