import type { Duplex } from 'node:stream';
import type { Allowance } from '../Allowance';
import type { ToGuest } from '../messages';
import type { Wire } from '../Wire';

/** The SSH subsystem that `join` asks for. */
export const SUBSYSTEM = 'lcr-tui-room';

/** The names of the methods that a refused login is offered. ssh prints them, and knows neither, so it stops. */
export const REFUSALS = {
  wrong: 'the-room-code-is-wrong',
  busy: 'too-many-wrong-codes-try-again-in-a-minute',
};

const NEWLINE = 10;

export interface Bounds {
  readonly lineBytes: number;
  readonly lines?: Allowance;
}

/** Lines over an SSH channel. */
export class ChannelWire implements Wire {
  readonly isRemote = true;
  private onLine: ((line: string) => void) | undefined;
  private onEnd: (() => void) | undefined;
  private unfinished: Buffer = Buffer.alloc(0);

  /** `hangUp` ends the connection that the channel belongs to. */
  constructor(
    private readonly channel: Duplex,
    private readonly bounds: Bounds,
    private readonly hangUp: () => void,
  ) {
    channel.on('error', () => this.drop());
  }

  get isBacklogged(): boolean {
    return this.channel.writableLength > 0;
  }

  listen(onLine: (line: string) => void, onEnd: () => void): void {
    [this.onLine, this.onEnd] = [onLine, onEnd];
    this.channel.on('data', (chunk: Buffer) => this.read(chunk));
    for (const event of ['end', 'close']) this.channel.on(event, () => this.drop());
  }

  send(line: string): void {
    if (this.channel.writable) this.channel.write(`${line}\n`);
  }

  close(): void {
    this.onLine = this.onEnd = undefined;
    this.hangUp();
  }

  private read(chunk: Buffer): void {
    const { lineBytes, lines } = this.bounds;
    let rest = Buffer.concat([this.unfinished, chunk]);
    while (this.onLine) {
      const end = rest.indexOf(NEWLINE);
      if ((end < 0 ? rest.length : end) > lineBytes)
        return this.refuse('A message was too long for the room.');
      if (end < 0) return void (this.unfinished = rest);
      if (lines?.spend(1) === false) return this.refuse('Too many messages came too fast for the room.');
      this.onLine(rest.toString('utf8', 0, end));
      rest = rest.subarray(end + 1);
    }
  }

  private refuse(reason: string): void {
    this.send(JSON.stringify({ type: 'bye', reason } satisfies ToGuest));
    this.drop();
  }

  private drop(): void {
    const { onEnd } = this;
    this.close();
    onEnd?.();
  }
}
