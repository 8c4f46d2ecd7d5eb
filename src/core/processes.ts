// Asks the system about a process. Linux has a file for this; other systems need a program such as `ps`.

import { readFileSync } from 'node:fs';

/** What Linux reports about a process. */
export interface ProcessStatus {
  readonly isZombie: boolean;
  /** The process's start time, in clock ticks since the machine started. */
  readonly startTicks: string;
  readonly isInBackground: boolean;
}

/** Reads a process's status from `/proc`. Returns undefined on other systems, or if the process has gone. */
export function readLinuxStatus(pid: number): ProcessStatus | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'latin1');
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return {
      isZombie: fields[0] === 'Z',
      startTicks: fields[19],
      isInBackground: isBackgroundGroup(fields[2], fields[5]),
    };
  } catch {
    return undefined;
  }
}

/** Returns whether the shell has given this process's terminal to another job. */
export function isInBackground(): boolean {
  if (process.platform === 'win32') return false;
  const status = readLinuxStatus(process.pid);
  if (status) return status.isInBackground;
  const [processGroup, foregroundGroup] = runProgram(
    'ps',
    '-o',
    'pgid=',
    '-o',
    'tpgid=',
    '-p',
    String(process.pid),
  ).split(/\s+/);
  return isBackgroundGroup(processGroup, foregroundGroup);
}

/** Returns how many seconds a process has been running, or undefined if that cannot be found. */
export function getProcessAgeSeconds(pid: number): number | undefined {
  const output =
    process.platform === 'win32'
      ? runProgram(
          'powershell',
          '-NoProfile',
          '-Command',
          `[int]((Get-Date) - (Get-Process -Id ${pid}).StartTime).TotalSeconds`,
        )
      : runProgram('ps', '-o', 'etime=', '-p', String(pid));
  if (!/^[\d:-]+$/.test(output)) return undefined;
  const [seconds, minutes = 0, hours = 0, days = 0] = output.split(/[-:]/).map(Number).reverse();
  return seconds + 60 * (minutes + 60 * (hours + 24 * days));
}

function isBackgroundGroup(processGroup: string, foregroundGroup: string | undefined): boolean {
  return Number(foregroundGroup) > 0 && foregroundGroup !== processGroup;
}

/** Runs a program and returns its trimmed output, or an empty string if the program fails. */
function runProgram(program: string, ...args: string[]): string {
  const { spawnSync } = require('node:child_process') as typeof import('node:child_process');
  const { status, stdout } = spawnSync(program, args, { encoding: 'utf8', timeout: 3000, windowsHide: true });
  return status === 0 ? stdout.trim() : '';
}
