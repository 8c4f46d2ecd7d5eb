import { Alarm, type Clock } from '../../core/clock';
import { clamp } from '../../core/numbers';
import { Link } from '../Link';
import { DELAYS, type ToGuest, toGuestSchema, type ToRoom } from '../messages';
import type { Wire } from '../Wire';
import { Redialler } from './Redialler';

const PING_EVERY = 1000;

/** All that a room says, but for what is about the line itself. */
export type News = Exclude<ToGuest, { type: 'pong' }>;

export interface Route {
  readonly clock: Clock;
  readonly wire: Wire;
  /** Without it, a dropped line is the end. */
  readonly redial?: () => Promise<Wire>;
}

export interface Subscriber {
  hear(message: News): void;
  /** Something came that is no message. */
  garbled(): void;
  /** The line has dropped, and the room is being called again. */
  dropped(): void;
  /** There is a new line. Says whether the room has yet to welcome this guest back over it. */
  reconnected(): boolean;
  gaveUp(reason: string): void;
}

/** A guest's line to a room, over one connection after another. It keeps the line alive, and tells the room's time. */
export class Uplink {
  private link: Link<ToGuest, ToRoom>;
  private readonly clock: Clock;
  private readonly pinger: Alarm;
  private readonly redialler: Redialler | undefined;
  private delay: number | undefined;
  /** How far the room's clock is ahead of this one, at least. */
  private lead: number = 0;

  constructor(
    { clock, wire, redial }: Route,
    private readonly subscriber: Subscriber,
  ) {
    this.clock = clock;
    this.pinger = new Alarm(clock);
    this.redialler =
      redial &&
      new Redialler(redial, clock, {
        connected: (again) => this.comeBack(again),
        gaveUp: (reason) => subscriber.gaveUp(reason),
      });
    this.link = this.linkTo(wire);
    if (wire.isRemote) this.pingSoon();
  }

  get isReconnecting(): boolean {
    return this.redialler?.isTrying === true;
  }

  /** The room's clock now, or a little earlier. */
  roomTime(): number {
    return this.clock.now() + this.lead;
  }

  send(message: ToRoom): void {
    this.link.send(message);
  }

  /** Tells the room this guest's round trip: the one that is given, or else the last ping's. */
  ping(delay: number | undefined = this.delay): void {
    const shown = delay && clamp(Math.round(delay), DELAYS.min, DELAYS.max);
    this.send({ type: 'ping', sent: this.clock.now(), delay: shown });
  }

  close(): void {
    this.pinger.clear();
    this.redialler?.stop();
    this.link.close();
  }

  private linkTo(wire: Wire): Link<ToGuest, ToRoom> {
    return new Link(wire, toGuestSchema, this.clock, {
      hear: (message) => this.hear(message),
      garbled: () => this.subscriber.garbled(),
      dropped: () => this.lose(),
    });
  }

  private hear(message: ToGuest): void {
    const now = this.clock.now();
    if (message.type === 'pong') {
      this.delay = now - message.sent;
      // A late answer says little, but the lead must be able to shrink: clocks drift.
      this.lead = Math.max(message.now - now, this.lead - 1);
      return;
    }
    if (message.type === 'welcome') {
      this.lead = message.now - now;
      this.redialler?.succeeded();
    }
    this.subscriber.hear(message);
  }

  private pingSoon(): void {
    this.pinger.set(PING_EVERY, () => {
      this.ping();
      this.pingSoon();
    });
  }

  private lose(): void {
    if (!this.redialler) return this.subscriber.gaveUp('The line to the room has dropped.');
    this.redialler.start();
    this.subscriber.dropped();
  }

  private comeBack(wire: Wire): void {
    this.link = this.linkTo(wire);
    if (!this.subscriber.reconnected()) this.redialler?.succeeded();
  }
}
