import type { Transport } from '../../src/rooms/Transport';
import type { FakeClock } from './FakeClock';

type LineTransform = (line: string) => string;

class FakeTransport implements Transport {
  readonly isRemote = true;
  isBacklogged = false;
  peer!: FakeTransport;
  /** Every line that this end has sent. */
  readonly sent: string[] = [];
  /** Changes each line before it is delivered. */
  tamper: LineTransform = (line) => line;
  private onLine?: (line: string) => void;
  private onEnd?: () => void;
  private lastArrival = 0;

  constructor(private readonly connection: FakeConnection) {}

  listen(onLine: (line: string) => void, onEnd: () => void) {
    Object.assign(this, { onLine, onEnd });
  }

  send(line: string) {
    this.sent.push(line);
    const changed = this.tamper(line);
    this.deliver(() => this.peer.onLine?.(changed));
  }

  close() {
    this.onLine = this.onEnd = undefined;
    this.deliver(() => this.peer.onEnd?.());
  }

  private deliver(onArrival: () => void) {
    const { clock, delay, stalledUntil } = this.connection;
    this.lastArrival = Math.max(this.lastArrival, Math.max(clock.now(), stalledUntil) + delay());
    if (!this.connection.isDead)
      clock.after(this.lastArrival - clock.now(), () => this.connection.isDead || onArrival());
  }
}

/** A network connection on a fake clock. It delivers lines in order, as TCP does. */
export class FakeConnection {
  /** The end that the room holds. */
  readonly rooms = new FakeTransport(this);
  /** The end that the guest holds. */
  readonly guests = new FakeTransport(this);
  stalledUntil = 0;
  /** Whether the connection silently drops everything, without notifying either end. */
  isDead = false;

  constructor(
    readonly clock: FakeClock,
    readonly delay: () => number,
  ) {
    [this.rooms.peer, this.guests.peer] = [this.guests, this.rooms];
  }

  /** Breaks the connection and notifies both ends. Lines that were on their way are lost. */
  cut() {
    const ends = [this.rooms, this.guests].map((end) => (end as unknown as { onEnd?: () => void }).onEnd);
    this.isDead = true;
    for (const onEnd of ends) onEnd?.();
  }
}
