import { Alarm, type Clock } from '../../core/clock';
import { InputError } from '../../core/errors';
import type { Wire } from '../Wire';

/** Nobody is there: the machine answered, and the room did not. */
export class NoRoomError extends InputError {}
/** Nothing answered, so the fault may be in the line. */
export class NoAnswerError extends InputError {}

/** How long to go on trying. A room that refuses calls has most likely gone for good. */
const PATIENCE = { noRoom: 10_000, noAnswer: 60_000 };
const PAUSE = 500;

export interface Caller {
  connected(wire: Wire): void;
  gaveUp(reason: string): void;
}

/** Calls a room again after a dropped line, until it answers or is taken to be gone. */
export class Redialler {
  private readonly alarm: Alarm;
  private droppedAt: number | undefined;
  /** Since when every try has been refused. */
  private refusedAt: number | undefined;
  private isStopped: boolean = false;

  constructor(
    private readonly dial: () => Promise<Wire>,
    private readonly clock: Clock,
    private readonly caller: Caller,
  ) {
    this.alarm = new Alarm(clock);
  }

  get isTrying(): boolean {
    return this.droppedAt !== undefined;
  }

  /** A line that drops again before `succeeded` is one more failed try. */
  start(): void {
    if (this.isTrying) return this.retry(new NoAnswerError());
    this.droppedAt = this.clock.now();
    this.call();
  }

  succeeded(): void {
    this.droppedAt = this.refusedAt = undefined;
  }

  stop(): void {
    this.isStopped = true;
    this.alarm.clear();
  }

  private call(): void {
    this.dial().then(
      (wire) => (this.isStopped ? wire.close() : this.caller.connected(wire)),
      (error: Error) => this.isStopped || this.retry(error),
    );
  }

  private retry(error: Error): void {
    const now = this.clock.now();
    const waited = now - (this.droppedAt ?? now);
    this.refusedAt = error instanceof NoRoomError ? (this.refusedAt ?? now) : undefined;
    if (now - (this.refusedAt ?? now) >= PATIENCE.noRoom)
      this.caller.gaveUp('The host has gone, and the room with them.');
    else if (error instanceof NoAnswerError && waited >= PATIENCE.noAnswer)
      this.caller.gaveUp('The line to the host is dead. Join again to take your seat.');
    else if (error instanceof NoRoomError || error instanceof NoAnswerError)
      this.alarm.set(PAUSE, () => this.call());
    else this.caller.gaveUp(error.message);
  }
}
