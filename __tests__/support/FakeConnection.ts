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
  private lastArrivalAt = 0;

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
    const { clock, getDelayMs, stalledUntil } = this.connection;
    this.lastArrivalAt = Math.max(this.lastArrivalAt, Math.max(clock.now(), stalledUntil) + getDelayMs());
    if (!this.connection.isDead)
      clock.after(this.lastArrivalAt - clock.now(), () => this.connection.isDead || onArrival());
  }
}

/** A network connection on a fake clock. It delivers lines in order, as TCP does. */
export class FakeConnection {
  /** The end that the room holds. */
  readonly serverEnd = new FakeTransport(this);
  /** The end that the guest holds. */
  readonly clientEnd = new FakeTransport(this);
  stalledUntil = 0;
  /** Whether the connection silently drops everything, without notifying either end. */
  isDead = false;

  constructor(
    readonly clock: FakeClock,
    readonly getDelayMs: () => number,
  ) {
    [this.serverEnd.peer, this.clientEnd.peer] = [this.clientEnd, this.serverEnd];
  }

  /** Breaks the connection and notifies both ends. Lines that were on their way are lost. */
  disconnect() {
    const endCallbacks = [this.serverEnd, this.clientEnd].map(
      (end) => (end as unknown as { onEnd?: () => void }).onEnd,
    );
    this.isDead = true;
    for (const onEnd of endCallbacks) onEnd?.();
  }
}
