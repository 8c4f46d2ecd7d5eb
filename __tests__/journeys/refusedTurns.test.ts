import { writeFumen } from '../../src/games/tetris/boards/writeFumen';
import '../support/cleanUp';
import { createHomeWithSettings } from '../support/folders';
import { launchApp, type TestApp } from '../support/TestApp';

/** A tower whose top, at row 2 and column 3, is in the path of an L that has just appeared. */
const TOWER = `tetris --mode classic --queue LL --board ${Array(18).fill('...#......').join()}`;
const countMarks = ({ text }: TestApp) => text.split('×').length - 1;

describe('a refused turn in Classic', () => {
  test('briefly marks the block that refused it', async () => {
    const app = await launchApp(TOWER);
    const { text } = app;
    await app.press('down');
    expect(app.findLine('×')).toContain('│ · · ·××████ · · · ·│');
    expect(countMarks(app)).toBe(2);
    await app.wait(400);
    expect(app.text).toBe(text);
  });

  test('marks the wall, and restores it', async () => {
    const app = await launchApp('tetris --queue L');
    await app.press('left*4');
    const { text } = app;
    await app.press('down');
    expect(app.lines.filter((line) => line.includes('×██'))).toHaveLength(2);
    await app.wait(400);
    expect(app.text).toBe(text);
  });

  test('is no longer marked once the piece has locked', async () => {
    const app = await launchApp(TOWER);
    await app.press('down space');
    expect(countMarks(app)).toBe(0);
  });

  test('is not marked with reduced motion', async () => {
    const home = createHomeWithSettings({ display: { reducedMotion: true } });
    const app = await launchApp(TOWER, { home });
    await app.press('down');
    expect(countMarks(app)).toBe(0);
  });
});

test.each([
  [
    'a turn that is made, although the next would be refused',
    `tetris --mode classic --queue L --board ${Array(20).fill('#.........').fill('...#......', 0, 1).join()}`,
    'down',
  ],
  ['the Square', 'tetris --queue O', 'left*4 down'],
  ['a modern mode', 'tetris --mode zen --queue I', 'up left*5 up'],
])('nothing is marked for %s', async (_, command, keys) => {
  const app = await launchApp(command);
  await app.press(keys);
  expect(countMarks(app)).toBe(0);
});

describe('--board', () => {
  test('opens Zen unless Classic is named', async () => {
    expect((await launchApp('tetris --board ####....##')).text).toContain('┌ Zen');
    expect((await launchApp('tetris --board ####....## --level 3')).text).toContain('┌ Marathon');
    expect((await launchApp('tetris --board ####....## --mode classic')).text).toContain('┌ Classic');
  });

  test('in Classic says that a fumen’s held piece is left out', async () => {
    const fumen = writeFumen([{ board: [], pieces: { held: 'I', queue: ['T'] } }]);
    const app = await launchApp(['tetris', '--mode', 'classic', '--board', fumen]);
    expect(app.text).toContain('There is no hold');
  });
});

test.each([
  ['--board ###....### --queue I', 'space*40'],
  ['--queue IIO', 'left*3 space right space right*5 space*40'],
])('a Classic game that scores after %s counts for no best', async (flags, keys) => {
  const app = await launchApp(`tetris --mode classic ${flags}`);
  await app.press(keys);
  expect(app.text).toContain('Game over');
  expect(app.findLine('Score')).toContain('100');
  expect(app.app.store.records.getBests().size).toBe(0);
});
