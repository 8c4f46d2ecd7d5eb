import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import '../support/cleanUp';
import { createTempFolder, listFiles } from '../support/folders';
import { runCli, startCli } from '../support/processes';
import { SshGuest } from '../support/sshGuests';

async function startHeadless(command: string, home?: string) {
  const host = startCli(command, home);
  await host.waitFor('Ctrl-C closes it');
  const [, code, port] = /join (\w+)@127\.0\.0\.1:(\d+)/.exec(host.text)!;
  return { host, code, port: Number(port) };
}

test.each([
  ['host --code short', 'A code must have 8 to 64 characters'],
  ['host --game chess', '--game must be lcr or tetris'],
  ['host --game tetris --seats 7', '--seats'],
  ['host --stake lots', 'The stake must be an amount'],
  ['host --listen 127.0.0.1', 'add --headless'],
  ['host --web-port 80', '--web-port is for a room that is opened with --phones'],
  ['host --phones --public-url games.test', '--public-url takes an address'],
  ['join', 'Name the room'],
  ['join 127.0.0.1', 'looks like CODE@HOST:PORT'],
])('%s is refused in one line', (command, reason) => {
  const { status, stderr } = runCli(command);
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(reason)]);
  expect(status).toBe(2);
});

test('a headless host prints the address for phones, with a warning about plain HTTP', async () => {
  const { host, code } = await startHeadless('host --headless --phones --listen 127.0.0.1 --port 0');
  expect(host.text).toMatch(new RegExp(`http://127\\.0\\.0\\.1:\\d+/#${code}`));
  expect(host.text).toContain('Plain HTTP is not encrypted');
});

test('a host that is killed has every roll on disk, and resume opens the room with the same code', async () => {
  const room = await startHeadless(
    'host --headless --listen 127.0.0.1 --port 0 --code OurTable --seats 2 --chips 9',
  );
  const { host, port } = room;
  expect(runCli(`host --headless --listen 127.0.0.1 --port ${port}`).stderr).toContain(
    `Port ${port} is taken`,
  );
  const ann = startCli(`join ourtable@127.0.0.1:${port} --name Ann`);
  await ann.waitFor('Ann (you)');
  const bo = await SshGuest.connect(room, 'Bo');
  await ann.waitFor('Your turn: roll');
  ann.press('space');
  await bo.waitFor('Ann rolled');
  host.pty.kill('SIGKILL');
  await bo.closed;
  expect(bo.modesLeftOn).toEqual([]);
  await ann.waitFor('Calling again');

  const resumedRoom = await startHeadless('resume --headless', host.home);
  expect(resumedRoom).toMatchObject({ code: 'OurTable', port });
  await ann.waitFor('Bo is away');
  await (await SshGuest.connect(room, 'Bo')).waitFor('Ann rolled');

  resumedRoom.host.press('ctrl-c');
  expect((await ann.exited).exitCode).toBe(0);
  await ann.flush();
  expect(ann.text.trim()).toBe('lcr-tui: The host has closed the room.');
  expect(ann.modesLeftOn).toEqual([]);
  await resumedRoom.host.exited;
  expect(listFiles(host.home, 'unfinished')).toHaveLength(1);
  expect(runCli(`join ourtable@127.0.0.1:${port}`).stderr).toBe(
    `lcr-tui: No room is open at 127.0.0.1:${port}.\n`,
  );
});

test('with a damaged rooms.json, host warns that the game will resume without its room, and resume does so', async () => {
  const home = createTempFolder();
  writeFileSync(join(home, 'rooms.json'), '{"format":');
  const room = await startHeadless('host --headless --listen 127.0.0.1 --port 0 --seats 2 --chips 9', home);
  const ann = await SshGuest.connect(room, 'Ann');
  await SshGuest.connect(room, 'Bo');
  await room.host.waitFor('This game will resume without its room.');
  await ann.waitFor('Your turn: roll');
  ann.press('space');
  await ann.waitFor('Ann rolled');
  room.host.press('ctrl-c');
  await room.host.exited;

  const { status, stderr } = runCli('resume', { home });
  expect(stderr).toMatch(/The game goes on without its room.*rooms\.json is damaged/);
  expect(status).toBe(0);
  const resumed = startCli('resume', home);
  await resumed.waitFor('The game goes on without its room.');
  expect(resumed.text).toContain('Scoreboard');
  expect(readFileSync(join(home, 'rooms.json'), 'utf8')).toBe('{"format":');
});

test('a headless Tetris room prints the ssh command that turns off the keystroke delay', async () => {
  const { host } = await startHeadless('host --headless --game tetris --listen 127.0.0.1 --port 0');
  expect(host.lines.join('')).toMatch(/-o\s*IgnoreUnknown=ObscureKeystrokeTiming/);
});

describe('with real dice and no direction to pass', () => {
  const HOST_COMMAND = 'host --real-dice --listen 127.0.0.1 --port 0';

  test('the host is asked before the room opens', async () => {
    const host = startCli(HOST_COMMAND);
    await host.waitFor('Which way do the dice pass?');
    host.press('enter');
    await host.waitFor('passing left');
  });

  test('a headless room passes right, and says so', async () => {
    const { host } = await startHeadless(`${HOST_COMMAND} --headless`);
    await host.waitFor('The dice pass right');
    expect(host.text).toContain('--pass left');
  });
});
