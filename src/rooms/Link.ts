import * as v from 'valibot';
import { Alarm, type Clock } from '../core/clock';
import type { Schema } from '../core/GameType';
import { parseJson } from '../core/schemas';
import { LIMITS } from './limits';
import type { Wire } from './Wire';

export interface Listener<In> {
  hear(message: In): void;
  /** Something came that is no message. The link is still open, for a last word. */
  garbled(): void;
  /** The other end has closed, or has been silent too long. */
  dropped(): void;
}

/** One end of a conversation: only messages that pass the schema get through. */
export class Link<In, Out> {
  private readonly silence: Alarm;
  private isOpen: boolean = true;

  constructor(
    readonly wire: Wire,
    private readonly schema: Schema<In>,
    clock: Clock,
    private readonly listener: Listener<In>,
  ) {
    this.silence = new Alarm(clock);
    wire.listen((line) => this.receive(line), this.drop);
    this.keepWatch();
  }

  send(message: Out): void {
    if (this.isOpen) this.wire.send(JSON.stringify(message));
  }

  close(): void {
    this.isOpen = false;
    this.silence.clear();
    this.wire.close();
  }

  private receive(line: string): void {
    if (!this.isOpen) return;
    this.keepWatch();
    const parsed = v.safeParse(this.schema, parseJson(line), { abortEarly: true });
    if (parsed.success) this.listener.hear(parsed.output);
    else this.listener.garbled();
  }

  private keepWatch(): void {
    if (this.wire.isRemote) this.silence.set(LIMITS.silence, this.drop);
  }

  private readonly drop = (): void => {
    if (!this.isOpen) return;
    this.close();
    this.listener.dropped();
  };
}
