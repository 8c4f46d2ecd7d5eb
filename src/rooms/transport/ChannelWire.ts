import type { Duplex } from 'node:stream';
import { sendBye, TOO_LONG, type Wire } from '../Wire';

/** The SSH subsystem that `join` asks for. */
export const SUBSYSTEM = 'lcr-tui-room';

/** The names of the methods that a refused login is offered. ssh prints them, and knows neither, so it stops. */
export const REFUSALS = {
  wrong: 'the-room-code-is-wrong',
  busy: 'too-many-wrong-codes-try-again-in-a-minute',
};

const NEWLINE = 10;

/** Lines over an SSH channel. */
export class ChannelWire implements Wire {
  readonly isRemote = true;
  private onLine: ((line: string) => void) | undefined;
  private onEnd: (() => void) | undefined;
  private unfinished: Buffer = Buffer.alloc(0);

  /** A line longer than `lineBytes` ends the wire before it is whole. `hangUp` ends the connection that the channel belongs to. */
  constructor(
    private readonly channel: Duplex,
    private readonly lineBytes: number,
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
    let rest = Buffer.concat([this.unfinished, chunk]);
    while (this.onLine) {
      const end = rest.indexOf(NEWLINE);
      if ((end < 0 ? rest.length : end) > this.lineBytes) {
        sendBye(this, TOO_LONG);
        return this.drop();
      }
      if (end < 0) return void (this.unfinished = rest);
      this.onLine(rest.toString('utf8', 0, end));
      rest = rest.subarray(end + 1);
    }
  }

  private drop(): void {
    const { onEnd } = this;
    this.close();
    onEnd?.();
  }
}
