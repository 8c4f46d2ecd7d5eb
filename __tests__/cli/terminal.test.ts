import { readFileSync, writeFileSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import '../support/cleanUp';
import { filesIn, tempFolder } from '../support/folders';
import { BIN, PtyProcess, start } from '../support/processes';

/** Runs Tetris with key releases on, in a shell that then reports how it ended and whether the terminal is cooked. */
async function playing(nodeFlags: string[] = []) {
  const home = tempFolder();
  const script = `sh -c 'echo $$ > "$LCR_TUI_HOME/pid"; exec "$@"' - "$@"; echo "exit $?"; stty -a | grep -o -- '-*icanon'; read`;
  const shell = new PtyProcess(
    ['bash', '-c', script, '-', process.execPath, ...nodeFlags, BIN, 'tetris', '--mode', 'zen'],
    home,
  );
  await shell.until('Score');
  shell.press('\x1b[?0u space');
  await shell.until(() => shell.modesLeftOn.includes('releases') && /Pieces +1/.test(shell.text));
  return { shell, pid: Number(readFileSync(join(home, 'pid'), 'utf8')) };
}

async function expectGivenBack(shell: PtyProcess, exitCode: number) {
  await shell.until('icanon');
  expect([shell.modesLeftOn, shell.text]).toEqual([
    [],
    expect.stringMatching(new RegExp(`exit ${exitCode}\nicanon`)),
  ]);
  expect(filesIn(shell.home, 'unfinished')).toEqual([expect.stringMatching(/\/[^.]+(\.short)?\.jsonl$/)]);
}

test.each([
  ['q', 'q'],
  ['Ctrl-C', 'ctrl-c'],
  ['Ctrl-C as kitty sends it', '\x1b[99;5u'],
])('%s keeps the game and gives the terminal back', async (_, key) => {
  const { shell } = await playing();
  shell.press(key);
  await expectGivenBack(shell, 0);
});

test.each(['SIGTERM', 'SIGHUP', 'SIGINT'] as const)('so does %s, of which it then dies', async (signal) => {
  const { shell, pid } = await playing();
  process.kill(pid, signal);
  await expectGivenBack(shell, 128 + constants.signals[signal]);
});

test('so does a crash, which is reported without a stack trace', async () => {
  const bomb = join(tempFolder(), 'bomb.js');
  writeFileSync(bomb, "process.on('SIGUSR2', () => { throw new Error('boom'); });");
  const { shell, pid } = await playing(['-r', bomb]);
  process.kill(pid, 'SIGUSR2');
  await expectGivenBack(shell, 1);
  expect([shell.text.includes('boom'), shell.text.includes(' at ')]).toEqual([true, false]);
});

test('Ctrl-Z gives the terminal to the shell, and fg redraws the game, paused', async () => {
  const shell = await shellPlaying('tetris');
  await shell.until('Score');
  shell.press('ctrl-z');
  await shell.until(/Stopped[^]*ready>/);
  expect(shell.modesLeftOn).toEqual([]);
  shell.pty.write('fg\r');
  await shell.until(/Score[^]*Paused/);
  shell.press('p');
  await shell.until('░░');
  shell.press('q');
  await shell.until('ready>');
});

async function shellPlaying(args: string) {
  // Without line editing, whose own modes would pass for the game's.
  const shell = new PtyProcess(['bash', '--norc', '--noediting', '-i'], undefined, {
    PS1: 'ready> ',
    HISTFILE: '/dev/null',
  });
  await shell.until('ready>');
  shell.pty.write(`"${process.execPath}" "${BIN}" ${args}\r`);
  return shell;
}

test.each(['kill %1', 'bg; sleep 0.5; kill %1', 'kill -HUP %1'])(
  'after Ctrl-Z, %s saves and ends',
  async (command) => {
    const shell = await shellPlaying('tetris');
    await shell.until('Score');
    shell.press('space ctrl-z');
    await shell.until(/Stopped[^]*ready>/);
    shell.pty.write(`${command}\r`);
    await shell.until(/Terminated|Hangup/, () => shell.pty.write('\r'));
    expect(filesIn(shell.home, 'unfinished')).toEqual([expect.stringMatching(/\/[^.]+(\.short)?\.jsonl$/)]);
  },
);

test.each([
  ['q', '\x1b[113u', '\x1b[113;1:3u'],
  ['Ctrl-Z', '\x1b[122;5u', '\x1b[122;5:3u'],
])('on a slow line, the release of %s does not reach the shell', async (_, press, release) => {
  const shell = await shellPlaying('tetris --mode zen');
  await shell.until('Score');
  shell.press('\x1b[?0u');
  await shell.until(() => shell.modesLeftOn.includes('releases'));
  shell.delay = 150;
  shell.press(press);
  await shell.until(() => !shell.modesLeftOn.includes('releases'));
  setTimeout(() => shell.press(release), 100);
  await shell.until(/zen\n[^]*ready> /);
  await new Promise((resolve) => setTimeout(resolve, 200));
  shell.pty.write('echo $((6 * 7))\r');
  await shell.until(/^42$/m);
  expect(shell.text).not.toMatch(/3u|;2c/);
});

test('started in the background, it can be ended there', async () => {
  const shell = await shellPlaying('tetris &');
  await shell.until('Stopped', () => shell.pty.write('\r'));
  shell.pty.write('kill %1; while kill -0 %1; do sleep 0.1; done\r');
  await shell.until('Terminated');
});

test('started in the background, it plays once it is brought forward', async () => {
  const shell = await shellPlaying('tetris &');
  await shell.until('Stopped', () => shell.pty.write('\r'));
  shell.pty.write('fg\r');
  await shell.until('Score');
  shell.press('q');
  await shell.until(/fg\n[^]*ready>/);
  expect(shell.modesLeftOn).toEqual([]);
});

test('Ctrl-C in plain mode makes a last try to save', async () => {
  const home = join(tempFolder(), 'home');
  writeFileSync(home, '');
  const game = start('lcr --plain', home);
  game.press('r enter');
  await game.until('Cannot save');
  game.press('ctrl-c');
  await game.until('could not be saved');
});

test('when the terminal closes, the game is kept', async () => {
  const game = start('tetris');
  await game.until('Score');
  game.press('space p');
  await game.until('Paused');
  (game.pty as unknown as { destroy(): void }).destroy();
  expect((await game.exited).signal).toBe(constants.signals.SIGHUP);
  expect(filesIn(game.home, 'unfinished')).toHaveLength(1);
});

test.each(['xterm-256color', 'tmux-256color', 'screen-256color', 'alacritty', 'xterm-kitty'])(
  'TERM=%s gets colours, and nothing on stderr',
  async (TERM) => {
    const home = tempFolder();
    const game = new PtyProcess(
      ['sh', '-c', 'exec "$@" 2> "$LCR_TUI_HOME/stderr"', '-', process.execPath, BIN, 'lcr', '--seed', '1'],
      home,
      { TERM },
    );
    await game.until('Scoreboard');
    game.press('space*2');
    await game.until(/[⠁-⣿]/);
    expect([game.raw.includes('38;5;208'), readFileSync(join(home, 'stderr'), 'utf8')]).toEqual([true, '']);
  },
);

test('on a dumb terminal Tetris is refused, and LCR is plain', async () => {
  expect((await start('tetris', undefined, { TERM: 'dumb' }).exited).exitCode).toBe(2);
  await start('lcr', undefined, { TERM: 'dumb' }).until('Current player is Alice');
});
