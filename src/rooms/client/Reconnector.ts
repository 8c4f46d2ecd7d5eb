import { Alarm, type Clock } from '../../core/clock';
import { InputError } from '../../core/errors';
import type { Transport } from '../Transport';

/** Thrown when the machine answered, but no room accepted the connection. */
export class NoRoomError extends InputError {}
/** Thrown when no answer came, so the network may be at fault. */
export class NoAnswerError extends InputError {}

/** How long to keep trying. A room that refuses connections has most likely closed, so it gets less time. */
const GIVE_UP_AFTER_MS = { noRoom: 10_000, noAnswer: 60_000 };
const RETRY_DELAY_MS = 500;

export interface ReconnectListener {
  onConnected(transport: Transport): void;
  onGiveUp(reason: string): void;
}

/** Reconnects to a room after a dropped connection, until it succeeds or the room seems to be gone. */
export class Reconnector {
  private readonly retryAlarm: Alarm;
  private droppedAt: number | undefined;
  /** The time since which every attempt has been refused. */
  private refusedSince: number | undefined;
  private isStopped: boolean = false;

  constructor(
    private readonly connect: () => Promise<Transport>,
    private readonly clock: Clock,
    private readonly listener: ReconnectListener,
  ) {
    this.retryAlarm = new Alarm(clock);
  }

  get isReconnecting(): boolean {
    return this.droppedAt !== undefined;
  }

  /**
   * Starts reconnecting. If the new connection drops before `markSucceeded` is called, that counts as a failed
   * attempt.
   */
  start(): void {
    if (this.isReconnecting) return this.retry(new NoAnswerError());
    this.droppedAt = this.clock.now();
    this.attempt();
  }

  markSucceeded(): void {
    this.droppedAt = this.refusedSince = undefined;
  }

  stop(): void {
    this.isStopped = true;
    this.retryAlarm.clear();
  }

  private attempt(): void {
    this.connect().then(
      (transport) => (this.isStopped ? transport.close() : this.listener.onConnected(transport)),
      (error: Error) => this.isStopped || this.retry(error),
    );
  }

  private retry(error: Error): void {
    const now = this.clock.now();
    const elapsedMs = now - (this.droppedAt ?? now);
    this.refusedSince = error instanceof NoRoomError ? (this.refusedSince ?? now) : undefined;
    if (now - (this.refusedSince ?? now) >= GIVE_UP_AFTER_MS.noRoom)
      this.listener.onGiveUp('The host has gone, and the room with them.');
    else if (error instanceof NoAnswerError && elapsedMs >= GIVE_UP_AFTER_MS.noAnswer)
      this.listener.onGiveUp('The line to the host is dead. Join again to take your seat.');
    else if (error instanceof NoRoomError || error instanceof NoAnswerError)
      this.retryAlarm.set(RETRY_DELAY_MS, () => this.attempt());
    else this.listener.onGiveUp(error.message);
  }
}
