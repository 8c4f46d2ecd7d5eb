import { readFileSync, writeFileSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import '../support/cleanUp';
import { createTempFolder, listFiles } from '../support/folders';
import { BIN, PtyProcess, startCli } from '../support/processes';

/**
 * Runs Tetris with key releases on, in a shell that afterwards prints the exit code and whether the terminal has left
 * raw mode.
 */
async function startTetrisInShell(nodeFlags: string[] = []) {
  const home = createTempFolder();
  const script = `sh -c 'echo $$ > "$LCR_TUI_HOME/pid"; exec "$@"' - "$@"; echo "exit $?"; stty -a | grep -o -- '-*icanon'; read`;
  const shell = new PtyProcess(
    ['bash', '-c', script, '-', process.execPath, ...nodeFlags, BIN, 'tetris', '--mode', 'zen'],
    home,
  );
  await shell.waitFor('Score');
  shell.press('\x1b[?0u space');
  await shell.waitFor(() => shell.modesLeftOn.includes('releases') && /Pieces +1/.test(shell.text));
  return { shell, pid: Number(readFileSync(join(home, 'pid'), 'utf8')) };
}

async function expectSavedAndRestored(shell: PtyProcess, exitCode: number) {
  await shell.waitFor('icanon');
  expect(shell.modesLeftOn).toEqual([]);
  expect(shell.text).toMatch(new RegExp(`exit ${exitCode}\nicanon`));
  expect(listFiles(shell.home, 'unfinished')).toEqual([expect.stringMatching(/\/[^.]+(\.short)?\.jsonl$/)]);
}

test.each([
  ['q', 'q'],
  ['Ctrl-C', 'ctrl-c'],
  ['Ctrl-C as kitty sends it', '\x1b[99;5u'],
])('%s saves the game and restores the terminal', async (_, key) => {
  const { shell } = await startTetrisInShell();
  shell.press(key);
  await expectSavedAndRestored(shell, 0);
});

test.each(['SIGTERM', 'SIGHUP', 'SIGINT'] as const)(
  '%s saves the game, restores the terminal and ends the process by that signal',
  async (signal) => {
    const { shell, pid } = await startTetrisInShell();
    process.kill(pid, signal);
    await expectSavedAndRestored(shell, 128 + constants.signals[signal]);
  },
);

test('a crash saves the game, restores the terminal and is reported without a stack trace', async () => {
  const crashScript = join(createTempFolder(), 'bomb.js');
  writeFileSync(crashScript, "process.on('SIGUSR2', () => { throw new Error('boom'); });");
  const { shell, pid } = await startTetrisInShell(['-r', crashScript]);
  process.kill(pid, 'SIGUSR2');
  await expectSavedAndRestored(shell, 1);
  expect(shell.text.includes('boom')).toBe(true);
  expect(shell.text.includes(' at ')).toBe(false);
});

test('Ctrl-Z gives the terminal to the shell, and fg redraws the game, paused', async () => {
  const shell = await startInInteractiveShell('tetris');
  await shell.waitFor('Score');
  shell.press('ctrl-z');
  await shell.waitFor(/Stopped[^]*ready>/);
  expect(shell.modesLeftOn).toEqual([]);
  shell.pty.write('fg\r');
  await shell.waitFor(/Score[^]*Paused/);
  shell.press('p');
  await shell.waitFor('░░');
  shell.press('q');
  await shell.waitFor('ready>');
});

async function startInInteractiveShell(args: string) {
  // Line editing is off, because the modes that it sets would be mistaken for the game's.
  const shell = new PtyProcess(['bash', '--norc', '--noediting', '-i'], undefined, {
    PS1: 'ready> ',
    HISTFILE: '/dev/null',
  });
  await shell.waitFor('ready>');
  shell.pty.write(`"${process.execPath}" "${BIN}" ${args}\r`);
  return shell;
}

test.each(['kill %1', 'bg; sleep 0.5; kill %1', 'kill -HUP %1'])(
  'after Ctrl-Z, %s saves and ends',
  async (command) => {
    const shell = await startInInteractiveShell('tetris');
    await shell.waitFor('Score');
    shell.press('space ctrl-z');
    await shell.waitFor(/Stopped[^]*ready>/);
    shell.pty.write(`${command}\r`);
    await shell.waitFor(/Terminated|Hangup/, () => shell.pty.write('\r'));
    expect(listFiles(shell.home, 'unfinished')).toEqual([expect.stringMatching(/\/[^.]+(\.short)?\.jsonl$/)]);
  },
);

test.each([
  ['q', '\x1b[113u', '\x1b[113;1:3u'],
  ['Ctrl-Z', '\x1b[122;5u', '\x1b[122;5:3u'],
])('on a slow connection, the release of %s does not reach the shell', async (_, press, release) => {
  const shell = await startInInteractiveShell('tetris --mode zen');
  await shell.waitFor('Score');
  shell.press('\x1b[?0u');
  await shell.waitFor(() => shell.modesLeftOn.includes('releases'));
  shell.replyDelayMs = 150;
  shell.press(press);
  await shell.waitFor(() => !shell.modesLeftOn.includes('releases'));
  setTimeout(() => shell.press(release), 100);
  await shell.waitFor(/zen\n[^]*ready> /);
  await new Promise((resolve) => setTimeout(resolve, 200));
  shell.pty.write('echo $((6 * 7))\r');
  await shell.waitFor(/^42$/m);
  expect(shell.text).not.toMatch(/3u|;2c/);
});

test('a game that was started in the background can be killed there', async () => {
  const shell = await startInInteractiveShell('tetris &');
  await shell.waitFor('Stopped', () => shell.pty.write('\r'));
  shell.pty.write('kill %1; while kill -0 %1; do sleep 0.1; done\r');
  await shell.waitFor('Terminated');
});

test('a game that was started in the background plays once it is brought to the foreground', async () => {
  const shell = await startInInteractiveShell('tetris &');
  await shell.waitFor('Stopped', () => shell.pty.write('\r'));
  shell.pty.write('fg\r');
  await shell.waitFor('Score');
  shell.press('q');
  await shell.waitFor(/fg\n[^]*ready>/);
  expect(shell.modesLeftOn).toEqual([]);
});

test('Ctrl-C in plain mode makes a last attempt to save', async () => {
  const home = join(createTempFolder(), 'home');
  writeFileSync(home, '');
  const game = startCli('lcr --plain', home);
  game.press('r enter');
  await game.waitFor('Cannot save');
  game.press('ctrl-c');
  await game.waitFor('could not be saved');
});

test('when the terminal closes, the game is saved', async () => {
  const game = startCli('tetris');
  await game.waitFor('Score');
  game.press('space p');
  await game.waitFor('Paused');
  (game.pty as unknown as { destroy(): void }).destroy();
  expect((await game.exited).signal).toBe(constants.signals.SIGHUP);
  expect(listFiles(game.home, 'unfinished')).toHaveLength(1);
});

test.each(['xterm-256color', 'tmux-256color', 'screen-256color', 'alacritty', 'xterm-kitty'])(
  'TERM=%s gets colours, and nothing on stderr',
  async (TERM) => {
    const home = createTempFolder();
    const game = new PtyProcess(
      ['sh', '-c', 'exec "$@" 2> "$LCR_TUI_HOME/stderr"', '-', process.execPath, BIN, 'lcr', '--seed', '1'],
      home,
      { TERM },
    );
    await game.waitFor('Scoreboard');
    game.press('space*2');
    await game.waitFor(/[⠁-⣿]/);
    expect(game.raw.includes('38;5;208')).toBe(true);
    expect(readFileSync(join(home, 'stderr'), 'utf8')).toBe('');
  },
);

test('on a dumb terminal Tetris is refused, and LCR is plain', async () => {
  expect((await startCli('tetris', undefined, { TERM: 'dumb' }).exited).exitCode).toBe(2);
  await startCli('lcr', undefined, { TERM: 'dumb' }).waitFor('Current player is Alice');
});
