import { constants } from 'node:os';
import { describeError, InputError } from '../core/errors';
import { isInBackground, readLinuxStatus } from '../core/processes';
import type { Terminal } from './Terminal';

/** The hooks through which `ProcessGuard` controls the app that runs on the terminal. */
export interface TerminalApp {
  /** Pauses the app, because it can no longer be seen. */
  enterBackground(): void;
  /** Redraws the app, because it has the terminal again. */
  enterForeground(): void;
  /** Saves everything and stops the app. Returns warnings that the user must still see. */
  shutDown(): string[];
  /** Calls `callback` once the app has closed its connections to other machines. */
  afterDisconnect(callback: () => void): void;
}

export const FATAL_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
/** A shell ends a stopped job with a signal followed by SIGCONT. This delay lets the first signal be handled. */
const WAKE_DELAY_MS = 50;
/** The time limit for shutting down. A terminal that has stopped reading must not keep the process alive. */
const MAX_SHUTDOWN_MS = 2000;

/** Sets whether writes to the standard output block. By default they do, so a slow terminal would stall the game. */
function setBlocking(isBlocking: boolean): void {
  const { _handle: handle } = process.stdout as { _handle?: { setBlocking?(isBlocking: boolean): void } };
  if (process.platform !== 'win32') handle?.setBlocking?.(isBlocking);
}

/** Calls `callback` once everything written so far has left the process, or has failed to. */
function afterOutputFlushed(callback: () => void): void {
  if (process.stdout.writableLength === 0) callback();
  else process.stdout.write('', callback);
}

/**
 * Runs a step of the shutdown, and ignores its errors. The terminal may be gone or a fault may recur, and the process
 * must still end.
 */
function ignoreErrors<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/**
 * Ends the process by raising `signal`. This tells the parent the cause, and `process.exit` would abort if the
 * terminal is gone.
 */
export function exitWithSignal(signal: NodeJS.Signals): void {
  // Windows cannot raise most signals.
  if (process.platform === 'win32') process.exit(128 + (constants.signals[signal] ?? 0));
  else process.removeAllListeners(signal).kill(process.pid, signal);
}

/**
 * Stops a process that was started in the background, until the shell continues it. Setting raw mode would stop it
 * too, but it would then stop again as soon as it woke, and could miss a signal that was meant to end it. This works
 * only on Linux, because elsewhere the check would slow every launch.
 */
export function waitForForeground(): void {
  // The build's fake terminal has no descriptor, and must not be stopped if the build runs in the background.
  if (!('fd' in process.stdin) || !readLinuxStatus(process.pid)?.isInBackground) return;
  process.kill(0, 'SIGTTOU');
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 4 * WAKE_DELAY_MS);
}

/**
 * Handles signals and uncaught errors, so that games are saved and the terminal is restored however the process ends
 * or stops.
 */
export class ProcessGuard {
  private isEnding: boolean = false;
  private isTerminalGone: boolean = false;
  private wakeTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly getTargets: () => { readonly app: TerminalApp; readonly terminal: Terminal },
    private readonly warn: (message: string) => void,
  ) {
    setBlocking(false);
    for (const signal of FATAL_SIGNALS) process.on(signal, () => this.end(() => exitWithSignal(signal)));
    process.on('uncaughtException', (error) => this.fail(error));
    process.stdin.on('end', this.onHangUp).on('error', this.onHangUp);
    process.stdout.on('error', this.onHangUp);
    if (process.platform === 'win32') return;
    process.on('SIGTSTP', this.suspend);
    process.on('SIGCONT', this.onContinue);
  }

  /** Shuts the app down, restores the terminal, prints `message` and exits. */
  exit(message?: string, code: number = 0): void {
    this.end(() => {
      if (message) this.warn(message);
      process.exit(code);
    });
  }

  /** Shuts the app down, restores the terminal, reports the error and exits with a failure code. */
  fail(error: unknown): void {
    const isBadInput = error instanceof InputError;
    this.end(() => {
      this.warn(isBadInput ? error.message : `Stopped by a fault: ${describeError(error)}`);
      if (!isBadInput) this.warn('Try `lcr-tui resume` to go on with your game.');
      process.exit(isBadInput ? 2 : 1);
    });
  }

  /** Restores the terminal and stops the process, as Ctrl-Z does. On Windows this does nothing. */
  readonly suspend = (): void => {
    if (process.platform === 'win32' || this.isEnding) return;
    const { app, terminal } = this.getTargets();
    app.enterBackground();
    terminal.drainInput(() => {
      terminal.leave();
      afterOutputFlushed(() => this.stopProcess());
    });
  };

  private stopProcess(): void {
    if (this.isEnding) return;
    setBlocking(true);
    // The SIGCONT handler is removed too. It would run late, and pause the game again after the player had typed
    // keys.
    process.off('SIGTSTP', this.suspend).off('SIGCONT', this.onContinue);
    // The whole process group is stopped, as a terminal does. A parent such as `npm start` must stop too, or the
    // shell never gets control.
    process.kill(0, 'SIGTSTP');
    process.on('SIGTSTP', this.suspend).on('SIGCONT', this.onContinue);
    this.onContinue();
  }

  /**
   * Takes the terminal again, unless the process is in the background. There, taking it would stop the process in a
   * state where no signal can be handled.
   */
  private readonly onContinue = (): void => {
    clearTimeout(this.wakeTimer);
    if (this.isEnding) return;
    const { app, terminal } = this.getTargets();
    app.enterBackground();
    if (isInBackground())
      return void (this.wakeTimer = setTimeout(() => this.stopIfInBackground(), WAKE_DELAY_MS));
    setBlocking(false);
    terminal.leave();
    terminal.enter();
    app.enterForeground();
  };

  private stopIfInBackground(): void {
    if (isInBackground()) this.stopProcess();
    else this.onContinue();
  }

  private readonly onHangUp = (): void => {
    this.isTerminalGone = true;
    this.end(() => exitWithSignal('SIGHUP'));
  };

  private end(exitProcess: () => void): void {
    if (this.isEnding) return;
    this.isEnding = true;
    const { app, terminal } = this.getTargets();
    const warnings = ignoreErrors(() => app.shutDown()) ?? [];
    if (isInBackground()) terminal.disown();
    const close = (): void => {
      ignoreErrors(() => terminal.close());
      afterOutputFlushed(() => {
        setBlocking(true);
        ignoreErrors(() => warnings.forEach(this.warn));
        app.afterDisconnect(exitProcess);
      });
    };
    setTimeout(exitProcess, MAX_SHUTDOWN_MS);
    if (this.isTerminalGone) close();
    else terminal.drainInput(close);
  }
}
