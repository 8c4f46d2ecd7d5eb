import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createTempFolder } from './folders';

/**
 * Returns the command for a bot with one of the behaviours in mockBot.js, and a view of the messages that it has
 * received.
 */
export function createMockBot(behavior = 'plays') {
  const log = join(createTempFolder(), 'heard');
  writeFileSync(log, '');
  const entries = () =>
    readFileSync(log, 'utf8')
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  const heard = () => entries().filter(({ type }) => type);
  return {
    command: `"${process.execPath}" "${join(__dirname, 'mockBot.js')}" ${behavior} "${log}"`,
    heard,
    types: () => heard().map(({ type }) => type),
    states: () => entries().flatMap(({ pid }) => (pid ? [getProcessState(pid)] : [])),
  };
}

function getProcessState(pid: number) {
  const state = spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).stdout.trim();
  return state === '' || state.startsWith('Z') ? 'gone' : state.startsWith('T') ? 'frozen' : 'running';
}
