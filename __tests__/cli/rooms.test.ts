import '../support/cleanUp';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn, tempFolder } from '../support/folders';
import { run, start } from '../support/processes';
import { SshGuest } from '../support/sshGuests';

async function headless(command: string, home?: string) {
  const host = start(command, home);
  await host.until('Ctrl-C closes it');
  const [, code, port] = /join (\w+)@127\.0\.0\.1:(\d+)/.exec(host.text)!;
  return { host, code, port: Number(port) };
}

test.each([
  ['host --code short', 'A code must have 8 to 64 characters'],
  ['host --game chess', '--game must be lcr or tetris'],
  ['host --game tetris --seats 7', '--seats'],
  ['host --stake lots', 'The stake must be an amount'],
  ['host --listen 127.0.0.1', 'add --headless'],
  ['join', 'Name the room'],
  ['join 127.0.0.1', 'looks like CODE@HOST:PORT'],
])('%s is refused in one line', (command, reason) => {
  const { status, stderr } = run(command);
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(reason)]);
  expect(status).toBe(2);
});

test('a host that is killed has every roll on disk, and resume opens the room with the same code', async () => {
  const room = await headless(
    'host --headless --listen 127.0.0.1 --port 0 --code OurTable --seats 2 --chips 9',
  );
  const { host, port } = room;
  expect(run(`host --headless --listen 127.0.0.1 --port ${port}`).stderr).toContain(`Port ${port} is taken`);
  const ann = start(`join ourtable@127.0.0.1:${port} --name Ann`);
  await ann.until('Ann (you)');
  const bo = await SshGuest.call(room, 'Bo');
  await ann.until('Your turn: roll');
  ann.press('space');
  await bo.until('Ann rolled');
  host.pty.kill('SIGKILL');
  await bo.closed;
  expect(bo.modesLeftOn).toEqual([]);
  await ann.until('Calling again');

  const again = await headless('resume --headless', host.home);
  expect(again).toMatchObject({ code: 'OurTable', port });
  await ann.until('Bo is away');
  await (await SshGuest.call(room, 'Bo')).until('Ann rolled');

  again.host.press('ctrl-c');
  expect((await ann.exited).exitCode).toBe(0);
  await ann.flush();
  expect(ann.text.trim()).toBe('lcr-tui: The host has closed the room.');
  expect(ann.modesLeftOn).toEqual([]);
  await again.host.exited;
  expect(filesIn(host.home, 'unfinished')).toHaveLength(1);
  expect(run(`join ourtable@127.0.0.1:${port}`).stderr).toBe(
    `lcr-tui: No room is open at 127.0.0.1:${port}.\n`,
  );
});

test('with a damaged rooms.json, host promises to resume without the room, and resume does', async () => {
  const home = tempFolder();
  writeFileSync(join(home, 'rooms.json'), '{"format":');
  const room = await headless('host --headless --listen 127.0.0.1 --port 0 --seats 2 --chips 9', home);
  const ann = await SshGuest.call(room, 'Ann');
  await SshGuest.call(room, 'Bo');
  await room.host.until('This game will resume without its room.');
  await ann.until('Your turn: roll');
  ann.press('space');
  await ann.until('Ann rolled');
  room.host.press('ctrl-c');
  await room.host.exited;

  const { status, stderr } = run('resume', { home });
  expect(stderr).toMatch(/The game goes on without its room.*rooms\.json is damaged/);
  expect(status).toBe(0);
  const resumed = start('resume', home);
  await resumed.until('The game goes on without its room.');
  expect(resumed.text).toContain('Scoreboard');
  expect(readFileSync(join(home, 'rooms.json'), 'utf8')).toBe('{"format":');
});

test('a room without a screen gives Tetris guests the ssh line without the delay to keys', async () => {
  const { host } = await headless('host --headless --game tetris --listen 127.0.0.1 --port 0');
  expect(host.lines.join('')).toMatch(/-o\s*IgnoreUnknown=ObscureKeystrokeTiming/);
});

describe('real dice without a direction', () => {
  const HOST = 'host --real-dice --listen 127.0.0.1 --port 0';

  test('are asked about before the room opens', async () => {
    const host = start(HOST);
    await host.until('Which way do the dice pass?');
    host.press('enter');
    await host.until('passing left');
  });

  test('pass right in a room without a screen, which says so', async () => {
    const { host } = await headless(`${HOST} --headless`);
    await host.until('The dice pass right');
    expect(host.text).toContain('--pass left');
  });
});
