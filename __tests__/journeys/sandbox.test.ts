import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFumen } from '../../src/games/tetris/boards/writeFumen';
import '../support/cleanUp';
import { createTempFolder } from '../support/folders';
import { launchApp, type TestApp } from '../support/TestApp';

const ZEN = 'tetris --mode zen --seed 3';
const SHIFT_RIGHT = '\x1b[1;2C';
const paste = (app: TestApp, text: string) => app.send(`\x1b[200~${text}\x1b[201~`);
const getStack = (app: TestApp, rows: number) =>
  app.board.slice(-rows).map((row) => row.replace(/[:o]/g, '.'));

function withSettings(settings: object) {
  const home = createTempFolder();
  writeFileSync(join(home, 'settings.jsonc'), JSON.stringify(settings));
  return { home };
}

/** Sends a mouse press (0) or drag (32) on a cell of the editor's board, counted from its bottom left corner. */
function sendMouse(app: TestApp, button: 0 | 32, col: number, rowFromBottom: number, scale = 1) {
  const x = app.findLine('┌ Editor').indexOf('┌ Editor') + 2 + 2 * scale * col;
  const y = app.lines.findLastIndex((line) => line.includes('└')) - scale * rowFromBottom;
  return app.send(`\x1b[<${button};${x};${y}M`);
}

test('cells are painted with the keyboard, and one undo in the game reverts the whole edit', async () => {
  const app = await launchApp(ZEN);
  await app.press(`e r up t ${SHIFT_RIGHT}*3 left space left backspace enter`);
  expect(getStack(app, 2)).toEqual(['#..#......', '.GGGGGGGGG']);
  expect(app.footer).toContain('drop');
  await app.press('u');
  expect(getStack(app, 2)).toEqual(['..........', '..........']);
});

test.each([1, 2])(
  'at scale %i a drag paints a line, or erases one if it starts on that colour',
  async (scale) => {
    const app = await launchApp(ZEN, { size: scale === 1 ? [80, 24] : [160, 50] });
    await app.press('e');
    await sendMouse(app, 0, 1, 0, scale);
    await sendMouse(app, 32, 8, 0, scale);
    await sendMouse(app, 0, 3, 0, scale);
    await sendMouse(app, 32, 4, 0, scale);
    await app.click('Brush');
    await sendMouse(app, 32, 7, 0, scale);
    await app.resize(80, 24);
    await app.press('escape');
    expect(getStack(app, 2)).toEqual(['..........', '.GG..GGGG.']);
  },
);

test('the queue accepts a pattern that can be dealt again, and an invalid pattern keeps the form open', async () => {
  const app = await launchApp(ZEN);
  await app.press('e n');
  await paste(app, 'ooooo,*p8');
  await app.press('enter');
  expect(app.text).toContain('use p1 to p7');
  await app.press('backspace 7 enter');
  const first = app.findLine('then');
  expect(first).toMatch(/then( [IOTSZJL]){7}/);
  await app.press('enter e d');
  expect(app.findLine('then')).toMatch(/then( [IOTSZJL]){7}/);
  expect(app.findLine('then')).not.toBe(first);
});

test('a fumen pasted during play opens in the editor, and its pages can still be turned when the editor is reopened', async () => {
  const app = await launchApp(ZEN);
  await paste(app, writeFumen([1, 2, 3].map((cells) => ({ board: ['#'.repeat(cells).padEnd(10, '.')] }))));
  expect(app.text).toContain('Page 1 of 3');
  await app.press('] enter');
  expect(getStack(app, 1)).toEqual(['GG........']);
  await app.press('e pagedown');
  expect(app.text).toContain('Page 3 of 3');
});

test('an invalid paste leaves the game running, and other modes ignore pastes', async () => {
  const app = await launchApp(ZEN);
  await paste(app, 'v115@9gF');
  expect(app.text).toContain('That fumen cannot be read');
  expect(app.footer).toContain('drop');
  const ranked = await launchApp('tetris --mode marathon');
  await paste(ranked, '####..####');
  await ranked.press('e');
  expect(ranked.text).not.toContain('Editor');
});

test('quitting in the editor keeps the edit, and the game resumes and replays with it', async () => {
  const app = await launchApp(ZEN);
  await paste(app, '###....###');
  await paste(app, 'I');
  app.close();
  const resumed = await launchApp('resume', { home: app.home });
  await resumed.press('enter space');
  expect(resumed.text).toMatch(/(SINGLE|DOUBLE)[^]*perfect clear/);
  await resumed.press('p down down enter');
  const [record] = readdirSync(join(app.home, 'records'));
  const replay = await launchApp(['replay', join(app.home, 'records', record)]);
  await replay.wait(60_000);
  expect(replay.text).toMatch(/Lines +1/);
});

test('the search shows that it is running, guides a perfect clear, and updates after a wrong move and an undo', async () => {
  const app = await launchApp(`${ZEN} --board ######....,######.... --queue SOOZZZZ`);
  await app.press('g');
  expect(app.text).toContain('Thinking…');
  await app.waitFor(/Perfect clear: yes[^]*2 rows, 2 pieces[^]*Hold for the O/);
  await app.press('c d left space');
  await app.waitFor('No perfect clear');
  await app.press('u c right right space');
  await app.waitFor('2 rows, 1 piece');
  await app.press('d space');
  expect(app.text).toMatch(/(SINGLE|DOUBLE)[^]*perfect clear/);
});

test('in the editor the search result follows each change, and explains why there is no perfect clear', async () => {
  const app = await launchApp(ZEN, { size: [160, 24] });
  await app.press('e g');
  await app.waitFor(/4 rows, 10 pieces[^]*not yet in/);
  await paste(app, 'OOOO');
  await app.waitFor(/For 2 rows it takes 5[^]*pieces, not 4/);
  await app.press('h h');
  await app.waitFor('2 rows, 5 pieces');
  await app.press('space');
  await app.waitFor('Pieces of four cannot');
});

test('the player’s key bindings take priority over the sandbox’s', async () => {
  const app = await launchApp(ZEN, withSettings({ keys: { modern: { hardDrop: ['e'] } } }));
  await app.press('e');
  expect(app.text).toMatch(/Pieces +1[^]*F2 edit/);
});

test('a setting marks the end of a bag in the previews', async () => {
  const MARK = '│ ────────── │';
  const [plain, marked] = [
    await launchApp(ZEN),
    await launchApp(ZEN, withSettings({ tetris: { bagMarks: true } })),
  ];
  for (const app of [plain, marked]) await app.press('space*3');
  expect(plain.text).not.toContain(MARK);
  expect(marked.lines.findIndex((line) => line.includes(MARK))).toBe(9);
});
