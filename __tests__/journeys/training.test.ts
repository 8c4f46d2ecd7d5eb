import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TRAINERS } from '../../src/games/tetris/training/all';
import { openProgressFile } from '../../src/games/tetris/training/ProgressStore';
import '../support/cleanUp';
import { createTempFolder } from '../support/folders';
import { launchApp, type TestApp } from '../support/TestApp';

const FINESSE = 'tetris --mode finesse --topic o --seed 1';
/** The shortest keys for an O, by the leftmost column of its target. */
const KEYS_BY_COLUMN = ['s', 's right', 'left left', 'left', '', 'right', 'right right', 'd left', 'd'];
const getTargetColumn = (app: TestApp) => app.board.at(-1)!.indexOf('o');
const solve = (app: TestApp) => app.press(`${KEYS_BY_COLUMN[getTargetColumn(app)]} space`.trim());
const miss = (app: TestApp) => app.press(getTargetColumn(app) === 0 ? 'd space' : 's space');
const readProgress = (home: string) => openProgressFile(home).read().trainers;

test('every trainer is listed under Train and visible at 80×24', async () => {
  const app = await launchApp();
  await app.press('down right tab');
  for (const { title } of [...TRAINERS, { title: 'Zen' }, { title: 'Combo' }])
    expect(app.text).toContain(title);
  await app.click('Finesse');
  expect(app.text).toContain('Put it on the outline');
});

test('the movement keys are shown, except while the answer is shown', async () => {
  const app = await launchApp(FINESSE);
  expect(app.text).toMatch(/←→ move +↑ z turn[^]*↓ soft +Space drop/);
  await app.press('h');
  expect(app.text).not.toContain('Space drop');
});

test('a solved exercise extends the streak and starts the next, and a miss ends the streak and repeats', async () => {
  const app = await launchApp(FINESSE);
  const first = getTargetColumn(app);
  await solve(app);
  expect(getTargetColumn(app)).not.toBe(first);
  await solve(app);
  expect(app.text).toMatch(/Streak +2[^]*2 of 2[^]*SOLVED/);
  const third = getTargetColumn(app);
  await miss(app);
  expect(app.text).toMatch(/Streak +0[^]*Best streak +2[^]*2 of 3[^]*MISSED/);
  expect(getTargetColumn(app)).toBe(third);
  await solve(app);
  expect(app.text).toMatch(/Streak +0[^]*2 of 3[^]*SOLVED/);
});

test('skipping an exercise does not count, and viewing the answer counts as a miss', async () => {
  const app = await launchApp(FINESSE);
  await app.press('n');
  expect(app.text).toContain('0 of 0');
  const target = getTargetColumn(app);
  await app.press('h');
  expect(app.text).toMatch(/0 of 1[^]*Answer[^]*Space/);
  await app.press('right');
  expect(app.board.at(-1)!.indexOf('##')).toBe(target);
  await app.press('escape');
  expect(getTargetColumn(app)).toBe(target);
  expect(app.text).toContain('Put it on the outline');
});

test('with key releases, a held key uses the player’s handling and does not move the next piece', async () => {
  const app = await launchApp(`${FINESSE} --das 50 --arr 0`, { kitty: true });
  while (getTargetColumn(app) !== 0) await app.press('n');
  await app.press('left');
  await app.wait(60);
  await app.press('space');
  await app.wait(500);
  expect(app.text).toContain('SOLVED');
  expect(app.board[0]).toBe('....##....');
});

test('the player’s key bindings take priority over the trainer’s', async () => {
  const home = createTempFolder();
  writeFileSync(join(home, 'settings.jsonc'), '{"keys":{"preset":"vim","modern":{"hardDrop":["n"]}}}');
  const app = await launchApp(FINESSE, { home });
  expect(app.footer).toMatch(/Enter next +r again +i answer/);
  await app.press('n');
  expect(app.text).toMatch(/\d of 1/);
});

test('the topic can be changed during training', async () => {
  const app = await launchApp('tetris --mode finesse');
  await app.press('t down enter');
  expect(app.text).toMatch(/Topic +I/);
});

test('a seed gives the same exercises, whatever was missed in earlier runs', async () => {
  const home = createTempFolder();
  const playSession = async () => {
    const app = await launchApp(FINESSE, { home });
    const seen = [];
    for (let turn = 0; turn < 8; turn++) {
      seen.push(getTargetColumn(app));
      await app.press('h n');
    }
    app.close();
    return seen;
  };
  expect(await playSession()).toEqual(await playSession());
});

test.each([
  ['--mode finesse --topic x', '--topic must be I, O, T, S, Z, J or L, not "x".'],
  ['--mode finesse --queue T', '--queue is not for finesse, which deals its own exercises.'],
  ['--mode zen --topic T', 'Use --topic with --mode '],
])('tetris %s is rejected', (flags, message) =>
  expect(launchApp(`tetris ${flags}`)).rejects.toThrow(message),
);

describe('progress', () => {
  test('stored by the first release is read, and its streak continues', async () => {
    const home = createTempFolder();
    copyFileSync(join(__dirname, '../samples/training/1.json'), join(home, 'training.json'));
    const app = await launchApp(FINESSE, { home });
    await solve(app);
    app.close();
    expect(readProgress(home)[0]).toMatchObject({
      tries: 6,
      solved: 5,
      streak: 2,
      bestStreak: 3,
      recent: '+++-++',
    });
  });

  test('from two running copies of the program is added together', async () => {
    const home = createTempFolder();
    const apps = [await launchApp(FINESSE, { home }), await launchApp(FINESSE, { home })];
    for (const app of [...apps, ...apps]) {
      await solve(app);
      await app.wait(250);
    }
    expect(readProgress(home)[0]).toMatchObject({ name: 'finesse', tries: 4, solved: 4 });
  });

  test.each([
    ['damaged', '{"format":"lcr-tui training","version":1,"trainers":[{"na'],
    ['newer', '{"format":"lcr-tui training","version":2}'],
  ])(
    'in a %s file is not overwritten, and new results are saved once the file is removed',
    async (word, text) => {
      const home = createTempFolder();
      const file = join(home, 'training.json');
      writeFileSync(file, text);
      const app = await launchApp(FINESSE, { home, size: [160, 24] });
      expect(app.text).toContain(word);
      await app.wait(5000);
      await app.press('r');
      await solve(app);
      await app.wait(2000);
      expect(readFileSync(file, 'utf8')).toBe(text);
      rmSync(file);
      await app.wait(2000);
      expect(readProgress(home)[0]).toMatchObject({ tries: 1, solved: 1 });
    },
  );
});
