import type { Clock } from '../../../core/clock';
import { Runner } from '../../../core/Runner';
import type { GameEvent, LockEvent } from '../engine/events';
import type { Game } from '../engine/Game';
import type { TargetPlacement } from '../ui/BoardPicture';
import { attemptAt, gameFrom } from './play';
import type { Attempt, Exercise } from './Trainer';

/** One try at an exercise. */
export class Try {
  readonly runner: Runner<Game>;
  readonly locks: LockEvent[];
  outline: readonly TargetPlacement[] = [];
  /** How long the log was after each lock. */
  private readonly lengths: number[];

  /** It starts afresh, or else where `before` was before its last piece. */
  constructor(
    readonly exercise: Exercise,
    clock: Clock,
    hear: (from: Try, events: readonly GameEvent[]) => void,
    before?: Try,
  ) {
    this.locks = before?.locks.slice(0, -1) ?? [];
    this.lengths = before?.lengths.slice(0, -1) ?? [];
    const log = before?.runner.log.slice(0, this.lengths.at(-1) ?? 0);
    const runner = (this.runner = new Runner(gameFrom(exercise), clock, log));
    runner.apply('releaseAll');
    runner.addListener((events) => {
      for (const event of events) if (event.type === 'locked') this.note(event);
      hear(this, events);
    });
    runner.resume();
  }

  get attempt(): Attempt {
    return attemptAt(this.runner.model, [...this.locks]);
  }

  private note(lock: LockEvent): void {
    this.runner.logCurrentTime();
    this.locks.push(lock);
    this.lengths.push(this.runner.log.length);
  }
}
