import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TRAINERS } from '../../src/games/tetris/training/all';
import { getProgressFile } from '../../src/games/tetris/training/ProgressStore';
import '../support/cleanUp';
import { createTempFolder } from '../support/folders';
import { launchApp, type TestApp } from '../support/TestApp';

const FINESSE = 'tetris --mode finesse --topic o --seed 1';
/** The clean keys for an O, by its left column. */
const WAYS = ['s', 's right', 'left left', 'left', '', 'right', 'right right', 'd left', 'd'];
const column = (app: TestApp) => app.board.at(-1)!.indexOf('o');
const solve = (app: TestApp) => app.press(`${WAYS[column(app)]} space`.trim());
const miss = (app: TestApp) => app.press(column(app) === 0 ? 'd space' : 's space');
const stored = (home: string) => getProgressFile(home).read().trainers;

test('every trainer is under Train, in view at 80×24', async () => {
  const app = await launchApp();
  await app.press('down right tab');
  for (const { title } of [...TRAINERS, { title: 'Zen' }, { title: 'Combo' }])
    expect(app.text).toContain(title);
  await app.click('Finesse');
  expect(app.text).toContain('Put it on the outline');
});

test('the keys that move the piece are in view, and not while the answer is shown', async () => {
  const app = await launchApp(FINESSE);
  expect(app.text).toMatch(/←→ move +↑ z turn[^]*↓ soft +Space drop/);
  await app.press('h');
  expect(app.text).not.toContain('Space drop');
});

test('a clean piece adds to the streak and brings the next, and a miss ends it and comes back', async () => {
  const app = await launchApp(FINESSE);
  const first = column(app);
  await solve(app);
  expect(column(app)).not.toBe(first);
  await solve(app);
  expect(app.text).toMatch(/Streak +2[^]*2 of 2[^]*SOLVED/);
  const third = column(app);
  await miss(app);
  expect(app.text).toMatch(/Streak +0[^]*Best streak +2[^]*2 of 3[^]*MISSED/);
  expect(column(app)).toBe(third);
  await solve(app);
  expect(app.text).toMatch(/Streak +0[^]*2 of 3[^]*SOLVED/);
});

test('a skip counts as nothing, and a look at the answer as a miss', async () => {
  const app = await launchApp(FINESSE);
  await app.press('n');
  expect(app.text).toContain('0 of 0');
  const target = column(app);
  await app.press('h');
  expect(app.text).toMatch(/0 of 1[^]*Answer[^]*Space/);
  await app.press('right');
  expect(app.board.at(-1)!.indexOf('##')).toBe(target);
  await app.press('escape');
  expect(column(app)).toBe(target);
  expect(app.text).toContain('Put it on the outline');
});

test('with releases, a held key slides by the player’s own handling, and moves no later piece', async () => {
  const app = await launchApp(`${FINESSE} --das 50 --arr 0`, { kitty: true });
  while (column(app) !== 0) await app.press('n');
  await app.press('left');
  await app.wait(60);
  await app.press('space');
  await app.wait(500);
  expect(app.text).toContain('SOLVED');
  expect(app.board[0]).toBe('....##....');
});

test('the player’s own keys come before the trainer’s', async () => {
  const home = createTempFolder();
  writeFileSync(join(home, 'settings.jsonc'), '{"keys":{"preset":"vim","modern":{"hardDrop":["n"]}}}');
  const app = await launchApp(FINESSE, { home });
  expect(app.footer).toMatch(/Enter next +r again +i answer/);
  await app.press('n');
  expect(app.text).toMatch(/\d of 1/);
});

test('a topic can be chosen on the way', async () => {
  const app = await launchApp('tetris --mode finesse');
  await app.press('t down enter');
  expect(app.text).toMatch(/Topic +I/);
});

test('a seed deals the same again, whatever was missed before', async () => {
  const home = createTempFolder();
  const sitting = async () => {
    const app = await launchApp(FINESSE, { home });
    const seen = [];
    for (let turn = 0; turn < 8; turn++) {
      seen.push(column(app));
      await app.press('h n');
    }
    app.close();
    return seen;
  };
  expect(await sitting()).toEqual(await sitting());
});

test.each([
  ['--mode finesse --topic x', '--topic must be I, O, T, S, Z, J or L, not "x".'],
  ['--mode finesse --queue T', '--queue is not for finesse, which deals its own exercises.'],
  ['--mode zen --topic T', 'Use --topic with --mode '],
])('tetris %s is refused', (flags, message) => expect(launchApp(`tetris ${flags}`)).rejects.toThrow(message));

describe('progress', () => {
  test('from the first release opens, and the streak goes on', async () => {
    const home = createTempFolder();
    copyFileSync(join(__dirname, '../samples/training/1.json'), join(home, 'training.json'));
    const app = await launchApp(FINESSE, { home });
    await solve(app);
    app.close();
    expect(stored(home)[0]).toMatchObject({
      tries: 6,
      solved: 5,
      streak: 2,
      bestStreak: 3,
      recent: '+++-++',
    });
  });

  test('of two running copies adds up', async () => {
    const home = createTempFolder();
    const apps = [await launchApp(FINESSE, { home }), await launchApp(FINESSE, { home })];
    for (const app of [...apps, ...apps]) {
      await solve(app);
      await app.wait(250);
    }
    expect(stored(home)[0]).toMatchObject({ name: 'finesse', tries: 4, solved: 4 });
  });

  test.each([
    ['damaged', '{"format":"lcr-tui training","version":1,"trainers":[{"na'],
    ['newer', '{"format":"lcr-tui training","version":2}'],
  ])('in a %s file is left alone, and new results wait until it is moved', async (word, text) => {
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
    expect(stored(home)[0]).toMatchObject({ tries: 1, solved: 1 });
  });
});
