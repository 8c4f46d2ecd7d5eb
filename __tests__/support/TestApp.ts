import { PassThrough, Writable } from 'node:stream';
import { loadCommand } from '../../src/cli/commands';
import { showFirstScreen } from '../../src/cli/fullScreen';
import { createServices, PROGRAM } from '../../src/cli/program';
import { parseCommandLine } from '../../src/cli/quickParse';
import { findFolders } from '../../src/storage/folders';
import { Terminal } from '../../src/terminal/Terminal';
import { App } from '../../src/ui/App';
import { Emulator, keyBytes } from './Emulator';
import { FakeClock } from './FakeClock';
import { tempFolder } from './folders';

interface Options {
  size?: [cols: number, rows: number];
  env?: Record<string, string>;
  home?: string;
  /** Answers the query for the kitty keyboard protocol. */
  kitty?: boolean;
}

const running = new Set<TestApp>();
let launches = 0;

/** The whole app, in this process, on a fake clock and a real terminal emulator. */
export class TestApp extends Emulator {
  // Each launch is a minute later than the last.
  readonly clock = new FakeClock(Date.UTC(2026, 2, 14, 12, launches++));
  readonly input = Object.assign(new PassThrough(), {
    isRaw: false,
    setRawMode: (raw: boolean) => void (this.input.isRaw = raw),
  });
  readonly output: Writable & { columns: number; rows: number };
  readonly home: string;
  readonly app: App;
  readonly terminal: Terminal;
  /** What the app said on its way out. */
  farewell: string[] = [];
  /** While set, the terminal takes no more bytes: it holds the callbacks of the writes that wait. */
  stalled: (() => void)[] | undefined;

  constructor(args: string[], { size: [columns, rows] = [80, 24], env, home = tempFolder() }: Options) {
    super(columns, rows);
    this.home = home;
    const write = (chunk: Buffer, _: unknown, done: () => void) => {
      this.feed(chunk.toString());
      if (this.stalled) this.stalled.push(done);
      else done();
    };
    this.output = Object.assign(new Writable({ write }), { columns, rows, isTTY: true });
    const { name, flags } = parseCommandLine(args)!;
    const basics = createServices(flags, findFolders(home), this.clock);
    const opening = loadCommand({ name, flags }).createInitialView?.(flags, basics, PROGRAM);
    const terminal = (this.terminal = new Terminal(
      { input: this.input, output: this.output, env: { TERM: 'xterm-256color', LANG: 'C.UTF-8', ...env } },
      this.clock,
    ));
    this.app = new App({
      ...basics,
      terminal,
      quit: () => this.close(),
      suspend: () => {
        this.app.enterBackground();
        terminal.leave();
      },
    });
    running.add(this);
    showFirstScreen(this.app, opening);
  }

  get isRunning() {
    return running.has(this);
  }

  /** Bytes, as one read. */
  async send(bytes: string | Buffer) {
    this.input.emit('data', Buffer.from(bytes));
    await this.settle();
  }

  /** One read for each key. A lone Esc gets its wait. */
  async press(keys: string) {
    for (const bytes of keyBytes(keys)) {
      this.input.emit('data', bytes);
      if (bytes === '\x1b') this.clock.advance(30);
    }
    await this.settle();
  }

  async wait(ms: number) {
    this.clock.advance(ms);
    await this.settle();
  }

  async click(text: string) {
    const y = this.lines.findIndex((line) => line.includes(text));
    if (y < 0) throw new Error(`No ${text} to click in:\n${this.text}`);
    const at = `0;${this.lines[y].indexOf(text) + 1};${y + 1}`;
    await this.send(`\x1b[<${at}M\x1b[<${at}m`);
  }

  async resize(columns: number, rows: number) {
    this.term.resize(columns, rows);
    Object.assign(this.output, { columns, rows }).emit('resize');
    await this.settle();
  }

  /** After Ctrl-Z. */
  comeBack() {
    this.terminal.enter();
    this.app.enterForeground();
  }

  async settle() {
    await Promise.resolve();
    await this.flush();
  }

  close() {
    if (!running.delete(this)) return;
    this.farewell = this.app.shutDown();
    this.terminal.close();
  }
}

/** `command` is what would follow `lcr-tui` in a shell. */
export async function launch(command: string | string[] = [], options: Options = {}) {
  const app = new TestApp(
    typeof command === 'string' ? command.split(' ').filter(Boolean) : command,
    options,
  );
  if (options.kitty) await app.send('\x1b[?0u');
  await app.settle();
  return app;
}

export function closeApps() {
  for (const app of running) app.close();
}
