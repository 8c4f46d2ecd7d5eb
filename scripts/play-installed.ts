// Plays both games to their end on an installed copy, whose launcher is the one argument.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { removeTempFolders, tempFolder } from '../__tests__/support/folders';
import { EXAMPLE_GAME } from '../__tests__/support/lcr';
import { environment, PtyProcess, stopProcesses } from '../__tests__/support/processes';

async function play(launcher: string): Promise<void> {
  const home = tempFolder();
  const lcr = new PtyProcess([launcher, ...EXAMPLE_GAME], home);
  await lcr.until('30.7%');
  lcr.press('space*12');
  await lcr.until(/Cedric wins![^]*[⠁-⣿]/);

  const tetris = new PtyProcess([launcher, 'tetris', '--mode', 'marathon'], home);
  await tetris.until('Score');
  tetris.press('space*30 v');
  await tetris.until('Review: the costliest');

  for (const game of [lcr, tetris]) {
    game.press('q');
    assert.equal((await game.exited).exitCode, 0);
  }
  const records = execFileSync(launcher, ['records', '--json'], { env: environment(home), encoding: 'utf8' });
  assert.equal(JSON.parse(records).length, 2);
  console.log('The installed copy played LCR and Tetris.');
}

void play(process.argv[2]).finally(stopProcesses).finally(removeTempFolders);
