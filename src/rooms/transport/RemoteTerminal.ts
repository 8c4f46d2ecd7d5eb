import { EventEmitter } from 'node:events';
import type { Duplex } from 'node:stream';
import { Alarm, type Clock } from '../../core/clock';
import { clamp } from '../../core/numbers';
import { stripControls } from '../../text/text';
import { Allowance } from '../Allowance';
import type { Limits } from '../limits';
import { Pacer } from '../Pacer';

/** Dragging a window's edge sends many sizes, and each would redraw everything. */
const RESIZE_WAIT = 100;
/** A read with more text than this was pasted: typing sends a key at a time, and a name is shorter. */
const MOST_TYPED_CHARS = 32;
/** A paste comes in several reads. Text that follows one this closely is its tail. */
const PASTE_GAP = 300;
/** No field of a guest's holds more. */
const MOST_PASTED_CHARS = 200;
const ESC = '\x1b';
/** The escape sequences of keys, and of a terminal's answers. */
const SEQUENCES = new RegExp(`${ESC}(?:\\[[ -?]*[@-~]|O.|[\\]P_][ -~]{0,64}\\x07?|\\\\)?`, 'g');

export interface TerminalSize {
  readonly cols: number;
  readonly rows: number;
}

interface Events {
  keys: [bytes: Buffer];
  resize: [];
  paste: [text: string];
  /** More was typed or pasted than the room takes, and the excess was dropped. */
  overflow: [];
  /** The guest is gone, and nothing more can be written. */
  gone: [];
}

/** The terminal of a guest who came with a plain `ssh`. */
export class RemoteTerminal extends EventEmitter<Events> {
  columns: number = 0;
  rows: number = 0;
  private wanted: TerminalSize;
  private readonly resizing: Alarm;
  private readonly keyPacer: Pacer;
  private readonly keyBytes: Allowance;
  private readonly unread: Buffer[] = [];
  private pastedAt: number = -Infinity;
  private overflowedAt: number = -Infinity;

  constructor(
    readonly output: Duplex & { exit(code: number): void },
    readonly env: Readonly<Record<string, string>>,
    size: TerminalSize,
    private readonly clock: Clock,
    private readonly limits: Limits,
    private readonly hangUp: () => void,
  ) {
    super();
    this.resizing = new Alarm(clock);
    this.wanted = size;
    this.takeSize();
    this.keyBytes = new Allowance(clock, limits.keyBytes);
    this.keyPacer = new Pacer(clock, limits.keyFrames, () =>
      this.emit('keys', Buffer.concat(this.unread.splice(0))),
    );
    output.on('data', (bytes: Buffer) => this.read(bytes));
    for (const event of ['close', 'error']) output.on(event, () => this.vanish());
  }

  resize(size: TerminalSize): void {
    this.wanted = size;
    if (!this.resizing.isSet) this.resizing.set(RESIZE_WAIT, () => this.takeSize());
  }

  /** Ends the visit, with a last line and the code that `ssh` exits with. */
  part(line: string, code: number): void {
    sendOff(this.output, line, code);
    this.vanish();
  }

  /**
   * Passes on keys, and keeps pasted text apart from them, since its letters would act as commands.
   * A remote terminal does not mark its pastes: that mode would stay on if the line were cut.
   */
  private read(bytes: Buffer): void {
    const now = this.clock.now();
    const text = bytes.toString().replace(SEQUENCES, '');
    const isLong = text.length > MOST_TYPED_CHARS;
    const isTail = text !== '' && now - this.pastedAt < PASTE_GAP;
    if (isLong) this.pastedAt = now;
    if (isLong && !isTail) this.emit('paste', text.slice(0, MOST_PASTED_CHARS));
    if (isTail || text.length > MOST_PASTED_CHARS) this.overflow(now);
    if (isLong || isTail) return;
    if (!this.keyBytes.trySpend(bytes.length)) return this.overflow(now);
    this.unread.push(bytes);
    this.keyPacer.ask();
  }

  /** Reports dropped input, though not for every read: each report costs a frame. */
  private overflow(now: number): void {
    if (now - this.overflowedAt < PASTE_GAP) return;
    this.overflowedAt = now;
    this.emit('overflow');
  }

  private takeSize(): void {
    const { terminal } = this.limits;
    this.columns = clamp(this.wanted.cols || 80, 1, terminal.columns);
    this.rows = clamp(this.wanted.rows || 24, 1, terminal.rows);
    this.emit('resize');
  }

  private vanish(): void {
    this.resizing.clear();
    this.keyPacer.stop();
    this.emit('gone');
    this.removeAllListeners();
    this.hangUp();
  }
}

export function sendOff(channel: RemoteTerminal['output'], line: string, code: number): void {
  if (!channel.writable) return;
  channel.write(`${stripControls(line)}\r\n`);
  channel.exit(code);
  channel.end();
}
