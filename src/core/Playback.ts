import { type CommandOf, type EventOf, type LogEntry, type Model, playEntry } from './Model';
import { clamp } from './numbers';

const MIN_CHECKPOINT_SPACING = 256;
/**
 * A snapshot may hold the whole game so far. Without this limit, the memory for checkpoints would grow with the
 * square of the game's length.
 */
const MAX_CHECKPOINTS = 64;

/** A point in a log: the number of entries played, and the game time. Several points can share a time. */
export interface LogCursor {
  readonly index: number;
  readonly time: number;
}

/**
 * Plays a log on `model`, and yields after each command and each timed event, so that the caller can inspect the
 * model.
 */
export function* stepThroughLog<M extends Model>(
  model: M,
  log: readonly LogEntry<CommandOf<M>>[],
): Generator<LogCursor & { events: EventOf<M>[] }> {
  for (const [index, entry] of log.entries()) {
    for (let due = model.nextDue; due !== undefined && due <= entry[0]; due = model.nextDue) {
      yield { index, time: due, events: model.advanceTo(due) };
    }
    yield { index: index + 1, time: entry[0], events: playEntry(model, entry) };
  }
}

/** Moves a model to any point of a log, forwards or backwards. A jump restores the nearest earlier snapshot. */
export class Playback<M extends Model> {
  /** The start, the point after each piece or roll, and the end. */
  readonly milestones: LogCursor[] = [{ index: 0, time: 0 }];
  readonly end: LogCursor;
  private readonly checkpoints: unknown[];
  /** The number of log entries between two checkpoints. */
  private readonly checkpointSpacing: number;
  private current: LogCursor;

  constructor(
    readonly model: M,
    private readonly log: readonly LogEntry<CommandOf<M>>[],
    isMilestone: (event: EventOf<M>) => boolean,
  ) {
    this.checkpointSpacing = Math.max(MIN_CHECKPOINT_SPACING, Math.ceil(log.length / MAX_CHECKPOINTS));
    this.checkpoints = [model.snapshot()];
    for (const { index, time, events } of stepThroughLog(model, log)) {
      if (events.some(isMilestone)) this.milestones.push({ index, time });
      if (index === this.checkpoints.length * this.checkpointSpacing) this.checkpoints.push(model.snapshot());
    }
    this.current = this.end = { index: log.length, time: log.at(-1)?.[0] ?? 0 };
    this.milestones.push(this.end);
    this.goTo(this.milestones[0]);
  }

  get cursor(): LogCursor {
    return this.current;
  }

  get isAtEnd(): boolean {
    return !isBefore(this.current, this.end);
  }

  /** The game time at which the model next changes. */
  get nextChangeTime(): number {
    return Math.min(this.log[this.current.index]?.[0] ?? this.end.time, this.model.nextDue ?? Infinity);
  }

  /** The log up to the cursor, from which a new game can continue. */
  get playedLog(): LogEntry<CommandOf<M>>[] {
    return [...this.log.slice(0, this.current.index), [this.current.time]];
  }

  /** Moves to a game time, after all the commands at that time. Returns events as `goTo` does. */
  seek(ms: number): EventOf<M>[] {
    const time = clamp(Math.floor(ms), 0, this.end.time);
    let [low, high] = [0, this.log.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.log[middle][0] <= time) low = middle + 1;
      else high = middle;
    }
    return this.goTo({ index: low, time });
  }

  /** Moves to the next or the previous milestone. Returns events as `goTo` does. */
  step(direction: 1 | -1): EventOf<M>[] {
    const { milestones, current } = this;
    const target =
      direction > 0
        ? milestones.find((milestone) => isBefore(current, milestone))
        : milestones.findLast((milestone) => isBefore(milestone, current));
    return target ? this.goTo(target) : [];
  }

  /** Moves to `target`, and returns the events on the way. A jump, backwards or far ahead, returns no events. */
  goTo(target: LogCursor): EventOf<M>[] {
    const checkpoint = Math.floor(target.index / this.checkpointSpacing);
    const isJump =
      isBefore(target, this.current) || target.index - this.current.index > this.checkpointSpacing;
    if (isJump) this.model.restore(this.checkpoints[checkpoint]);
    const entries = this.log.slice(
      isJump ? checkpoint * this.checkpointSpacing : this.current.index,
      target.index,
    );
    const events = [...entries, [target.time] as const].flatMap((entry) => playEntry(this.model, entry));
    this.current = target;
    return isJump ? [] : events;
  }
}

function isBefore(a: LogCursor, b: LogCursor): boolean {
  return a.index < b.index || (a.index === b.index && a.time < b.time);
}
