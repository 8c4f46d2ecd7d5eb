import { constants } from 'node:os';
import { describeError, InputError } from '../core/errors';
import { isInBackground, readLinuxStatus } from '../core/processes';
import type { Terminal } from './Terminal';

/** What the process needs from whatever runs on the terminal. */
export interface Tenant {
  /** Pauses, because it can no longer be seen. */
  stepAside(): void;
  comeBack(): void;
  /** Saves and stops for good. Gives what the user must still be told. */
  finish(): string[];
  /** Calls `then` once it has taken leave of other machines. */
  onceFinished(then: () => void): void;
}

export const FATAL_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
/** A shell ends a stopped job with a signal and then a SIGCONT. This long is left for the first to be heard. */
const WAKING = 50;
/** A terminal that has stopped reading must not keep the process alive. */
const LONGEST_ENDING = 2000;

/** Node writes to a terminal with blocking calls, so a slow one would stall the game. */
function setBlocking(isBlocking: boolean): void {
  const { _handle: handle } = process.stdout as { _handle?: { setBlocking?(isBlocking: boolean): void } };
  if (process.platform !== 'win32') handle?.setBlocking?.(isBlocking);
}

/** Runs `then` once everything written so far has left the process, or has failed to. */
function afterOutput(then: () => void): void {
  if (process.stdout.writableLength === 0) then();
  else process.stdout.write('', then);
}

/** For the way out, where the terminal may be gone or a fault may strike again, and the only step left is to end. */
function regardless<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Dying of the signal itself tells the parent why, and `process.exit` aborts once the terminal is gone. */
export function dieOf(signal: NodeJS.Signals): void {
  // Windows cannot raise most signals.
  if (process.platform === 'win32') process.exit(128 + (constants.signals[signal] ?? 0));
  else process.removeAllListeners(signal).kill(process.pid, signal);
}

/**
 * Stops a process that was started in the background. Taking the terminal would do that too, but on waking it would
 * stop again at once, and could lose the signal that was meant to end it. Off Linux, asking would slow every launch.
 */
export function awaitForeground(): void {
  // The build's pretend terminal has no descriptor, and a build may well run in the background.
  if (!('fd' in process.stdin) || !readLinuxStatus(process.pid)?.isInBackground) return;
  process.kill(0, 'SIGTTOU');
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 4 * WAKING);
}

/** Sees to it that the terminal comes back whole, however the process ends or stops. */
export class ProcessGuard {
  private isEnding: boolean = false;
  private isTerminalGone: boolean = false;
  private waking: NodeJS.Timeout | undefined;

  constructor(
    private readonly guarded: () => { readonly tenant: Tenant; readonly terminal: Terminal },
    private readonly warn: (message: string) => void,
  ) {
    setBlocking(false);
    for (const signal of FATAL_SIGNALS) process.on(signal, () => this.end(() => dieOf(signal)));
    process.on('uncaughtException', (error) => this.fail(error));
    process.stdin.on('end', this.hangUp).on('error', this.hangUp);
    process.stdout.on('error', this.hangUp);
    if (process.platform === 'win32') return;
    process.on('SIGTSTP', this.suspend);
    process.on('SIGCONT', this.wake);
  }

  exit(line?: string, code: number = 0): void {
    this.end(() => {
      if (line) this.warn(line);
      process.exit(code);
    });
  }

  fail(error: unknown): void {
    const isBadInput = error instanceof InputError;
    this.end(() => {
      this.warn(isBadInput ? error.message : `Stopped by a fault: ${describeError(error)}`);
      if (!isBadInput) this.warn('Try `lcr-tui resume` to go on with your game.');
      process.exit(isBadInput ? 2 : 1);
    });
  }

  readonly suspend = (): void => {
    if (process.platform === 'win32' || this.isEnding) return;
    const { tenant, terminal } = this.guarded();
    tenant.stepAside();
    terminal.windDown(() => {
      terminal.leave();
      afterOutput(() => this.stop());
    });
  };

  private stop(): void {
    if (this.isEnding) return;
    setBlocking(true);
    // Heard as well, the SIGCONT would pause the game again, after keys typed since.
    process.off('SIGTSTP', this.suspend).off('SIGCONT', this.wake);
    // The whole group, as the terminal would: `npm start` has to stop too, or the shell never gets its turn.
    process.kill(0, 'SIGTSTP');
    process.on('SIGTSTP', this.suspend).on('SIGCONT', this.wake);
    this.wake();
  }

  /** In the background, taking the terminal would stop the process where no signal could be heard. */
  private readonly wake = (): void => {
    clearTimeout(this.waking);
    if (this.isEnding) return;
    const { tenant, terminal } = this.guarded();
    tenant.stepAside();
    if (isInBackground()) return void (this.waking = setTimeout(() => this.stopUnlessWanted(), WAKING));
    setBlocking(false);
    terminal.leave();
    terminal.enter();
    tenant.comeBack();
  };

  private stopUnlessWanted(): void {
    if (isInBackground()) this.stop();
    else this.wake();
  }

  private readonly hangUp = (): void => {
    this.isTerminalGone = true;
    this.end(() => dieOf('SIGHUP'));
  };

  private end(last: () => void): void {
    if (this.isEnding) return;
    this.isEnding = true;
    const { tenant, terminal } = this.guarded();
    const warnings = regardless(() => tenant.finish()) ?? [];
    if (isInBackground()) terminal.disown();
    const close = (): void => {
      regardless(() => terminal.close());
      afterOutput(() => {
        setBlocking(true);
        regardless(() => warnings.forEach(this.warn));
        tenant.onceFinished(last);
      });
    };
    setTimeout(last, LONGEST_ENDING);
    if (this.isTerminalGone) close();
    else terminal.windDown(close);
  }
}
