import { Alarm, type Clock } from '../../core/clock';
import { clamp } from '../../core/numbers';
import { MessageConnection } from '../MessageConnection';
import { type ClientMessage, DELAY_RANGE_MS, type ServerMessage, serverMessageSchema } from '../messages';
import type { Transport } from '../Transport';
import { Reconnector } from './Reconnector';

export const PING_INTERVAL_MS = 1000;

/** Any message from the room except `pong`, which the connection handles itself. */
export type RoomUpdateMessage = Exclude<ServerMessage, { type: 'pong' }>;

export interface ServerConnectionOptions {
  readonly clock: Clock;
  readonly transport: Transport;
  /** Opens a new transport to the room. Without it, a dropped connection ends the session. */
  readonly reconnect?: () => Promise<Transport>;
}

/** Receives the events of a `ServerConnection`. */
export interface ServerConnectionListener {
  onMessage(message: RoomUpdateMessage): void;
  /** Called for a line that is not a valid message. */
  onInvalidMessage(): void;
  /** Called when the connection has dropped and reconnecting has started. */
  onDisconnect(): void;
  /** Called when a new connection is open. Returns whether the client still awaits a `welcome` over it. */
  onReconnect(): boolean;
  onGiveUp(reason: string): void;
}

/** A client's connection to a room. It sends pings, reconnects after a drop, and estimates the server's clock. */
export class ServerConnection {
  private connection: MessageConnection<ServerMessage, ClientMessage>;
  private readonly clock: Clock;
  private readonly pingAlarm: Alarm;
  private readonly reconnector: Reconnector | undefined;
  private roundTripMs: number | undefined;
  /** A lower bound on how far the server's clock is ahead of the local clock. */
  private clockOffsetMs: number = 0;

  constructor(
    { clock, transport, reconnect }: ServerConnectionOptions,
    private readonly listener: ServerConnectionListener,
  ) {
    this.clock = clock;
    this.pingAlarm = new Alarm(clock);
    this.reconnector =
      reconnect &&
      new Reconnector(reconnect, clock, {
        onConnected: (newTransport) => this.onReconnect(newTransport),
        onGiveUp: (reason) => listener.onGiveUp(reason),
      });
    this.connection = this.createConnection(transport);
    if (transport.isRemote) this.schedulePing();
  }

  get isReconnecting(): boolean {
    return this.reconnector?.isReconnecting === true;
  }

  /** Returns an estimate of the server's clock, which may be slightly behind. */
  getServerTime(): number {
    return this.clock.now() + this.clockOffsetMs;
  }

  send(message: ClientMessage): void {
    this.connection.send(message);
  }

  /** Sends a ping that reports this client's round-trip time. By default that is the time of the last ping. */
  ping(roundTripMs: number | undefined = this.roundTripMs): void {
    const reportedMs = roundTripMs && clamp(Math.round(roundTripMs), DELAY_RANGE_MS.min, DELAY_RANGE_MS.max);
    this.send({ type: 'ping', sent: this.clock.now(), delay: reportedMs });
  }

  close(): void {
    this.pingAlarm.clear();
    this.reconnector?.stop();
    this.connection.close();
  }

  private createConnection(transport: Transport): MessageConnection<ServerMessage, ClientMessage> {
    return new MessageConnection(transport, serverMessageSchema, this.clock, {
      onMessage: (message) => this.onMessage(message),
      onInvalidMessage: () => this.listener.onInvalidMessage(),
      onDisconnect: () => this.onDisconnect(),
    });
  }

  private onMessage(message: ServerMessage): void {
    const now = this.clock.now();
    if (message.type === 'pong') {
      this.roundTripMs = now - message.sent;
      // A slow reply underestimates the offset, so the larger value wins. It may shrink by 1 ms a ping, because
      // clocks drift.
      this.clockOffsetMs = Math.max(message.now - now, this.clockOffsetMs - 1);
      return;
    }
    if (message.type === 'welcome') {
      this.clockOffsetMs = message.now - now;
      this.reconnector?.markSucceeded();
    }
    this.listener.onMessage(message);
  }

  private schedulePing(): void {
    this.pingAlarm.set(PING_INTERVAL_MS, () => {
      this.ping();
      this.schedulePing();
    });
  }

  private onDisconnect(): void {
    if (!this.reconnector) return this.listener.onGiveUp('The line to the room has dropped.');
    this.reconnector.start();
    this.listener.onDisconnect();
  }

  private onReconnect(transport: Transport): void {
    this.connection = this.createConnection(transport);
    if (!this.listener.onReconnect()) this.reconnector?.markSucceeded();
  }
}
