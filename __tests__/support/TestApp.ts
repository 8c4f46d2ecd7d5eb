import { PassThrough, Writable } from 'node:stream';
import { loadCommand } from '../../src/cli/commands';
import { showFirstScreen } from '../../src/cli/fullScreen';
import { createServices, PROGRAM } from '../../src/cli/program';
import { parseCommandLine } from '../../src/cli/quickParse';
import { findFolders } from '../../src/storage/folders';
import { Terminal } from '../../src/terminal/Terminal';
import { App } from '../../src/ui/App';
import { Emulator, encodeKeys } from './Emulator';
import { FakeClock } from './FakeClock';
import { createTempFolder } from './folders';

interface LaunchOptions {
  size?: [cols: number, rows: number];
  env?: Record<string, string>;
  home?: string;
  /** Whether the terminal reports that it supports the kitty keyboard protocol. */
  kitty?: boolean;
}

const runningApps = new Set<TestApp>();
let launchCount = 0;

/** Runs the whole app in this process, on a fake clock and a real terminal emulator. */
export class TestApp extends Emulator {
  // Each launch is a minute later than the last.
  readonly clock = new FakeClock(Date.UTC(2026, 2, 14, 12, launchCount++));
  readonly input = Object.assign(new PassThrough(), {
    isRaw: false,
    setRawMode: (raw: boolean) => void (this.input.isRaw = raw),
  });
  readonly output: Writable & { columns: number; rows: number };
  readonly home: string;
  readonly app: App;
  readonly terminal: Terminal;
  /** The warnings that the app returned when it shut down. */
  exitWarnings: string[] = [];
  /**
   * While this is set, the terminal accepts no more bytes, and the callbacks of the waiting writes are collected
   * here.
   */
  stalledWrites: (() => void)[] | undefined;

  constructor(
    args: string[],
    { size: [columns, rows] = [80, 24], env, home = createTempFolder() }: LaunchOptions,
  ) {
    super(columns, rows);
    this.home = home;
    const write = (chunk: Buffer, _: unknown, done: () => void) => {
      this.feed(chunk.toString());
      if (this.stalledWrites) this.stalledWrites.push(done);
      else done();
    };
    this.output = Object.assign(new Writable({ write }), { columns, rows, isTTY: true });
    const { name, flags } = parseCommandLine(args)!;
    const services = createServices(flags, findFolders(home), this.clock);
    const initialView = loadCommand({ name, flags }).createInitialView?.(flags, services, PROGRAM);
    const terminal = (this.terminal = new Terminal(
      { input: this.input, output: this.output, env: { TERM: 'xterm-256color', LANG: 'C.UTF-8', ...env } },
      this.clock,
    ));
    this.app = new App({
      ...services,
      terminal,
      quit: () => this.close(),
      suspend: () => {
        this.app.enterBackground();
        terminal.leave();
      },
    });
    runningApps.add(this);
    showFirstScreen(this.app, initialView);
  }

  get isRunning() {
    return runningApps.has(this);
  }

  /** Sends bytes to the app in a single read. */
  async send(bytes: string | Buffer) {
    this.input.emit('data', Buffer.from(bytes));
    await this.waitForRender();
  }

  /** Presses keys, each in its own read. After Esc, the clock advances until the decoder accepts it as a key. */
  async press(keys: string) {
    for (const bytes of encodeKeys(keys)) {
      this.input.emit('data', bytes);
      if (bytes === '\x1b') this.clock.advance(30);
    }
    await this.waitForRender();
  }

  async wait(ms: number) {
    this.clock.advance(ms);
    await this.waitForRender();
  }

  async click(text: string) {
    const y = this.lines.findIndex((line) => line.includes(text));
    if (y < 0) throw new Error(`No ${text} to click in:\n${this.text}`);
    const mouseParameters = `0;${this.lines[y].indexOf(text) + 1};${y + 1}`;
    await this.send(`\x1b[<${mouseParameters}M\x1b[<${mouseParameters}m`);
  }

  async resize(columns: number, rows: number) {
    this.term.resize(columns, rows);
    Object.assign(this.output, { columns, rows }).emit('resize');
    await this.waitForRender();
  }

  /** Continues the app after Ctrl-Z, as `fg` does. */
  enterForeground() {
    this.terminal.enter();
    this.app.enterForeground();
  }

  async waitForRender() {
    await Promise.resolve();
    await this.flush();
  }

  close() {
    if (!runningApps.delete(this)) return;
    this.exitWarnings = this.app.shutDown();
    this.terminal.close();
  }
}

/** Starts the app. `command` is what would follow `lcr-tui` in a shell. */
export async function launchApp(command: string | string[] = [], options: LaunchOptions = {}) {
  const app = new TestApp(
    typeof command === 'string' ? command.split(' ').filter(Boolean) : command,
    options,
  );
  if (options.kitty) await app.send('\x1b[?0u');
  await app.waitForRender();
  return app;
}

export function closeApps() {
  for (const app of runningApps) app.close();
}
