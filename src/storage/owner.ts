import { getErrorCode } from '../core/errors';
import { getProcessAgeSeconds, readLinuxStatus } from '../core/processes';

/** For clocks that count whole seconds. */
const SLACK = 2000;

/** Names this process. On Linux the start time tells it from a later one that gets the same id. */
export function ownMark(): string {
  return `${process.pid}-${readLinuxStatus(process.pid)?.startTicks ?? 0}`;
}

/** Whether the process that put `mark` on a file, last changed at `changedAt`, still runs. */
export function isAlive(mark: string, changedAt: number): boolean {
  const [pid, started] = [Number(mark.split('-')[0]), mark.split('-')[1]];
  const status = readLinuxStatus(pid);
  if (status) return status.startTicks === started && !status.isZombie;
  if (!exists(pid)) return false;
  // A process that began after the file's last change has only inherited the id.
  const age = getProcessAgeSeconds(pid);
  return age === undefined || Date.now() - 1000 * age <= changedAt + SLACK;
}

function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return getErrorCode(error) === 'EPERM';
  }
}
