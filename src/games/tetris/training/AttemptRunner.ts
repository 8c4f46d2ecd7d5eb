import type { Clock } from '../../../core/clock';
import { Runner } from '../../../core/Runner';
import type { GameEvent, LockEvent } from '../engine/events';
import type { Game } from '../engine/Game';
import type { TargetPlacement } from '../ui/BoardPicture';
import { createExerciseGame, getAttempt } from './exerciseGame';
import type { Attempt, Exercise } from './Trainer';

/** Runs the game for one attempt at an exercise, and records its locks. */
export class AttemptRunner {
  readonly runner: Runner<Game>;
  readonly locks: LockEvent[];
  outline: readonly TargetPlacement[] = [];
  /** The length of the log after each lock. */
  private readonly logLengths: number[];

  /** Starts at the beginning of the exercise, or at the position of `undoFrom` without its last piece. */
  constructor(
    readonly exercise: Exercise,
    clock: Clock,
    onEvents: (source: AttemptRunner, events: readonly GameEvent[]) => void,
    undoFrom?: AttemptRunner,
  ) {
    this.locks = undoFrom?.locks.slice(0, -1) ?? [];
    this.logLengths = undoFrom?.logLengths.slice(0, -1) ?? [];
    const log = undoFrom?.runner.log.slice(0, this.logLengths.at(-1) ?? 0);
    const runner = (this.runner = new Runner(createExerciseGame(exercise), clock, log));
    runner.apply('releaseAll');
    runner.addListener((events) => {
      for (const event of events) if (event.type === 'locked') this.recordLock(event);
      onEvents(this, events);
    });
    runner.resume();
  }

  get attempt(): Attempt {
    return getAttempt(this.runner.model, [...this.locks]);
  }

  private recordLock(lock: LockEvent): void {
    this.runner.logCurrentTime();
    this.locks.push(lock);
    this.logLengths.push(this.runner.log.length);
  }
}
