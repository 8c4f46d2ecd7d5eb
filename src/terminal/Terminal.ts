import type Screen from 'blessed/lib/widgets/screen';
import type { Readable, Writable } from 'node:stream';
import type { Clock } from '../core/clock';
import { type Abilities, abilitiesOf, type Environment } from './abilities';
import { createScreen, type SizedOutput } from './createScreen';
import { encodeFrame } from './frame';
import type { Input } from './input';
import { KeyDecoder } from './KeyDecoder';
import { send } from './send';

export interface Tty {
  readonly input: Readable & { setRawMode(raw: boolean): unknown };
  readonly output: Writable & SizedOutput;
  readonly env: Environment;
}

/** The terminal's modes that the program uses, each with the escapes that turn it on and off. */
const MODES = {
  fullScreen: ['\x1b[?1049h\x1b[?25l', '\x1b[m\x1b[H\x1b[2J\x1b[?25h\x1b[?1049l'],
  pasteAndFocus: ['\x1b[?2004h\x1b[?1004h', '\x1b[?1004l\x1b[?2004l'],
  mouse: ['\x1b[?1000h\x1b[?1006h', '\x1b[?1006l\x1b[?1000l'],
  releases: ['\x1b[>11u', '\x1b[<u'],
} as const;
type Mode = keyof typeof MODES;

const CLEAR = '\x1b[H\x1b[2J';
const ASK_FOR_RELEASES = '\x1b[?u';

/**
 * The one blessed screen, with our own key decoding in front of it and our own frame encoding behind.
 * Each `Input` is emitted on the screen under its type.
 */
export class Terminal {
  readonly screen: Screen;
  readonly abilities: Abilities;
  /** True once the terminal has said that it speaks the kitty keyboard protocol. */
  reportsReleases: boolean = false;
  ascii: boolean = false;
  /** Called after the last input of each read. */
  onSettled: () => void = () => undefined;
  private readonly decoder: KeyDecoder;
  private readonly modes: Set<Mode> = new Set();
  private isEntered: boolean = false;
  private isBacklogged: boolean = false;

  constructor(
    private readonly tty: Tty,
    clock: Clock,
  ) {
    this.abilities = abilitiesOf(tty.env);
    this.decoder = new KeyDecoder(clock, (inputs) => this.dispatch(inputs));
    this.takeOver();
    this.screen = createScreen(tty.output, () => this.isEntered && tty.output.write(CLEAR));
    this.screen.draw = () => this.draw();
    tty.input.setEncoding('utf8').on('data', this.read);
    tty.output.write(ASK_FOR_RELEASES);
  }

  enter(): void {
    this.takeOver();
    this.screen.alloc();
  }

  /** Gives the terminal back as it was found. */
  leave(): void {
    if (!this.isEntered) return;
    for (const mode of [...this.modes].reverse()) this.setMode(mode, false);
    this.isEntered = false;
    this.tty.input.setRawMode(false);
  }

  close(): void {
    this.decoder.close();
    this.tty.input.off('data', this.read).pause();
    this.leave();
    this.screen.destroy();
  }

  setMode(mode: Mode, isOn: boolean): void {
    if (!this.isEntered || isOn === this.modes.has(mode)) return;
    if (isOn) this.modes.add(mode);
    else this.modes.delete(mode);
    this.tty.output.write(MODES[mode][isOn ? 0 : 1]);
  }

  private takeOver(): void {
    this.isEntered = true;
    this.tty.input.setRawMode(true);
    this.setMode('fullScreen', true);
    this.setMode('pasteAndFocus', true);
  }

  private readonly read = (chunk: string): void => this.decoder.write(chunk);

  private dispatch(inputs: readonly Input[]): void {
    for (const input of inputs) {
      if (!this.isEntered) return;
      if (input.type === 'releasesSupported') this.reportsReleases = true;
      if (input.type === 'keypress') this.screen.emit('keypress', input.key.text, input.key);
      else this.screen.emit(input.type, input);
    }
    this.onSettled();
  }

  /** While a slow terminal is still taking one frame, changes pile up in the cells and not in the pipe. */
  private draw(): void {
    if (!this.isEntered || this.isBacklogged) return;
    const { screen, tty } = this;
    const bytes = encodeFrame(screen.lines, screen.olines, this.ascii);
    if (!bytes || send(tty.output, bytes)) return;
    this.isBacklogged = true;
    tty.output.write('', () => {
      this.isBacklogged = false;
      this.draw();
    });
  }
}
