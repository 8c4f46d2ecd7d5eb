import type { Duplex } from 'node:stream';
import { MESSAGE_TOO_LONG, sendBye, type Transport } from '../Transport';

/** The SSH subsystem that `lcr-tui join` requests. */
export const ROOM_SUBSYSTEM = 'lcr-tui-room';

/**
 * Made-up authentication methods that are offered after a refused login. `ssh` does not know them, so it prints the
 * name and stops, which shows the guest the reason.
 */
export const LOGIN_REFUSALS = {
  wrong: 'the-room-code-is-wrong',
  busy: 'too-many-wrong-codes-try-again-in-a-minute',
};

const NEWLINE = 10;

/** A transport that sends newline-terminated lines over an SSH channel. */
export class ChannelTransport implements Transport {
  readonly isRemote = true;
  private onLine: ((line: string) => void) | undefined;
  private onEnd: (() => void) | undefined;
  private partialLine: Buffer = Buffer.alloc(0);

  /**
   * A line longer than `maxLineBytes` closes the transport, even before the line is complete. `disconnect` ends the
   * channel's SSH connection.
   */
  constructor(
    private readonly channel: Duplex,
    private readonly maxLineBytes: number,
    private readonly disconnect: () => void,
  ) {
    channel.on('error', () => this.onLost());
  }

  get isBacklogged(): boolean {
    return this.channel.writableLength > 0;
  }

  listen(onLine: (line: string) => void, onEnd: () => void): void {
    [this.onLine, this.onEnd] = [onLine, onEnd];
    this.channel.on('data', (chunk: Buffer) => this.onData(chunk));
    for (const event of ['end', 'close']) this.channel.on(event, () => this.onLost());
  }

  send(line: string): void {
    if (this.channel.writable) this.channel.write(`${line}\n`);
  }

  close(): void {
    this.onLine = this.onEnd = undefined;
    this.disconnect();
  }

  private onData(chunk: Buffer): void {
    let rest = Buffer.concat([this.partialLine, chunk]);
    while (this.onLine) {
      const end = rest.indexOf(NEWLINE);
      if ((end < 0 ? rest.length : end) > this.maxLineBytes) {
        sendBye(this, MESSAGE_TOO_LONG);
        return this.onLost();
      }
      if (end < 0) return void (this.partialLine = rest);
      this.onLine(rest.toString('utf8', 0, end));
      rest = rest.subarray(end + 1);
    }
  }

  private onLost(): void {
    const { onEnd } = this;
    this.close();
    onEnd?.();
  }
}
