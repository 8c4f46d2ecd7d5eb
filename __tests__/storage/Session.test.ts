import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Journal } from '../../src/storage/Journal';
import '../support/cleanUp';
import { filesIn, tempFolder } from '../support/folders';
import { EXAMPLE_GAME } from '../support/lcr';
import { PtyProcess, BIN, run } from '../support/processes';
import { launch } from '../support/TestApp';

const failWrites = () =>
  jest.spyOn(Journal.prototype, 'append').mockImplementation(() => {
    throw Object.assign(new Error('full'), { code: 'ENOSPC' });
  });

test('resuming only ever adds to a file', async () => {
  const first = await launch('lcr --seed 1');
  await first.press('space*2 q');
  const [file] = filesIn(first.home, 'unfinished');
  const before = readFileSync(file, 'utf8');
  await (await launch('resume', { home: first.home })).press('space q');
  expect(readFileSync(file, 'utf8').startsWith(`${before}[`)).toBe(true);
});

test('a copy of a game that was played on differently does not touch the record that it became', async () => {
  const first = await launch('tetris');
  await first.press('space q');
  const [file] = filesIn(first.home, 'unfinished');
  const played = readFileSync(file, 'utf8');
  await (await launch('resume', { home: first.home })).press('enter space*30 q');
  writeFileSync(file, `${played}[5000,"left"]\n`);
  await (await launch('resume', { home: first.home })).press('enter space*30 q');
  expect(filesIn(first.home, 'records')).toHaveLength(2);
});

test('if the next game cannot be saved, the evening stays under Continue', async () => {
  const app = await launch([...EXAMPLE_GAME, '--stake', '1']);
  await app.press('space*12');
  const writes = failWrites();
  await app.press('n q');
  writes.mockRestore();
  expect((await launch('resume', { home: app.home })).text).toContain('Cedric wins!');
});

test('an undo that could not be saved does not leave the wrong winner on record', async () => {
  const app = await launch('lcr --real-dice --pass right --players Ann,Bo --chips 1');
  await app.press('c');
  const writes = failWrites();
  await app.press('u');
  writes.mockRestore();
  await app.press('. c q');
  expect(JSON.parse(run('records --json', { home: app.home }).stdout)).toMatchObject([{ winner: 'Ann' }]);
});

test('a short write never replaces the settings', async () => {
  const home = tempFolder();
  const text = `// ${'long '.repeat(300)}\n{}`;
  writeFileSync(join(home, 'settings.jsonc'), text);
  const app = new PtyProcess(
    ['bash', '-c', 'trap "" XFSZ; ulimit -f 1; exec "$@"', '-', process.execPath, BIN],
    home,
  );
  await app.until('Settings');
  app.press('up*4 enter right');
  await app.until('not saved');
  expect(filesIn(home).map((file) => readFileSync(file, 'utf8'))).toEqual([text]);
});

test('a game that outgrows its file warns, and what was saved still opens', async () => {
  const first = await launch('tetris --mode zen');
  await first.press('space');
  jest.spyOn(Journal.prototype, 'size', 'get').mockReturnValue(20_000_000);
  await first.press('space');
  expect(first.text).toContain('as long as a file can hold');
  first.close();
  jest.restoreAllMocks();
  expect((await launch('resume', { home: first.home })).text).toMatch(/Pieces +1 /);
});

test('things in the folders that are not files stop nothing', async () => {
  const home = tempFolder();
  for (const folder of ['unfinished', 'records']) {
    mkdirSync(join(home, folder, 'folder.jsonl'), { recursive: true });
    symlinkSync('loop.jsonl', join(home, folder, 'loop.jsonl'));
  }
  const app = await launch('', { home });
  await app.press('up*5 enter');
  expect(app.text).toContain('0 games');
});

test('resume says when the game is open elsewhere', async () => {
  const app = await launch('lcr');
  await app.press('space');
  expect(run('resume', { home: app.home }).stderr).toContain('open in another lcr-tui');
});
