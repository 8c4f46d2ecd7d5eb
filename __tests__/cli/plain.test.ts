import { spawnSync } from 'node:child_process';
import '../support/cleanUp';
import { EXAMPLE_GAME } from '../support/exampleGame';
import { createTempFolder, listFiles } from '../support/folders';
import { BIN, createEnv, runCli, startCli } from '../support/processes';
import { launchApp } from '../support/TestApp';

const SHORT_GAME = 'lcr --plain --players Ann,Bo --chips 2 --dice R. LC. CR';
const SHORT_TRANSCRIPT = [
  'LCR started',
  '',
  'Players: Ann (2 chips) Bo (2 chips) ',
  'Current player is Ann (2 chips)',
  '> r',
  'R  .  ',
  'Players: Ann (1 chips) Bo (3 chips) ',
  'Current player is Bo (3 chips)',
  '> r',
  'L  C  .  ',
  'Players: Ann (2 chips) Bo (1 chips) ',
  'Current player is Ann (2 chips)',
  '> r',
  'C  R  ',
  'Players: Ann (0 chips) Bo (2 chips) ',
  'Game over! Winner is Bo (2 chips)',
  '',
].join('\n');

test('a game prints the same through a pipe as on a terminal', async () => {
  expect(runCli(SHORT_GAME, { input: 'r\nr\nr\n' })).toEqual({
    status: 0,
    stdout: SHORT_TRANSCRIPT,
    stderr: '',
  });
  const terminalRun = startCli(SHORT_GAME);
  for (const prompts of [1, 2, 3]) {
    await terminalRun.waitFor(() => terminalRun.raw.split('> ').length > prompts);
    terminalRun.press('r enter');
  }
  await terminalRun.waitFor('Game over');
  expect((await terminalRun.exited).exitCode).toBe(0);
  expect(terminalRun.raw.replaceAll('\r', '')).toEqual(SHORT_TRANSCRIPT);
});

test('without a terminal LCR uses plain mode, and a player without chips takes an empty turn', () => {
  const { stdout } = runCli(EXAMPLE_GAME, { input: 'r\n'.repeat(13) });
  expect(stdout).toContain('Current player is Bob (0 chips)\n> r\n\nPlayers: ');
  expect(stdout).toMatch(/Game over! Winner is Cedric \(2 chips\)\n$/);
});

test('a roll may be typed in any case, with spaces, CRLF or a BOM, or as an empty line', () => {
  expect(runCli(SHORT_GAME, { input: '\ufeffR\r\n  r \r\n\r\n' }).stdout).toContain('Winner is Bo');
});

test.each(['x\nr\nQ\n', 'x\nr\n'])(
  'unknown input asks again, and %j aborts the game and prints the last roll',
  (input) => {
    const { status, stdout } = runCli(EXAMPLE_GAME, { input });
    expect(stdout).toContain("> x\nEnter 'r' to continue or 'q' to quit\n> r\n");
    expect(status).toBe(0);
    expect(stdout.split('\n').slice(-4)).toEqual([
      'Game aborted',
      'R  .  .  ',
      'Players: Alice (2 chips) Bob (4 chips) Cedric (3 chips) ',
      '',
    ]);
  },
);

test('an aborted game can be resumed', () => {
  const home = createTempFolder();
  runCli(EXAMPLE_GAME, { home, input: 'r\nq\n' });
  expect(runCli('resume', { home, input: 'r\n'.repeat(12) }).stdout).toMatch(
    /^LCR started\nR {2}\.[^]*Winner is Cedric/,
  );
});

test('plain mode supports house rules, real dice with undo, and stakes', () => {
  const input = 'w .\nw . c\nnobody\nbob\nu\n3\n5 5 5\nccr\n';
  const { stdout } = runCli('lcr --rules wild --real-dice --stake 0.5', { input });
  expect(stdout).toMatch(
    /House rule: Wild[^]*has 2 faces, but Alice rolls 3 dice[^]*Alice takes a chip from 2 Bob or 3 Cedric[^]*Enter a name/,
  );
  expect(stdout).toContain('Players: Alice (3 chips) Bob (0 chips) Cedric (2 chips)');
  expect(runCli('lcr --players 2 --chips 1 --dice C --stake $0.5', { input: 'r\n' }).stdout).toMatch(
    /Alice pays Bob \$0\.50\n$/,
  );
  expect(
    runCli('lcr --players 2 --chips 1 --dice C C --rules dot-to-win', { input: '\n\n' }).stdout,
  ).toContain('the pot of 2 chips rolls over');
});

test('a closed pipe ends the run quietly, and an endless line is refused', () => {
  const runInShell = (script: string) =>
    spawnSync('bash', ['--norc', '-c', script, process.execPath, BIN], {
      encoding: 'utf8',
      env: createEnv(createTempFolder()),
    });
  expect(runInShell('yes x | "$0" "$1" lcr | head -1; echo ${PIPESTATUS[1]}')).toMatchObject({
    stdout: 'LCR started\n0\n',
    stderr: '',
  });
  expect(runInShell('"$0" "$1" lcr < /dev/zero')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('over 10000 characters'),
  });
});

test('resuming skips games that plain mode cannot play, and a fixed roll that no longer fits', async () => {
  const home = createTempFolder();
  expect(runCli('lcr --rules wild --dice W.. R', { home, input: 'r\nr\nr\n' })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"R" has 1 face, but Bob'),
  });
  await (await launchApp('tetris', { home })).press('space q');
  await (await launchApp([...EXAMPLE_GAME, '--stake', '1'], { home })).press('space*12 q');
  expect(runCli('resume', { home, input: '\n'.repeat(2000) }).stdout).toMatch(
    /House rule: Wild[^]*Game over/,
  );
  expect(runCli('resume', { home }).stderr.includes('needs a full-screen terminal')).toBe(true);
  expect(listFiles(home, 'unfinished').length).toBe(2);
});

test('real dice without a chosen direction print the default on standard error', () => {
  const { stdout, stderr } = runCli('lcr --real-dice', { input: 'q\n' });
  expect(stderr).toContain('The dice pass right: R gives a chip to the next roller');
  expect(stdout).not.toContain('pass');
  expect(runCli('lcr --real-dice --pass left', { input: 'q\n' }).stderr).toBe('');
  expect(runCli('lcr', { input: 'q\n' }).stderr).toBe('');
});

test('r takes each of two Ws from whoever is then the richest', () => {
  const { stdout } = runCli('lcr --rules wild --dice WW.', { input: 'r\nr\nr\n' });
  expect(stdout).toContain('Alice (5 chips) Bob (2 chips) Cedric (2 chips)');
});
