import { EventEmitter } from 'node:events';
import { writeSync } from 'node:fs';
import type { Readable, Writable } from 'node:stream';
import Screen from 'blessed/lib/widgets/screen';
import type { Clock } from '../core/clock';
import type { Environment } from './capabilities';
import { CapabilityProbe } from './CapabilityProbe';
import { encodeFrame } from './frame';
import { KeyDecoder } from './KeyDecoder';
import type { TerminalInput } from './TerminalInput';

/** The streams and environment of a terminal, which may be local or at the other end of a connection. */
export interface Tty {
  readonly input: Readable & { setRawMode(raw: boolean): unknown };
  readonly output: Writable & SizedOutput;
  readonly env: Environment;
  /**
   * Whether the terminal is remote. Its connection may drop with no chance to undo a mode, so only essential modes
   * are set.
   */
  readonly isRemote?: boolean;
}

/** The terminal modes that the program uses, each with the escapes that turn it on and off. */
const MODES = {
  fullScreen: ['\x1b[?1049h\x1b[?25l', '\x1b[m\x1b[H\x1b[2J\x1b[?25h\x1b[?1049l'],
  pasteAndFocus: ['\x1b[?2004h\x1b[?1004h', '\x1b[?1004l\x1b[?2004l'],
  // Reports clicks, and also drags if the terminal supports them.
  mouse: ['\x1b[?1000h\x1b[?1002h\x1b[?1006h', '\x1b[?1006l\x1b[?1002l\x1b[?1000l'],
  // The kitty keyboard protocol sends every key as an escape, with its repeats, its release and its position.
  releases: ['\x1b[>15u', '\x1b[<u'],
} as const;
type TerminalMode = keyof typeof MODES;

const CLEAR = '\x1b[H\x1b[2J';
const [HIDE_CURSOR, SHOW_CURSOR] = ['\x1b[?25l', '\x1b[?25h'];

/**
 * Owns the terminal and its blessed screen, and replaces blessed's key decoding and frame encoding. Each input from
 * the user is emitted on the screen under its type. A `capabilities` event is emitted when the terminal's replies
 * change them.
 */
export class Terminal {
  readonly screen: Screen;
  readonly probe: CapabilityProbe;
  ascii: boolean = false;
  /** Called after the last input of each read. */
  onInputBatchEnd: () => void = () => undefined;
  private readonly decoder: KeyDecoder;
  private readonly activeModes: Set<TerminalMode> = new Set();
  private isEntered: boolean = false;
  private isRaw: boolean = false;
  private isBacklogged: boolean = false;
  /** Escapes that are sent with the next frame, or by themselves if no frame follows at once. */
  private pendingEscapes: string = '';

  constructor(
    private readonly tty: Tty,
    clock: Clock,
  ) {
    this.decoder = new KeyDecoder(clock, (inputs) => this.dispatch(inputs));
    this.enterScreen();
    this.screen = createScreen(tty.output, () => this.isEntered && this.write(CLEAR));
    this.screen.draw = () => this.draw();
    tty.input.on('data', this.onData);
    this.probe = new CapabilityProbe(tty.env, clock, (bytes) => this.write(bytes));
  }

  /** Takes the terminal again after `leave`, and clears the screen. */
  enter(): void {
    this.enterScreen();
    this.tty.input.resume();
    this.screen.alloc();
  }

  /**
   * Leaves the screen, and discards input that is still on its way, such as a key release, a click or a reply. That
   * input would otherwise appear at the shell's prompt.
   */
  drainInput(callback: () => void): void {
    this.leaveScreen();
    if (this.isRaw) this.probe.afterRoundTrip(callback);
    else callback();
  }

  /** Restores the terminal to the state in which it was found. */
  leave(): void {
    this.leaveScreen();
    this.tty.input.pause();
    this.setRaw(false);
  }

  close(): void {
    this.decoder.close();
    this.probe.close();
    this.tty.input.off('data', this.onData);
    this.leave();
    this.screen.destroy();
  }

  /**
   * Records that the shell has taken the terminal and restored its own settings. Changing them now would stop this
   * process.
   */
  disown(): void {
    this.isRaw = false;
  }

  setMode(mode: TerminalMode, isOn: boolean): void {
    if (!this.isEntered || isOn === this.activeModes.has(mode) || (this.tty.isRemote && mode !== 'releases'))
      return;
    if (isOn) this.activeModes.add(mode);
    else this.activeModes.delete(mode);
    this.write(MODES[mode][isOn ? 0 : 1]);
  }

  /** Asks the terminal to put text on the clipboard, with OSC 52. A terminal that cannot do so ignores the request. */
  copyToClipboard(text: string): void {
    this.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
  }

  private write(bytes: string): void {
    if (!this.pendingEscapes) queueMicrotask(() => this.flush());
    this.pendingEscapes += bytes;
  }

  /** Sends the pending escapes and a frame, and returns whether everything has left the process. */
  private flush(frame: string = ''): boolean {
    const bytes = this.pendingEscapes + frame;
    this.pendingEscapes = '';
    return !bytes || writeFrame(this.tty.output, bytes);
  }

  private enterScreen(): void {
    this.isEntered = true;
    this.setRaw(true);
    this.setMode('fullScreen', true);
    this.setMode('pasteAndFocus', true);
    // A remote terminal gets no alternate screen, so its content is scrolled up to preserve it.
    if (this.tty.isRemote) this.write('\r\n'.repeat(this.tty.output.rows));
  }

  private leaveScreen(): void {
    for (const mode of [...this.activeModes].reverse()) this.setMode(mode, false);
    if (this.isEntered && this.tty.isRemote) this.write(CLEAR);
    this.isEntered = false;
    this.flush();
  }

  private setRaw(isRaw: boolean): void {
    if (isRaw !== this.isRaw) this.tty.input.setRawMode(isRaw);
    this.isRaw = isRaw;
  }

  private readonly onData = (chunk: Buffer): void => this.decoder.write(chunk);

  private dispatch(inputs: readonly TerminalInput[]): void {
    for (const input of inputs) {
      switch (input.type) {
        case 'releasesSupported':
        case 'identity':
        case 'background':
        case 'cursor':
          if (this.probe.handleReply(input)) this.screen.emit('capabilities');
          break;
        case 'keypress':
          if (this.isEntered) this.screen.emit('keypress', input.key.text, input.key);
          break;
        default:
          if (this.isEntered) this.screen.emit(input.type, input);
      }
    }
    if (this.isEntered) this.onInputBatchEnd();
  }

  /**
   * Sends the changed cells. While a slow terminal is still receiving a frame, changes accumulate in the cells
   * instead of the pipe.
   */
  private draw(): void {
    if (!this.isEntered || this.isBacklogged) return;
    const { screen, tty } = this;
    if (!this.ascii) this.probe.measureGlyphs();
    const frame = encodeFrame(screen.lines, screen.olines, this.ascii);
    const parksCursor = frame && tty.isRemote;
    if (this.flush(parksCursor ? `${HIDE_CURSOR}${frame}\x1b[${screen.rows}H${SHOW_CURSOR}` : frame)) return;
    this.isBacklogged = true;
    tty.output.write('', () => {
      this.isBacklogged = false;
      this.draw();
    });
  }
}

/** An output that knows its size, and emits `resize` when the size changes. */
type SizedOutput = EventEmitter & { columns: number; rows: number };

/**
 * The part of blessed's `Program` that its screen needs. The real class is slow to start, and gets keys and terminfo
 * wrong on modern terminals, so `Terminal` handles those instead.
 */
class MinimalProgram extends EventEmitter {
  readonly options: object = {};
  readonly tput: object = { unicode: true };
  /**
   * Stops the screen from changing the terminal's modes. It must be true when the screen is created, and false when
   * it is destroyed.
   */
  isAlt: boolean = true;
  /** The terminal's size. These are fields and not getters, because blessed reads them for every cell. */
  cols: number = 0;
  rows: number = 0;

  constructor(
    private readonly output: SizedOutput,
    readonly clear: () => void,
  ) {
    super();
    this.readSize();
    output.on('resize', this.onResize);
  }

  setupTput(): void {}

  destroy(): void {
    this.output.off('resize', this.onResize);
  }

  private readSize(): void {
    // Some terminals, such as a serial line, report no size.
    this.cols = this.output.columns || 80;
    this.rows = this.output.rows || 24;
  }

  private readonly onResize = (): void => {
    this.readSize();
    this.emit('resize');
  };
}

/**
 * Creates a blessed screen, which holds the cells, hosts widgets and passes on events. `clear` must blank the
 * terminal.
 */
function createScreen(output: SizedOutput, clear: () => void): Screen {
  const program = new MinimalProgram(output, clear);
  const screen = new Screen({ program, fullUnicode: true });
  program.isAlt = false;
  screen.alloc();
  return screen;
}

/**
 * Writes a frame, and returns whether all of it has left the process. It is written straight to the file descriptor
 * if possible, which saves the stream's overhead on every key press.
 */
function writeFrame(output: Writable & { fd?: number }, frame: string): boolean {
  let sent = 0;
  try {
    // The Windows console needs the stream, which translates for it.
    if (output.fd !== undefined && output.writableLength === 0 && process.platform !== 'win32')
      sent = writeSync(output.fd, frame);
  } catch {
    // The terminal is full or gone. The stream below waits in the first case, and reports an error in the second.
  }
  if (sent < Buffer.byteLength(frame)) output.write(Buffer.from(frame).subarray(sent));
  return output.writableLength === 0;
}
