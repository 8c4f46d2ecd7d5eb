import fs, { cpSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import '../support/cleanUp';
import { filesIn, tempFolder } from '../support/folders';
import { EXAMPLE_GAME } from '../support/lcr';
import { launch, type TestApp } from '../support/TestApp';

const fillDisk = () =>
  jest.spyOn(fs, 'writeSync').mockImplementation(() => {
    throw Object.assign(new Error('full'), { code: 'ENOSPC' });
  });
const journalOf = ({ home }: TestApp) => filesIn(home, 'unfinished')[0];

/** What the next launch would resume, if this one were killed now. */
function afterKill(app: TestApp) {
  const home = tempFolder();
  cpSync(journalOf(app), join(home, 'unfinished/game.jsonl'));
  return launch('resume', { home });
}

const HARMS: [string, (app: TestApp) => void][] = [
  ['its folder is deleted', ({ home }) => rmSync(home, { recursive: true })],
  ['it is deleted', (app) => rmSync(journalOf(app))],
  ['it is cut short', (app) => truncateSync(journalOf(app), 50)],
  ['it is overwritten', (app) => writeFileSync(journalOf(app), 'x'.repeat(9000))],
];

describe.each(HARMS)('a game’s file is written again from memory when %s', (_, harm) => {
  test('at the next move', async () => {
    const app = await launch(EXAMPLE_GAME);
    await app.press('space*2');
    harm(app);
    await app.press('space');
    expect((await afterKill(app)).text).toMatch(/1 Alice +R\.\.[^]*3 Cedric +RL\./);
  });

  test('on quitting', async () => {
    const app = await launch('tetris --mode zen');
    await app.press('space*3');
    harm(app);
    await app.press('q');
    expect((await launch('resume', { home: app.home })).text).toMatch(/Pieces +3 /);
  });

  test('and with no key at all', async () => {
    const app = await launch('tetris --mode zen');
    await app.press('space*3');
    const before = readFileSync(journalOf(app), 'utf8');
    harm(app);
    await app.until(
      () => !!journalOf(app) && readFileSync(journalOf(app), 'utf8').startsWith(before),
      () => app.wait(100),
    );
    expect((await afterKill(app)).text).toMatch(/Pieces +3 /);
  });
});

test('the record of an evening’s last game is written again too', async () => {
  const app = await launch([...EXAMPLE_GAME, '--stake', '1']);
  await app.press('space*12');
  rmSync(app.home, { recursive: true });
  await app.press('q');
  expect(filesIn(app.home, 'records')).toHaveLength(1);
  expect(filesIn(app.home, 'unfinished')).toHaveLength(1);
});

test.each([
  ['left', 'space escape', 'unfinished'],
  ['finished', 'space*30', 'records'],
])(
  'a game that was %s comes back if its folder is lost, and not if it alone is removed',
  async (_, keys, folder) => {
    for (const isWholeFolder of [true, false]) {
      const app = await launch('tetris');
      await app.press(keys);
      rmSync(isWholeFolder ? app.home : filesIn(app.home, folder)[0], { recursive: true });
      await app.press('q');
      expect(filesIn(app.home, folder)).toHaveLength(Number(isWholeFolder));
    }
  },
);

describe('when the disk is full', () => {
  test.each([
    ['the next move', (app: TestApp) => app.press('space'), 2],
    ['a second of waiting', (app: TestApp) => app.wait(1000), 1],
  ])('the screen says so, and once it is freed %s saves everything', async (_, goOn, pieces) => {
    const app = await launch('tetris --mode zen');
    const disk = fillDisk();
    await app.press('space');
    await app.wait(9000);
    await app.press('left');
    expect(app.footer).toContain('Unsaved');
    disk.mockRestore();
    await goOn(app);
    expect(app.footer).not.toContain('Unsaved');
    expect((await afterKill(app)).text).toMatch(new RegExp(`Pieces +${pieces} `));
  });

  test.each([
    ['left', 'space escape', 'unfinished'],
    ['finished', 'space*30', 'records'],
  ])('a game that was %s meanwhile is saved later', async (_, keys, folder) => {
    const app = await launch('tetris');
    const disk = fillDisk();
    await app.press(keys);
    expect(app.footer).toContain('Unsaved');
    disk.mockRestore();
    await app.wait(1000);
    expect(filesIn(app.home, folder)).toEqual([expect.stringMatching(/\/[^.]+(\.short)?\.jsonl$/)]);
    expect(app.text.includes(' Continue ')).toBe(folder === 'unfinished');
  });

  test('an evening that went on meanwhile is under Continue once', async () => {
    const app = await launch([...EXAMPLE_GAME, '--stake', '1']);
    await app.press('space*12');
    const disk = fillDisk();
    await app.press('n space');
    disk.mockRestore();
    await app.press('q');
    expect(filesIn(app.home, 'unfinished')).toHaveLength(1);
    expect((await launch('resume', { home: app.home })).text).toContain('Game 2');
  });

  test('to the end, the loss is told at the shell', async () => {
    const app = await launch('tetris');
    fillDisk();
    await app.press('space q');
    expect(app.farewell).toEqual(['The latest play could not be saved: the disk is full.']);
  });
});
