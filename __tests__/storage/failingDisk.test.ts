import fs, { cpSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import '../support/cleanUp';
import { EXAMPLE_GAME } from '../support/exampleGame';
import { createTempFolder, listFiles } from '../support/folders';
import { launchApp, type TestApp } from '../support/TestApp';

const fillDisk = () =>
  jest.spyOn(fs, 'writeSync').mockImplementation(() => {
    throw Object.assign(new Error('full'), { code: 'ENOSPC' });
  });
const getJournalPath = ({ home }: TestApp) => listFiles(home, 'unfinished')[0];

/** Launches the game that would be resumed if `app` were killed now. */
function resumeAfterKill(app: TestApp) {
  const home = createTempFolder();
  cpSync(getJournalPath(app), join(home, 'unfinished/game.jsonl'));
  return launchApp('resume', { home });
}

const KINDS_OF_DAMAGE: [string, (app: TestApp) => void][] = [
  ['its folder is deleted', ({ home }) => rmSync(home, { recursive: true })],
  ['it is deleted', (app) => rmSync(getJournalPath(app))],
  ['it is cut short', (app) => truncateSync(getJournalPath(app), 50)],
  ['it is overwritten', (app) => writeFileSync(getJournalPath(app), 'x'.repeat(9000))],
];

describe.each(KINDS_OF_DAMAGE)('a game’s file is written again from memory when %s', (_, damage) => {
  test('at the next move', async () => {
    const app = await launchApp(EXAMPLE_GAME);
    await app.press('space*2');
    damage(app);
    await app.press('space');
    expect((await resumeAfterKill(app)).text).toMatch(/1 Alice +R\.\.[^]*3 Cedric +RL\./);
  });

  test('on quitting', async () => {
    const app = await launchApp('tetris --mode zen');
    await app.press('space*3');
    damage(app);
    await app.press('q');
    expect((await launchApp('resume', { home: app.home })).text).toMatch(/Pieces +3 /);
  });

  test('without any key press', async () => {
    const app = await launchApp('tetris --mode zen');
    await app.press('space*3');
    const before = readFileSync(getJournalPath(app), 'utf8');
    damage(app);
    await app.waitFor(
      () => !!getJournalPath(app) && readFileSync(getJournalPath(app), 'utf8').startsWith(before),
      () => app.wait(100),
    );
    expect((await resumeAfterKill(app)).text).toMatch(/Pieces +3 /);
  });
});

test('the record of an evening’s last game is written again too', async () => {
  const app = await launchApp([...EXAMPLE_GAME, '--stake', '1']);
  await app.press('space*12');
  rmSync(app.home, { recursive: true });
  await app.press('q');
  expect(listFiles(app.home, 'records')).toHaveLength(1);
  expect(listFiles(app.home, 'unfinished')).toHaveLength(1);
});

test.each([
  ['left', 'space escape', 'unfinished'],
  ['finished', 'space*30', 'records'],
])(
  'a game that was %s is restored if its folder is lost, but not if only its file is removed',
  async (_, keys, folder) => {
    for (const isWholeFolder of [true, false]) {
      const app = await launchApp('tetris');
      await app.press(keys);
      rmSync(isWholeFolder ? app.home : listFiles(app.home, folder)[0], { recursive: true });
      await app.press('q');
      expect(listFiles(app.home, folder)).toHaveLength(Number(isWholeFolder));
    }
  },
);

describe('when the disk is full', () => {
  test.each([
    ['the next move', (app: TestApp) => app.press('space'), 2],
    ['a second of waiting', (app: TestApp) => app.wait(1000), 1],
  ])('the screen says so, and once there is space %s saves everything', async (_, proceed, pieces) => {
    const app = await launchApp('tetris --mode zen');
    const disk = fillDisk();
    await app.press('space');
    await app.wait(9000);
    await app.press('left');
    expect(app.footer).toContain('Unsaved');
    disk.mockRestore();
    await proceed(app);
    expect(app.footer).not.toContain('Unsaved');
    expect((await resumeAfterKill(app)).text).toMatch(new RegExp(`Pieces +${pieces} `));
  });

  test.each([
    ['left', 'space escape', 'unfinished'],
    ['finished', 'space*30', 'records'],
  ])('a game that was %s in the meantime is saved later', async (_, keys, folder) => {
    const app = await launchApp('tetris');
    const disk = fillDisk();
    await app.press(keys);
    expect(app.footer).toContain('Unsaved');
    disk.mockRestore();
    await app.wait(1000);
    expect(listFiles(app.home, folder)).toEqual([expect.stringMatching(/\/[^.]+(\.short)?\.jsonl$/)]);
    expect(app.text.includes(' Continue ')).toBe(folder === 'unfinished');
  });

  test('an evening that continued in the meantime is listed once under Continue', async () => {
    const app = await launchApp([...EXAMPLE_GAME, '--stake', '1']);
    await app.press('space*12');
    const disk = fillDisk();
    await app.press('n space');
    disk.mockRestore();
    await app.press('q');
    expect(listFiles(app.home, 'unfinished')).toHaveLength(1);
    expect((await launchApp('resume', { home: app.home })).text).toContain('Game 2');
  });

  test('and stays full, the loss is reported on exit', async () => {
    const app = await launchApp('tetris');
    fillDisk();
    await app.press('space q');
    expect(app.exitWarnings).toEqual(['The latest play could not be saved: the disk is full.']);
  });
});
