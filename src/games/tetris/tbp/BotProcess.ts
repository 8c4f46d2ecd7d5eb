import { type ChildProcess, type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';

const HAS_GROUPS = process.platform !== 'win32';
/** It waits for a line that never comes. However this program ends, the pipe closes, and the group is killed. */
const WATCHDOG = 'read line; kill -s KILL -- "-$0"';

const living = new Set<Child>();

/** A shell command, with whatever it starts, that can be frozen and cannot outlive this program. */
export class Child {
  readonly process: ChildProcessWithoutNullStreams;
  isFrozen: boolean = false;
  private readonly watchdog: ChildProcess | undefined;

  constructor(command: string) {
    living.add(this);
    this.process = spawn(command, { shell: true, detached: HAS_GROUPS, windowsHide: true });
    const { pid } = this.process;
    if (HAS_GROUPS && pid !== undefined)
      this.watchdog = spawn('/bin/sh', ['-c', WATCHDOG, String(pid)], {
        detached: true,
        stdio: ['pipe', 'ignore', 'ignore'],
      }).on('error', (error) => this.process.emit('error', error));
    this.process.on('exit', () => this.kill());
    // A pipe breaks when its reader has gone, which `close` reports with the cause.
    this.process.stdin.on('error', () => undefined);
  }

  /** Ctrl-Z does not reach a group of its own, so whoever stops this program must do it through here. */
  static whileAllAreFrozen(action: () => void): void {
    const running = [...living].filter(({ isFrozen }) => !isFrozen);
    for (const child of running) child.freeze();
    action();
    for (const child of running) child.thaw();
  }

  freeze(): void {
    this.isFrozen = true;
    this.signal('SIGSTOP');
  }

  thaw(): void {
    this.isFrozen = false;
    this.signal('SIGCONT');
  }

  kill(): void {
    if (!living.has(this)) return;
    const { pid, exitCode } = this.process;
    if (!HAS_GROUPS && exitCode === null)
      spawn('taskkill', ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore', windowsHide: true }).on(
        'error',
        () => this.process.kill(),
      );
    this.signal('SIGKILL');
    this.watchdog?.kill('SIGKILL');
    living.delete(this);
  }

  private signal(name: NodeJS.Signals): void {
    const { pid } = this.process;
    if (!HAS_GROUPS || !living.has(this) || pid === undefined) return;
    try {
      process.kill(-pid, name);
    } catch {
      // The group has just ended by itself.
    }
  }
}
