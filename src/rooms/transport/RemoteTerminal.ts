import { EventEmitter } from 'node:events';
import type { Duplex } from 'node:stream';
import { Alarm, type Clock } from '../../core/clock';
import { clamp } from '../../core/numbers';
import { stripControls } from '../../text/text';
import type { RoomLimits } from '../limits';
import { ThrottledAction, TokenBucket } from '../rateLimiting';

/** How long resizes are batched, because dragging a window sends many sizes and each would redraw everything. */
const RESIZE_DELAY_MS = 100;
/** A read with more text than this counts as a paste: typing sends one key at a time, and a name is shorter. */
const MAX_TYPED_CHARS = 32;
/** A paste arrives in several reads. Text that comes this soon after a paste belongs to it. */
const PASTE_GAP_MS = 300;
/** A paste is cut to this length, since no text field on a guest's screen holds more. */
const MAX_PASTED_CHARS = 200;
const ESC = '\x1b';
/** Matches the escape sequences of keys and of a terminal's replies. */
const ESCAPE_SEQUENCES = new RegExp(`${ESC}(?:\\[[ -?]*[@-~]|O.|[\\]P_][ -~]{0,64}\\x07?|\\\\)?`, 'g');

export interface PtySize {
  readonly cols: number;
  readonly rows: number;
}

interface RemoteTerminalEvents {
  keys: [bytes: Buffer];
  resize: [];
  paste: [text: string];
  /** The input exceeded the room's limits, and the excess was dropped. */
  overflow: [];
  /** The guest has disconnected, and nothing more can be written. */
  gone: [];
}

/** The terminal of a guest who uses plain `ssh`. It emits rate-limited keys, pastes and resizes. */
export class RemoteTerminal extends EventEmitter<RemoteTerminalEvents> {
  columns: number = 0;
  rows: number = 0;
  private requestedSize: PtySize;
  private readonly resizeAlarm: Alarm;
  private readonly throttledKeys: ThrottledAction;
  private readonly keyBucket: TokenBucket;
  private readonly pendingKeys: Buffer[] = [];
  private pastedAt: number = -Infinity;
  private overflowedAt: number = -Infinity;

  constructor(
    readonly output: Duplex & { exit(exitCode: number): void },
    readonly env: Readonly<Record<string, string>>,
    size: PtySize,
    private readonly clock: Clock,
    private readonly limits: RoomLimits,
    private readonly disconnect: () => void,
  ) {
    super();
    this.resizeAlarm = new Alarm(clock);
    this.requestedSize = size;
    this.applySize();
    this.keyBucket = new TokenBucket(clock, limits.keyBytes);
    this.throttledKeys = new ThrottledAction(clock, limits.keyFrames, () =>
      this.emit('keys', Buffer.concat(this.pendingKeys.splice(0))),
    );
    output.on('data', (bytes: Buffer) => this.onData(bytes));
    for (const event of ['close', 'error']) output.on(event, () => this.close());
  }

  resize(size: PtySize): void {
    this.requestedSize = size;
    if (!this.resizeAlarm.isSet) this.resizeAlarm.set(RESIZE_DELAY_MS, () => this.applySize());
  }

  /** Prints a last line and ends the session, so that `ssh` exits with `exitCode`. */
  exit(line: string, exitCode: number): void {
    exitChannel(this.output, line, exitCode);
    this.close();
  }

  /**
   * Emits keys, and separates pasted text from them, because its letters would act as commands. Bracketed paste is
   * not used on a remote terminal, because the mode would stay on if the connection dropped.
   */
  private onData(bytes: Buffer): void {
    const now = this.clock.now();
    const text = bytes.toString().replace(ESCAPE_SEQUENCES, '');
    const isPaste = text.length > MAX_TYPED_CHARS;
    const isPasteTail = text !== '' && now - this.pastedAt < PASTE_GAP_MS;
    if (isPaste) this.pastedAt = now;
    if (isPaste && !isPasteTail) this.emit('paste', text.slice(0, MAX_PASTED_CHARS));
    if (isPasteTail || text.length > MAX_PASTED_CHARS) this.reportOverflow(now);
    if (isPaste || isPasteTail) return;
    if (!this.keyBucket.trySpend(bytes.length)) return this.reportOverflow(now);
    this.pendingKeys.push(bytes);
    this.throttledKeys.request();
  }

  /** Reports dropped input, but not for every read, because each report costs a frame. */
  private reportOverflow(now: number): void {
    if (now - this.overflowedAt < PASTE_GAP_MS) return;
    this.overflowedAt = now;
    this.emit('overflow');
  }

  private applySize(): void {
    const { terminal } = this.limits;
    this.columns = clamp(this.requestedSize.cols || 80, 1, terminal.columns);
    this.rows = clamp(this.requestedSize.rows || 24, 1, terminal.rows);
    this.emit('resize');
  }

  private close(): void {
    this.resizeAlarm.clear();
    this.throttledKeys.cancel();
    this.emit('gone');
    this.removeAllListeners();
    this.disconnect();
  }
}

/** Writes a last line to a channel and closes it with an exit code. */
export function exitChannel(channel: RemoteTerminal['output'], line: string, exitCode: number): void {
  if (!channel.writable) return;
  channel.write(`${stripControls(line)}\r\n`);
  channel.exit(exitCode);
  channel.end();
}
