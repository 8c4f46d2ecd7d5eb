import { readFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { codeOf } from '../core/errors';

/** Linux's view of a process: its state letter and start time. Undefined elsewhere, or if it is gone. */
function describe(pid: number): { state: string; started: string } | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'latin1');
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return { state: fields[0], started: fields[19] };
  } catch {
    return undefined;
  }
}

/** Names this process. The start time tells it from a later one that gets the same id. */
export function ownMark(): string {
  return `${process.pid}-${describe(process.pid)?.started ?? 0}`;
}

/** Whether the process that put `mark` on a file, last changed at `changedAt`, still runs. */
export function isAlive(mark: string, changedAt: number): boolean {
  const [pid, started] = mark.split('-');
  const found = describe(Number(pid));
  if (found) return found.started === started && found.state !== 'Z';
  if (changedAt < Date.now() - uptime() * 1000) return false;
  try {
    return process.kill(Number(pid), 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}
