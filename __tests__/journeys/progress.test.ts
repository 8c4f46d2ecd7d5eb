import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TRAINERS } from '../../src/games/tetris/training/all';
import '../support/cleanUp';
import { createTempFolder } from '../support/folders';
import { runCli } from '../support/processes';
import { launchApp } from '../support/TestApp';

const getSamplePath = (name: string) => join(__dirname, '../samples', name);

function createHomeWithRecords() {
  const home = createTempFolder();
  mkdirSync(join(home, 'records'));
  for (const mode of ['2/sprint', '1/classic'])
    copyFileSync(getSamplePath(`${mode}.jsonl`), join(home, 'records', `${mode.slice(2)}.jsonl`));
  copyFileSync(getSamplePath('training/1.json'), join(home, 'training.json'));
  return home;
}

async function openPage(title: string, home?: string) {
  const app = await launchApp([], { home });
  await app.click('Records');
  await app.waitFor('Trends');
  await app.click(title);
  return app;
}

test('Trends has the pace and finesse of each mode that was played', async () => {
  const app = await openPage('Trends', createHomeWithRecords());
  expect(app.text).toMatch(/Sprint[ \d]* +1 +\d:\d\d\.\d\d +\d+\.\d\d +\d+\.\d /);
  await app.click('Classic');
  expect(app.text).toContain('This mode keeps no count.');
});

test('before any game, Trends shows a placeholder and Training lists every trainer', async () => {
  const app = await openPage('Trends');
  expect(app.text).toContain('Finish a game of Tetris');
  await app.press('right');
  expect(app.text).toContain('Finish a match of Versus or Duo');
  await app.press('right');
  for (const { title } of TRAINERS) expect(app.text).toMatch(new RegExp(`${title} +0 +- +- +0 +0`));
});

test('Training opens a trainer, and shows the new results on return', async () => {
  const app = await openPage('Training', createHomeWithRecords());
  expect(app.text).toMatch(/Finesse +5 +80% +80% +1 +3/);
  await app.click('Finesse');
  await app.press('h escape escape');
  expect(app.text).toMatch(/▸ Finesse +6 +67% +67% +0 +3/);
  expect(app.text).toMatch(/Finesse, weakest first.*\n│ . \w+, column \d+ +[+-]*- /);
});

test('a damaged progress file is reported, and Records still opens', async () => {
  const home = createHomeWithRecords();
  writeFileSync(join(home, 'training.json'), '{');
  const app = await openPage('Training', home);
  expect(app.text).toContain('training.json');
  const { stdout, stderr } = runCli('records', { home });
  expect(stderr).toContain('training.json is damaged');
  expect(stdout).toContain('Sprint');
});

test('lcr-tui records prints both tables', () => {
  const { stdout } = runCli('records', { home: createHomeWithRecords() });
  expect(stdout).toMatch(/Pieces\/s +Trend +Faults\/100[^]*Sprint[ \d]* +1 /);
  expect(stdout).toMatch(/Training\n.*\n +Finesse +5 +80%/);
});

test('Training initially selects a trainer that has been tried', async () => {
  const app = await openPage('Training', createHomeWithRecords());
  expect(app.text).toContain('Finesse, weakest first');
});

test('the menu has room for a best with its variant', async () => {
  const app = await launchApp([], { home: createHomeWithRecords() });
  await app.click('Records');
  await app.waitFor('Trends');
  await app.press('escape');
  await app.click('Tetris');
  expect(app.text).toMatch(/Sprint .* best \d:\d\d\.\d\d \(20\)/);
});
