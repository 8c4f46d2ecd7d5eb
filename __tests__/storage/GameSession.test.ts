import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Journal } from '../../src/storage/Journal';
import '../support/cleanUp';
import { EXAMPLE_GAME } from '../support/exampleGame';
import { createTempFolder, listFiles } from '../support/folders';
import { BIN, PtyProcess, runCli } from '../support/processes';
import { launchApp } from '../support/TestApp';

const failWrites = () =>
  jest.spyOn(Journal.prototype, 'append').mockImplementation(() => {
    throw Object.assign(new Error('full'), { code: 'ENOSPC' });
  });

test('resuming a game only appends to its file', async () => {
  const first = await launchApp('lcr --seed 1');
  await first.press('space*2 q');
  const [file] = listFiles(first.home, 'unfinished');
  const before = readFileSync(file, 'utf8');
  await (await launchApp('resume', { home: first.home })).press('space q');
  expect(readFileSync(file, 'utf8').startsWith(`${before}[`)).toBe(true);
});

test("finishing a copy that was played differently does not overwrite the original's record", async () => {
  const first = await launchApp('tetris');
  await first.press('space q');
  const [file] = listFiles(first.home, 'unfinished');
  const played = readFileSync(file, 'utf8');
  await (await launchApp('resume', { home: first.home })).press('enter space*30 q');
  writeFileSync(file, `${played}[5000,"left"]\n`);
  await (await launchApp('resume', { home: first.home })).press('enter space*30 q');
  expect(listFiles(first.home, 'records')).toHaveLength(2);
});

test('if the next game cannot be saved, the evening stays under Continue', async () => {
  const app = await launchApp([...EXAMPLE_GAME, '--stake', '1']);
  await app.press('space*12');
  const writes = failWrites();
  await app.press('n q');
  writes.mockRestore();
  expect((await launchApp('resume', { home: app.home })).text).toContain('Cedric wins!');
});

test('an undo that could not be saved does not leave the wrong winner on record', async () => {
  const app = await launchApp('lcr --real-dice --pass right --players Ann,Bo --chips 1');
  await app.press('c');
  const writes = failWrites();
  await app.press('u');
  writes.mockRestore();
  await app.press('. c q');
  expect(JSON.parse(runCli('records --json', { home: app.home }).stdout)).toMatchObject([{ winner: 'Ann' }]);
});

test('a partial write never replaces the settings file', async () => {
  const home = createTempFolder();
  const text = `// ${'long '.repeat(300)}\n{}`;
  writeFileSync(join(home, 'settings.jsonc'), text);
  const app = new PtyProcess(
    ['bash', '-c', 'trap "" XFSZ; ulimit -f 1; exec "$@"', '-', process.execPath, BIN],
    home,
  );
  await app.waitFor('Settings');
  app.press('up*4 enter right');
  await app.waitFor('not saved');
  expect(listFiles(home).map((file) => readFileSync(file, 'utf8'))).toEqual([text]);
});

test('a game that grows too long for its file gives a warning, and the saved part still opens', async () => {
  const first = await launchApp('tetris --mode zen');
  await first.press('space');
  jest.spyOn(Journal.prototype, 'size', 'get').mockReturnValue(20_000_000);
  await first.press('space');
  expect(first.text).toContain('as long as a file can hold');
  first.close();
  jest.restoreAllMocks();
  expect((await launchApp('resume', { home: first.home })).text).toMatch(/Pieces +1 /);
});

test('folders and broken links among the game files are ignored', async () => {
  const home = createTempFolder();
  for (const folder of ['unfinished', 'records']) {
    mkdirSync(join(home, folder, 'folder.jsonl'), { recursive: true });
    symlinkSync('loop.jsonl', join(home, folder, 'loop.jsonl'));
  }
  const app = await launchApp('', { home });
  await app.press('up*5 enter');
  expect(app.text).toContain('0 games');
});

test('resume says when the game is open in another process', async () => {
  const app = await launchApp('lcr');
  await app.press('space');
  expect(runCli('resume', { home: app.home }).stderr).toContain('open in another lcr-tui');
});
