import { type ChildProcess, type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';

const HAS_PROCESS_GROUPS = process.platform !== 'win32';
/**
 * A shell script that waits for a line that never comes. However this program ends, the pipe closes, and the script
 * kills the bot's process group.
 */
const WATCHDOG_SCRIPT = 'read line; kill -s KILL -- "-$0"';

const liveProcesses = new Set<BotProcess>();

/** A bot's shell command, with any processes that it starts. It can be suspended, and cannot outlive this program. */
export class BotProcess {
  readonly process: ChildProcessWithoutNullStreams;
  isSuspended: boolean = false;
  private readonly watchdog: ChildProcess | undefined;

  constructor(command: string) {
    liveProcesses.add(this);
    this.process = spawn(command, { shell: true, detached: HAS_PROCESS_GROUPS, windowsHide: true });
    const { pid } = this.process;
    if (HAS_PROCESS_GROUPS && pid !== undefined)
      this.watchdog = spawn('/bin/sh', ['-c', WATCHDOG_SCRIPT, String(pid)], {
        detached: true,
        stdio: ['pipe', 'ignore', 'ignore'],
      }).on('error', (error) => this.process.emit('error', error));
    this.process.on('exit', () => this.kill());
    // A pipe breaks when the bot has exited, and `close` reports that with its cause.
    this.process.stdin.on('error', () => undefined);
  }

  /**
   * Suspends every bot while an action runs. Ctrl-Z does not reach their process groups, so this program must stop
   * itself through here.
   */
  static whileAllSuspended(action: () => void): void {
    const running = [...liveProcesses].filter(({ isSuspended }) => !isSuspended);
    for (const child of running) child.suspend();
    action();
    for (const child of running) child.resume();
  }

  suspend(): void {
    this.isSuspended = true;
    this.signal('SIGSTOP');
  }

  resume(): void {
    this.isSuspended = false;
    this.signal('SIGCONT');
  }

  kill(): void {
    if (!liveProcesses.has(this)) return;
    const { pid, exitCode } = this.process;
    if (!HAS_PROCESS_GROUPS && exitCode === null)
      spawn('taskkill', ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore', windowsHide: true }).on(
        'error',
        () => this.process.kill(),
      );
    this.signal('SIGKILL');
    this.watchdog?.kill('SIGKILL');
    liveProcesses.delete(this);
  }

  private signal(name: NodeJS.Signals): void {
    const { pid } = this.process;
    if (!HAS_PROCESS_GROUPS || !liveProcesses.has(this) || pid === undefined) return;
    try {
      process.kill(-pid, name);
    } catch {
      // The group has just ended by itself.
    }
  }
}
