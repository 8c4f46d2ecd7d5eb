// Plays both games to their end on an installed copy, whose launcher is the one argument, and loads its page for phones.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { EXAMPLE_GAME } from '../__tests__/support/exampleGame';
import { createTempFolder, removeTempFolders } from '../__tests__/support/folders';
import { createEnv, PtyProcess, stopProcesses } from '../__tests__/support/processes';

async function play(launcher: string): Promise<void> {
  const home = createTempFolder();
  const lcr = new PtyProcess([launcher, ...EXAMPLE_GAME], home);
  await lcr.waitFor('30.7%');
  lcr.press('space*12');
  await lcr.waitFor(/Cedric wins![^]*[⠁-⣿]/);

  const tetris = new PtyProcess([launcher, 'tetris', '--mode', 'marathon'], home);
  await tetris.waitFor('Score');
  tetris.press('space*30 v');
  await tetris.waitFor('Review: the costliest');

  for (const game of [lcr, tetris]) {
    game.press('q');
    assert.equal((await game.exited).exitCode, 0);
  }
  const records = execFileSync(launcher, ['records', '--json'], { env: createEnv(home), encoding: 'utf8' });
  assert.equal(JSON.parse(records).length, 2);
  console.log('The installed copy played LCR and Tetris.');
}

async function loadPage(launcher: string): Promise<void> {
  const host = new PtyProcess([
    launcher,
    ...'host --phones --listen 127.0.0.1 --port 0 --web-port 0'.split(' '),
  ]);
  await host.waitFor(/http:\S+#[^]*█/);
  const [address] = /http:\S+\//.exec(host.text)!;
  const page = await (await fetch(address)).text();
  const files = [...page.matchAll(/(?:src|href)="([^"]+)"/g)].map(([, file]) => file);
  assert.ok(files.includes('page.js'));
  for (const file of files) assert.equal((await fetch(address + file)).status, 200);
  console.log('The installed copy served the page for phones.');
}

void play(process.argv[2])
  .then(() => loadPage(process.argv[2]))
  .finally(stopProcesses)
  .finally(removeTempFolders);
