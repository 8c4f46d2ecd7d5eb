import { Terminal } from '@xterm/headless';

const KEY_BYTES: Record<string, string> = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  home: '\x1b[H',
  end: '\x1b[F',
  delete: '\x1b[3~',
  pagedown: '\x1b[6~',
  enter: '\r',
  space: ' ',
  escape: '\x1b',
  tab: '\t',
  backspace: '\x7f',
  'ctrl-c': '\x03',
  'ctrl-z': '\x1a',
};

/** Returns the bytes of each key in a list of space-separated names. `space*3` stands for three presses. */
export function encodeKeys(keys: string) {
  return keys.split(' ').flatMap((word) => {
    const [, name, times = 1] = /^(.+?)(?:\*(\d+))?$/s.exec(word)!;
    return Array<string>(Number(times)).fill(KEY_BYTES[name] ?? name);
  });
}

/** A real terminal emulator, with methods that read its screen. */
export class Emulator {
  readonly term: Terminal;
  /** Every byte that the program has sent. */
  raw = '';

  constructor(cols: number, rows: number) {
    this.term = new Terminal({ cols, rows, allowProposedApi: true });
  }

  feed(data: string) {
    this.raw += data;
    this.term.write(data);
  }

  flush() {
    return new Promise<void>((resolve) => this.term.write('', resolve));
  }

  get lines() {
    const { active } = this.term.buffer;
    return Array.from({ length: this.term.rows }, (_, y) =>
      active.getLine(active.baseY + y)!.translateToString(true),
    );
  }

  get text() {
    return this.lines.join('\n');
  }

  get footer() {
    return this.lines.at(-1)!;
  }

  findLine(text: string) {
    return this.lines.find((line) => line.includes(text)) ?? '';
  }

  cell(x: number, y: number) {
    const { active } = this.term.buffer;
    return active.getLine(active.baseY + y)!.getCell(x)!;
  }

  get hasColour() {
    return this.lines.some((line, y) => [...line].some((_, x) => !this.cell(x, y).isFgDefault()));
  }

  /**
   * The rows of the first Tetris board on an 80-column screen: `#` is a block, `:` the shadow, `o` an outline and `G`
   * garbage.
   */
  get board() {
    const symbols: Record<string, string> = { '██': '#', '░░': ':', '▓▓': 'G', '[]': 'o', '▒▒': '*' };
    const left = this.lines
      .map((line) => /│[ ·█░▓▒[\]]{20}│/.exec(line))
      .find((match) => match?.[0].includes('·'))?.index;
    const rows = this.lines
      .map((line) => line.slice(left))
      .filter((line) => left !== undefined && /^│.{20}│/.test(line));
    return rows.slice(-20).map((line) => line.slice(1, 21).replace(/../g, (cell) => symbols[cell] ?? '.'));
  }

  /** The terminal modes that the program has left on. The list is empty once the terminal has been restored. */
  get modesLeftOn() {
    const { bracketedPasteMode, sendFocusMode, mouseTrackingMode } = this.term.modes;
    const isLeftOn = (on: string, off: string) => this.raw.lastIndexOf(on) > this.raw.lastIndexOf(off);
    const modes = {
      alternateScreen: this.term.buffer.active.type === 'alternate',
      hiddenCursor: isLeftOn('\x1b[?25l', '\x1b[?25h'),
      releases: this.raw.split('\x1b[>15u').length !== this.raw.split('\x1b[<u').length,
      paste: bracketedPasteMode,
      focus: sendFocusMode,
      mouse: mouseTrackingMode !== 'none',
    };
    return Object.keys(modes).filter((mode) => modes[mode as keyof typeof modes]);
  }

  /**
   * Waits in real time until the screen shows a text, or a condition holds. Use it for what a worker or another
   * process draws.
   */
  async waitFor(condition: string | RegExp | (() => boolean), onPoll?: () => unknown) {
    const isMet = () =>
      typeof condition === 'function'
        ? condition()
        : typeof condition === 'string'
          ? this.text.includes(condition)
          : condition.test(this.text);
    for (const deadline = Date.now() + 30_000; !isMet(); await this.flush()) {
      if (Date.now() > deadline) throw new Error(`Never saw ${String(condition)} in:\n${this.text}`);
      await onPoll?.();
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
  }
}
