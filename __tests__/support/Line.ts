import type { Transport } from '../../src/rooms/Transport';
import type { FakeClock } from './FakeClock';

type Change = (line: string) => string;

class End implements Transport {
  readonly isRemote = true;
  isBacklogged = false;
  other!: End;
  /** Every line that this end has sent. */
  readonly sent: string[] = [];
  /** Changes each line on its way. */
  tamper: Change = (line) => line;
  private onLine?: (line: string) => void;
  private onEnd?: () => void;
  private lastArrival = 0;

  constructor(private readonly line: Line) {}

  listen(onLine: (line: string) => void, onEnd: () => void) {
    Object.assign(this, { onLine, onEnd });
  }

  send(line: string) {
    this.sent.push(line);
    const changed = this.tamper(line);
    this.carry(() => this.other.onLine?.(changed));
  }

  close() {
    this.onLine = this.onEnd = undefined;
    this.carry(() => this.other.onEnd?.());
  }

  private carry(arrive: () => void) {
    const { clock, delay, stalledUntil } = this.line;
    this.lastArrival = Math.max(this.lastArrival, Math.max(clock.now(), stalledUntil) + delay());
    if (!this.line.isDead) clock.after(this.lastArrival - clock.now(), () => this.line.isDead || arrive());
  }
}

/** A network line on a fake clock. It keeps order, as TCP does. */
export class Line {
  readonly rooms = new End(this);
  readonly guests = new End(this);
  stalledUntil = 0;
  /** It carries nothing more, and tells neither end. */
  isDead = false;

  constructor(
    readonly clock: FakeClock,
    readonly delay: () => number,
  ) {
    [this.rooms.other, this.guests.other] = [this.guests, this.rooms];
  }

  /** Both ends hear that it has gone, and what was on its way is lost. */
  cut() {
    const ends = [this.rooms, this.guests].map((end) => (end as unknown as { onEnd?: () => void }).onEnd);
    this.isDead = true;
    for (const onEnd of ends) onEnd?.();
  }
}
