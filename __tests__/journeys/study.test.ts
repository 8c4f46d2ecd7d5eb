import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFumen } from '../../src/games/tetris/boards/writeFumen';
import { openStudiesFile } from '../../src/games/tetris/study/savedStudies';
import '../support/cleanUp';
import { createTempFolder } from '../support/folders';
import { launchApp, type TestApp } from '../support/TestApp';

const OPENER = '####....##\n####...###\n####..####\n####...###';
const BOX = '######....\n######....';

const paste = (app: TestApp, text: string) => app.send(`\x1b[200~${text}\x1b[201~`);
const getSavedStudies = (home: string) => openStudiesFile(home).read().studies;

async function openStudy(home = createTempFolder()) {
  const app = await launchApp('--seed 1', { home });
  await app.press('down tab*3');
  await app.click('Study a board');
  return app;
}

async function studyBoard(board: string, pattern?: string, home?: string) {
  const app = await openStudy(home);
  await paste(app, board);
  if (pattern) await paste(app, pattern);
  await app.waitFor(/Minimal \d/);
  return app;
}

function createHomeWithSample() {
  const home = createTempFolder();
  copyFileSync(join(__dirname, '../samples/studies/1.json'), join(home, 'studies.json'));
  return home;
}

test('a pasted board shows its chance, its minimal set, its failing queues and all its solutions', async () => {
  const app = await studyBoard(OPENER);
  expect(app.text).toMatch(/Pattern +\*p4[^]*Chance +61.19%/);
  expect(app.text).toMatch(/Minimal 16.*Failing 326.*All 18/);
  expect(app.text).toContain('▸ 1. ');
  await app.press('right*20');
  expect(app.text).toContain('▸ 16. ');
  await app.press('tab');
  expect(app.text).toMatch(/▸ IJLO +IJLS/);
  await app.press('tab right*20');
  expect(app.text).toContain('▸ 18. ');
  await app.press('b');
  expect(app.text).toContain('https://fumen.zui.jp/?v115@');
});

test('a typed pattern is searched, and a wrong one is explained in its form', async () => {
  const app = await studyBoard(OPENER);
  await app.press('n');
  await app.send('*p9\r');
  expect(app.text).toContain('use p1 to p7');
  await app.send('\x15T,*p3;I,*p3\r');
  await app.waitFor('Minimal 17');
  expect(app.text).toMatch(/Solved +283/);
});

test('a drawn board is searched, and the cursor stays in its six rows', async () => {
  const app = await openStudy();
  await app.press('e r up r up r up r');
  expect(app.text).toContain('Clearing 4 rows takes 1 piece.');
  await app.press('up*9 space space down*5 enter');
  await app.waitFor('Minimal 1 ');
  expect(app.text).toMatch(/Queues +42[^]*Solved +12/);
});

test('a solution can be stepped through with each of its queues', async () => {
  const app = await studyBoard(BOX, '[OT]p2,O');
  await app.press('enter');
  expect(app.text).toMatch(/Queue +OTO[^]*Answer: 1 of 2/);
  await app.press('right');
  expect(app.text).toContain('Hold, and play the O.');
  await app.press('right');
  expect(app.text).toContain('The end of the answer.');
  await app.press('down');
  expect(app.text).toMatch(/Queue +TOO[^]*Answer: 1 of 2/);
});

test('Esc cancels a search without leaving, and g starts it again', async () => {
  const app = await openStudy();
  await paste(app, OPENER);
  expect(app.text).toContain('Esc cancel');
  await app.press('escape');
  expect(app.text).toContain('The search was cancelled.');
  await app.press('g');
  await app.waitFor('Minimal 16');
});

test.each([
  ['#.........', '*p4', 'Pieces of four cannot fill'],
  [OPENER, 'TI', 'takes 3 pieces, and the pattern'],
  ['####......', '*!,*p4', '1,058,400 queues'],
])('the board %j with %s says why it has no answer', async (board, pattern, reason) => {
  const app = await openStudy();
  await paste(app, board);
  await paste(app, pattern);
  expect(app.text).toContain(reason);
});

test('a question with too many solutions still shows its chance', async () => {
  const app = await openStudy();
  await paste(app, 'TIJLOSZTIJ*');
  await app.waitFor('too large to list');
  expect(app.text).toMatch(/Chance +100.00%/);
});

test("a fumen's pages can be turned, and its comment gives the pattern", async () => {
  const app = await openStudy();
  await paste(
    app,
    writeFumen([
      { board: BOX.split('\n'), comment: '2 -p OO' },
      { board: ['######....'], comment: '1 -p *' },
    ]),
  );
  expect(app.text).toMatch(/Page 1 of 2[^]*Pattern +OO/);
  await app.press(']');
  await app.waitFor(/Page 2 of 2[^]*Queues +7/);
});

test('the drill shows the solution after a miss, and a saved board remembers the queue until it is solved', async () => {
  const home = createTempFolder();
  const app = await studyBoard(BOX, 'OO', home);
  await app.press('s');
  await app.send('Box\r');
  await app.press('d space');
  expect(app.text).toMatch(/MISSED[^]*Solution 1 of 1[^]*O O o o/);
  expect(getSavedStudies(home)[0].missed).toEqual(['OO']);
  await app.press('n right*2 space right*4 space');
  expect(app.text).toContain('SOLVED');
  expect(getSavedStudies(home)[0].missed).toEqual([]);
});

describe('saved boards', () => {
  test('open with their patterns and rules, as the first version stored them', async () => {
    const app = await openStudy(createHomeWithSample());
    await app.press('o down enter');
    await app.waitFor(/PCO, I in hold.*[^]*Solved +711/);
    await app.press('o enter');
    await app.waitFor(/Box[^]*2, half turns[^]*Solved +3/);
  });

  test('are replaced and deleted only after a question', async () => {
    const home = createHomeWithSample();
    const app = await studyBoard(OPENER, undefined, home);
    await app.press('s');
    await app.send(' box \r');
    expect(app.text).toContain('Replace Box?');
    await app.click('Replace it');
    expect(getSavedStudies(home)[1]).toMatchObject({ name: 'box', board: OPENER.split('\n') });
    await app.press('o down delete');
    expect(app.text).toContain('Delete PCO, I in hold?');
    await app.click('Delete it');
    expect(getSavedStudies(home).map(({ name }) => name)).toEqual(['box']);
  });

  test('are not overwritten if their file is damaged', async () => {
    const home = createTempFolder();
    const text = '{"format":"lcr-tui studies","version":1,"studies":[{"name":"A"}]}';
    writeFileSync(join(home, 'studies.json'), text);
    const app = await studyBoard(BOX, undefined, home);
    await app.press('s');
    await app.send('B\r');
    expect(app.text).toContain('damaged');
    expect(readFileSync(join(home, 'studies.json'), 'utf8')).toBe(text);
  });
});

test("the sandbox's board is studied with its held piece first, and Esc returns to the game", async () => {
  const app = await launchApp(
    'tetris --mode zen --board ###.....##,###....###,###...####,###....### --hold I',
  );
  await app.press('m');
  await app.waitFor('Minimal 24');
  expect(app.text).toMatch(/Pattern +I,\*p4/);
  await app.press('escape e m');
  expect(app.text).toMatch(/Pattern +I,\*p4/);
});

test('the opener trainer shows the cover of its opener', async () => {
  const app = await launchApp('tetris --mode opener --topic mko');
  await app.waitFor(/Cover +43.3% of bags/);
});
