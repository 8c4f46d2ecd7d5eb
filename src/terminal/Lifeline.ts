import { causeOf } from '../core/errors';
import { inert } from '../core/text';

/** What the process needs from whatever holds the terminal. */
export interface Tenant {
  /** Saves, and gives the terminal back for good. */
  close(): void;
  /** Gives the terminal back for now. */
  stepAside(): void;
  comeBack(): void;
}

const FATAL_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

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

/** Sees to it that the terminal comes back whole, however the process ends or stops. */
export class Lifeline {
  private isEnding: boolean = false;

  constructor(private readonly tenant: () => Tenant) {
    setBlocking(false);
    for (const signal of FATAL_SIGNALS) process.on(signal, () => this.dieOf(signal));
    process.on('uncaughtException', (error) => this.crash(error));
    // These all mean that the terminal is gone.
    process.stdin.on('end', () => this.dieOf('SIGHUP')).on('error', () => this.dieOf('SIGHUP'));
    process.stdout.on('error', () => this.dieOf('SIGHUP'));
    if (process.platform === 'win32') return;
    process.on('SIGTSTP', this.suspend);
    process.on('SIGCONT', () => this.wake());
  }

  exit(): void {
    this.end(() => process.exit(0));
  }

  readonly suspend = (): void => {
    if (process.platform === 'win32') return;
    this.tenant().stepAside();
    afterOutput(() => {
      setBlocking(true);
      // The whole group, as the terminal would: `npm start` has to stop too, or the shell never gets its turn.
      process.off('SIGTSTP', this.suspend).kill(0, 'SIGTSTP');
      process.on('SIGTSTP', this.suspend);
      this.wake();
    });
  };

  private wake(): void {
    if (this.isEnding) return;
    setBlocking(false);
    this.tenant().comeBack();
  }

  /** Dying of the signal itself tells the parent why, and `process.exit` aborts once the terminal is gone. */
  private dieOf(signal: NodeJS.Signals): void {
    this.end(() => process.removeAllListeners(signal).kill(process.pid, signal));
  }

  private crash(error: unknown): void {
    this.end(() => {
      process.stderr.write(
        `lcr-tui: stopped by a fault: ${inert(causeOf(error))}\nTry \`lcr-tui resume\` to go on with your game.\n`,
      );
      process.exit(1);
    });
  }

  private end(last: () => void): void {
    if (this.isEnding) return;
    this.isEnding = true;
    try {
      this.tenant().close();
    } catch {
      // The terminal is gone, or the fault that ended us struck again. Either way the only step left is to end.
    }
    // A terminal that has stopped reading must not keep the process alive.
    setTimeout(last, 2000);
    afterOutput(() => {
      setBlocking(true);
      last();
    });
  }
}
