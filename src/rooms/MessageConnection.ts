import * as v from 'valibot';
import { Alarm, type Clock } from '../core/clock';
import type { Schema } from '../core/GameType';
import { parseJson } from '../core/schemas';
import { ROOM_LIMITS } from './limits';
import type { Transport } from './Transport';

/** Receives the events of a `MessageConnection`. */
export interface MessageListener<Incoming> {
  onMessage(message: Incoming): void;
  /** Called for a line that is not a valid message. The connection is still open, so a reply can be sent. */
  onInvalidMessage(): void;
  /** Called when the other end has closed, or has been silent for too long. */
  onDisconnect(): void;
}

/** Sends and receives JSON messages over a transport. Each incoming message is validated against a schema. */
export class MessageConnection<Incoming, Outgoing> {
  private readonly silenceAlarm: Alarm;
  private isOpen: boolean = true;

  constructor(
    readonly transport: Transport,
    private readonly schema: Schema<Incoming>,
    clock: Clock,
    private readonly listener: MessageListener<Incoming>,
  ) {
    this.silenceAlarm = new Alarm(clock);
    transport.listen((line) => this.onLine(line), this.onLost);
    this.resetSilenceAlarm();
  }

  send(message: Outgoing): void {
    if (this.isOpen) this.transport.send(JSON.stringify(message));
  }

  close(): void {
    this.isOpen = false;
    this.silenceAlarm.clear();
    this.transport.close();
  }

  private onLine(line: string): void {
    if (!this.isOpen) return;
    this.resetSilenceAlarm();
    const parsed = v.safeParse(this.schema, parseJson(line), { abortEarly: true });
    if (parsed.success) this.listener.onMessage(parsed.output);
    else this.listener.onInvalidMessage();
  }

  private resetSilenceAlarm(): void {
    const { isRemote, silenceMs = ROOM_LIMITS.silenceMs } = this.transport;
    if (isRemote) this.silenceAlarm.set(silenceMs, this.onLost);
  }

  private readonly onLost = (): void => {
    if (!this.isOpen) return;
    this.close();
    this.listener.onDisconnect();
  };
}
