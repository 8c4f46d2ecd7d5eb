import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { type IPty, spawn } from '@lydell/node-pty';
import { Emulator, encodeKeys } from './Emulator';
import { createTempFolder } from './folders';

export const BIN = join(__dirname, '../../bin/lcr-tui.js');

export function createEnv(home: string, overrides: Record<string, string> = {}) {
  return {
    PATH: process.env.PATH!,
    TERM: 'xterm-256color',
    LANG: 'C.UTF-8',
    LCR_TUI_HOME: home,
    ...overrides,
  };
}

/** Runs the built program to its end, with pipes for its input and output. */
export function runCli(command: string | string[], { input = '', home = createTempFolder(), env = {} } = {}) {
  const args = typeof command === 'string' ? command.split(' ').filter(Boolean) : command;
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    input,
    encoding: 'utf8',
    env: createEnv(home, env),
  });
  return { status, stdout, stderr };
}

const runningProcesses = new Set<PtyProcess>();

/** A real process on a pseudo-terminal. */
export class PtyProcess extends Emulator {
  readonly pty: IPty;
  /** The delay before the emulator's replies to the program's queries arrive. */
  replyDelayMs = 0;
  readonly exited: Promise<{ exitCode: number; signal?: number }>;

  constructor(
    [file, ...args]: string[],
    readonly home = createTempFolder(),
    env: Record<string, string> = {},
  ) {
    super(80, 24);
    this.pty = spawn(file, args, { cols: 80, rows: 24, env: createEnv(home, env) });
    this.pty.onData((data) => this.feed(data));
    this.term.onData((reply) =>
      setTimeout(() => runningProcesses.has(this) && this.pty.write(reply), this.replyDelayMs),
    );
    this.exited = new Promise((resolve) => this.pty.onExit(resolve));
    runningProcesses.add(this);
    void this.exited.then(() => runningProcesses.delete(this));
  }

  press(keys: string) {
    this.pty.write(encodeKeys(keys).join(''));
  }
}

/** Starts the built program on a pseudo-terminal. */
export function startCli(command: string, home?: string, env?: Record<string, string>) {
  return new PtyProcess([process.execPath, BIN, ...command.split(' ').filter(Boolean)], home, env);
}

export async function stopProcesses() {
  for (const child of runningProcesses) child.pty.kill('SIGKILL');
  await Promise.all([...runningProcesses].map(({ exited }) => exited));
}
