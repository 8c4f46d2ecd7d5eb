import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseSettingValue } from '../../src/core/Setting';
import { toMilliseconds } from '../../src/games/tetris/handlingTime';
import { HANDLING_SETTINGS, readHandling, storeHandlingInFrames } from '../../src/games/tetris/settings';
import { Settings } from '../../src/storage/Settings';
import '../support/cleanUp';
import { createHomeWithSettings, createTempFolder, listFiles } from '../support/folders';
import { launchApp, type TestApp } from '../support/TestApp';

const { das } = HANDLING_SETTINGS;
const LEFT_DOWN = '\x1b[D';
const HARD_DROP = '\x1b[32u';

/** Leaves the program, and returns the text of the game that it has kept. */
function readKeptGame(app: TestApp) {
  app.close();
  const file = listFiles(app.home, 'unfinished').find((name) => name.endsWith('.jsonl'))!;
  return readFileSync(file, 'utf8');
}

describe('a time', () => {
  test.each([
    [110, 110],
    ['83.5', 83.5],
    ['110 ms', 110],
    ['1,000', 1000],
    ['7.5f', '7.5f'],
    [' 7,5 F ', '7.5f'],
    ['.5f', '0.5f'],
    ['1 frame', '1f'],
    ['60 frames', '60f'],
  ])('typed as %j is %j', (typed, time) => expect(parseSettingValue(das, typed)).toBe(time));

  test.each(['', 'f', '.f', '-1f', '60.01f', '1001', '1.000', '7.125f', '7s', '7ff', '1e1f', true, [7]])(
    'cannot be %j',
    (typed) => expect(parseSettingValue(das, typed)).toBeUndefined(),
  );

  test('in frames is converted to the microsecond', () => {
    expect(toMilliseconds('7.5f')).toBe(125);
    expect(toMilliseconds('1f')).toBe(16.667);
  });

  test('in frames is shown as it was typed, whatever its value', () => {
    for (let hundredths = 0; hundredths <= 6000; hundredths++) {
      const typed = `${hundredths / 100}f`;
      expect(das.show(parseSettingValue(das, typed)!).split(' ')[0]).toBe(typed);
    }
  });

  test('steps in its own unit, and stops at the limits', () => {
    expect(das.step('0.2f', 1)).toBe('0.3f');
    expect(das.step('60f', 1)).toBe('60f');
    expect(das.step(110, -1)).toBe(109);
    expect(das.step(0.5, -1)).toBe(0);
  });

  test('in a flag is refused with the values that are allowed', async () => {
    await expect(launchApp('tetris --dcd 31f')).rejects.toThrow(
      '--dcd must be 0 to 500 milliseconds or 0f to 30f',
    );
  });
});

test('frames that are typed in Settings are stored as frames, and shown again in a later run', async () => {
  const first = await launchApp();
  await first.click('Settings');
  await first.click('Tetris');
  await first.click('DAS   ');
  await first.press('7 . 3 f enter');
  expect(readFileSync(join(first.home, 'settings.jsonc'), 'utf8')).toContain('"das": "7.3f"');
  const second = await launchApp('', { home: first.home });
  await second.click('Settings');
  await second.click('Tetris');
  expect(second.text).toMatch(/DAS +7\.3f \(121\.7 ms\)/);
});

test('a whole handling in frames is stored, each value as near as its setting allows', () => {
  const home = createTempFolder();
  const open = () => new Settings(home, Object.values(HANDLING_SETTINGS));
  storeHandlingInFrames(open(), { das: 7.300000000000001, arr: 0, dcd: 99, softDrop: 0 });
  expect(open().get(das)).toBe('7.3f');
  expect(readHandling(open(), HANDLING_SETTINGS)).toEqual({ das: 121.667, arr: 0, dcd: 500, softDrop: 0 });
});

test('--dcd keeps a new piece from following a direction that is held at the wall', async () => {
  const app = await launchApp('tetris --mode zen --queue OO --das 1f --arr 0 --dcd 6f', { kitty: true });
  await app.send(LEFT_DOWN);
  await app.wait(50);
  await app.send(HARD_DROP);
  await app.wait(99);
  expect(app.board[19]).toBe('##..::....');
  await app.wait(1);
  expect(app.board[17]).toBe('::........');
});

test('each side of Duo has its own DCD', async () => {
  const home = createHomeWithSettings({ tetris: { dcd: '3f' }, duo: { dcd: 20 } });
  const app = await launchApp('tetris --mode duo', { home });
  await app.wait(1600);
  await app.press('space enter');
  const log = readKeptGame(app);
  expect(log).toContain('"seat":0,"command":{"das":167,"arr":33,"softDrop":20,"dcd":50}');
  expect(log).toContain('"seat":1,"command":{"das":167,"arr":33,"softDrop":20,"dcd":20}');
});

describe('Settings in the pause menu', () => {
  async function openSettings() {
    const app = await launchApp('tetris --mode zen --queue OO --das 500 --arr 0', { kitty: true });
    await app.send(HARD_DROP);
    await app.press('p');
    await app.click('Settings');
    return app;
  }

  test('changes the handling of the game under way, and its log says so', async () => {
    const app = await openSettings();
    await app.press('3 f enter escape');
    expect(app.text).toContain('Paused');
    await app.press('p');
    await app.send(LEFT_DOWN);
    await app.wait(50);
    expect(app.board[19]).toBe('::..##....');
    expect(readKeptGame(app).match(/"das":\d+/g)).toEqual(['"das":500', '"das":50']);
  });

  test('gives a change to the replay at the same moment', async () => {
    const app = await openSettings();
    await app.press('3 f enter escape p');
    await app.send(LEFT_DOWN);
    await app.wait(50);
    await app.send(HARD_DROP);
    const floor = app.board[19];
    app.close();
    const resumed = await launchApp('resume', { home: app.home, kitty: true });
    await resumed.press('p');
    expect(floor).toMatch(/^##..##/);
    expect(resumed.board[19]).toBe(floor);
  });

  test('logs nothing if the handling is left alone', async () => {
    const app = await openSettings();
    await app.press('escape p');
    expect(readKeptGame(app).match(/"das"/g)).toHaveLength(1);
  });

  test('changes the keys of the game under way', async () => {
    const app = await openSettings();
    while (!/▸ [\w ]*preset/i.test(app.text)) await app.press('down');
    await app.press('right escape p h');
    expect(app.board[17]).toBe('...::.....');
  });
});
