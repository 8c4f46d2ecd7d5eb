import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type IPty, spawn } from '@lydell/node-pty';

export const BIN = join(__dirname, '..', 'bin', 'lcr-tui.js');

export const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

const HOMES = mkdtempSync(join(tmpdir(), 'lcr-tui-bench-'));
export const createHome = (): string => mkdtempSync(join(HOMES, 'home-'));
export const removeHomes = (): void => rmSync(HOMES, { recursive: true, force: true });

export function quantile(values: number[], share: number = 0.5): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))];
}

export interface Launch {
  command: string[];
  /** Matches the text of the first frame. */
  ready: RegExp;
  size?: [cols: number, rows: number];
  home?: string;
}

/** A real program on a pseudo-terminal. Its CPU and memory are read from Linux's /proc. */
export class PtyProgram {
  launchMs = 0;
  /** The output that arrived during the last `waitFor`. */
  lastOutput = '';
  private readonly pty: IPty;
  private readonly startedAt = performance.now();
  private listener: (data: string) => void = () => undefined;

  private constructor(
    { command: [file, ...args], size: [cols, rows] = [80, 24], home }: Launch,
    scratch: string,
  ) {
    // Use a bare environment. Variables such as NODE_EXTRA_CA_CERTS would slow every Node process, and make the
    // ratios look better.
    const env = {
      PATH: process.env.PATH,
      TERM: 'xterm-256color',
      LANG: 'C.UTF-8',
      HOME: scratch,
      LCR_TUI_HOME: home ?? scratch,
    };
    this.pty = spawn(file, args, { cols, rows, env });
    this.pty.onData((data) => this.listener(data));
  }

  static async start(launch: Launch): Promise<PtyProgram> {
    const program = new PtyProgram(launch, createHome());
    program.launchMs = (await program.waitFor(launch.ready)) - program.startedAt;
    return program;
  }

  write(keys: string): void {
    this.pty.write(keys);
  }

  /** Waits for output that matches a pattern, and returns the time at which it arrived. */
  waitFor(pattern: RegExp, limitMs: number = 60_000): Promise<number> {
    return new Promise((resolve, reject) => {
      this.lastOutput = '';
      const timer = setTimeout(
        () => reject(new Error(`No ${pattern} in ${JSON.stringify(this.lastOutput.slice(-300))}`)),
        limitMs,
      );
      this.listener = (data) => {
        const at = performance.now();
        this.lastOutput += data;
        if (!pattern.test(this.lastOutput)) return;
        clearTimeout(timer);
        this.listener = () => undefined;
        resolve(at);
      };
    });
  }

  /** Presses a key. Returns the time to the first output, and all the output within `settleMs`. */
  async press(key: string, settleMs: number): Promise<{ ms: number; chunks: string[] }> {
    const chunks: string[] = [];
    let ms = Infinity;
    this.listener = (data) => {
      ms = Math.min(ms, performance.now() - sentAt);
      chunks.push(data);
    };
    const sentAt = performance.now();
    this.pty.write(key);
    await sleep(settleMs);
    return { ms, chunks };
  }

  get megabytes(): number {
    return this.readMemory('VmRSS');
  }

  get peakMegabytes(): number {
    return this.readMemory('VmHWM');
  }

  /** The milliseconds of CPU time and the number of wake-ups, over all of the program's threads. */
  get activity(): { cpuMs: number; wakeUps: number } {
    const folder = `/proc/${this.pty.pid}/task`;
    const threads = readdirSync(folder).map((id) =>
      readFileSync(join(folder, id, 'schedstat'), 'utf8')
        .split(' ')
        .map(Number),
    );
    return {
      cpuMs: threads.reduce((ms, [ns]) => ms + ns / 1e6, 0),
      wakeUps: threads.reduce((count, [, , runs]) => count + runs, 0),
    };
  }

  signal(name: string): void {
    this.pty.kill(name);
  }

  private readMemory(field: string): number {
    const status = readFileSync(`/proc/${this.pty.pid}/status`, 'utf8');
    return Number(new RegExp(`${field}:\\s+(\\d+)`).exec(status)?.[1]) / 1024;
  }

  stop(): Promise<void> {
    return new Promise((resolve) => {
      this.pty.onExit(() => resolve());
      this.pty.kill('SIGKILL');
    });
  }
}
