import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { withLock } from '../../src/storage/lock';
import '../support/cleanUp';
import { createTempFolder } from '../support/folders';
import { BIN, PtyProcess, runCli, startCli } from '../support/processes';

const DIST = join(__dirname, '../../dist');
const HOUR_MS = 3_600_000;

function createAbandonedLock(file: string, ageMs: number) {
  const time = new Date(Date.now() - ageMs);
  mkdirSync(`${file}.lock`);
  utimesSync(`${file}.lock`, time, time);
}

/** Runs four processes at once. Each calls `change(name)` 25 times, with unique names. */
async function runConcurrently(home: string, change: string) {
  const script = `
    const change = ${change};
    process.stdin.on('end', () => {
      for (let i = 0; i < 25; i++) change('p' + process.pid + 'n' + i);
    }).resume();
    console.log('ready');`;
  const children = [1, 2, 3, 4].map(() => spawn(process.execPath, ['-e', script], { cwd: home }));
  await Promise.all(children.map(({ stdout }) => once(stdout, 'data')));
  for (const { stdin } of children) stdin.end();
  await Promise.all(children.map((child) => once(child, 'exit')));
}

test('processes that change one JSON file at once lose nothing, even starting from a stale lock', async () => {
  const home = createTempFolder();
  createAbandonedLock(join(home, 'rooms.json'), HOUR_MS);
  const roomsModule = JSON.stringify(join(DIST, 'rooms/RoomsFile'));
  await runConcurrently(
    home,
    `(name) => new (require(${roomsModule}).RoomsFile)('.').saveHostKey(name, 'key')`,
  );
  expect(JSON.parse(readFileSync(join(home, 'rooms.json'), 'utf8')).hosts).toHaveLength(100);
  expect(readdirSync(home)).toEqual(['rooms.json']);
});

test('processes that change the settings at once lose nothing', async () => {
  const home = createTempFolder();
  const settings = JSON.stringify(join(DIST, 'storage/settingsFile'));
  const known = `[{ key: 'a.b', fallback: 0 }]`;
  await runConcurrently(
    home,
    `(name) => require(${settings}).writeSettings('settings.jsonc', [[{ key: 'bots.' + name }, 'bot']], ${known})`,
  );
  expect(readFileSync(join(home, 'settings.jsonc'), 'utf8').match(/"bot"/g)).toHaveLength(100);
});

test.each([
  ['long ago', HOUR_MS],
  ['a moment ago', 3500],
  ['before the clock was set back', -HOUR_MS],
])('a lock left %s is taken over', (_, ageMs) => {
  const home = createTempFolder();
  createAbandonedLock(join(home, 'people.json'), ageMs);
  expect(runCli('lcr --plain --players Ann,Bo --group Friday', { home }).stderr).not.toContain('people.json');
  expect(readFileSync(join(home, 'people.json'), 'utf8')).toContain('Friday');
});

test('a change that throws releases its lock', () => {
  const home = createTempFolder();
  const refuse = () => {
    throw new Error('refused');
  };
  expect(() => withLock(join(home, 'a.json'), refuse)).toThrow('refused');
  expect(readdirSync(home)).toEqual([]);
});

describe('after a lock has been used', () => {
  const GROUP = 'lcr --players Ann,Bo --group Friday';

  test.each([
    ['SIGHUP', 1],
    ['SIGINT', 2],
    ['SIGTERM', 15],
  ])('%s still restores the terminal and ends the program', async (signal, signalNumber) => {
    const game = startCli(GROUP);
    await game.waitFor('Scoreboard');
    game.pty.kill(signal);
    expect((await game.exited).signal).toBe(signalNumber);
    await game.flush();
    expect(game.modesLeftOn).toEqual([]);
  });

  test('a file size limit still fails only the write, and the program keeps running', async () => {
    const limited = ['bash', '-c', 'ulimit -f 1; exec "$@"', '-', process.execPath, BIN];
    const game = new PtyProcess([...limited, ...GROUP.split(' '), '--chips', '50']);
    await game.waitFor('Scoreboard');
    game.press('space*100');
    await game.waitFor('Cannot save');
    game.press('q');
    expect(await game.exited).toMatchObject({ exitCode: 0, signal: 0 });
  });
});
