// Plays both games in a room through the system's `ssh`, on 127.0.0.1. Run it after a build.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { createTempFolder, listFiles, removeTempFolders } from '../__tests__/support/folders';
import { PtyProcess, runCli, startCli, stopProcesses } from '../__tests__/support/processes';

const CODE = 'checking';

function startSsh(port: string, user: string, ...extraArgs: string[]): PtyProcess {
  const options = [
    'StrictHostKeyChecking=no',
    `UserKnownHostsFile=${join(createTempFolder(), 'known')}`,
    'LogLevel=ERROR',
  ];
  return new PtyProcess([
    'ssh',
    '-F',
    'none',
    ...options.flatMap((option) => ['-o', option]),
    '-p',
    port,
    `${user}@127.0.0.1`,
    ...extraArgs,
  ]);
}

async function waitForExitCode(program: PtyProcess): Promise<number> {
  const { exitCode } = await program.exited;
  await program.flush();
  return exitCode;
}

async function checkRefusals(port: string): Promise<void> {
  const [wrong, command] = [startSsh(port, 'wrongcode'), startSsh(port, CODE, 'echo')];
  assert.equal(await waitForExitCode(wrong), 255);
  assert.match(wrong.text.replaceAll('\n', ''), /the-room-code-is-wrong/);
  assert.equal(await waitForExitCode(command), 255);
}

async function playLcr(ann: PtyProcess, bo: PtyProcess, cy: PtyProcess): Promise<void> {
  await ann.waitFor('Your turn: roll');
  await bo.waitFor('Game over', () => {
    for (const player of [ann, bo, cy]) if (player.text.includes('Your turn: roll')) player.press('space');
  });
  bo.press('m');
  await bo.waitFor(/pays \w+ \$0\.75/);
}

async function playTetris(ann: PtyProcess, bo: PtyProcess, cy: PtyProcess): Promise<void> {
  await ann.waitFor('Game over');
  ann.press('escape');
  await ann.waitFor('Start LCR');
  ann.press('g right enter');
  await ann.waitFor('Start Tetris');
  ann.press('s');
  for (const loser of [ann, cy]) {
    await loser.waitFor(() => loser.board.join().includes(':'));
    await loser.waitFor(/Topped out|won/, () => loser.press('space'));
  }
  await bo.waitFor('You won!');
  await cy.waitFor('Bo won');
  await ann.waitFor('rematch');
  ann.press('r');
  await bo.waitFor(() => bo.board.join().includes(':') && !bo.text.includes('won'));
}

async function main(): Promise<void> {
  const ann = startCli(
    `host --listen 127.0.0.1 --port 0 --code ${CODE} --seats 3 --stake $0.25 --name Ann --seed 1`,
  );
  await ann.waitFor('Ann (you)');
  const [, port] = /ssh -p (\d+)/.exec(ann.text) ?? [];
  await checkRefusals(port);
  const bo = startSsh(port, CODE.toUpperCase());
  await bo.waitFor('Your name');
  bo.press('B o enter');
  await ann.waitFor('In the room: 2');
  const cy = startCli(`join ${CODE}@127.0.0.1:${port} --name Cy`);
  await playLcr(ann, bo, cy);
  await playTetris(ann, bo, cy);

  ann.press('ctrl-c');
  for (const guest of [bo, cy]) {
    assert.equal(await waitForExitCode(guest), 0);
    assert.match(guest.text, /The host has closed the room\./);
    assert.deepEqual(guest.modesLeftOn, []);
  }
  const [replay] = listFiles(cy.home, 'records');
  assert.equal(runCli(['replay', replay, '--json']).status, 0);
  console.log('Both games play in a room, over OpenSSH.');
}

void main().finally(() => stopProcesses().then(removeTempFolders));
