import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import '../support/cleanUp';
import { createHomeWithSettings } from '../support/folders';
import { launchApp, type TestApp } from '../support/TestApp';

const OPEN_MODERN_KEYS = 'up*4 enter up enter';
const [SHIFT, SHIFT_UP] = ['\x1b[57441;2u', '\x1b[57441;1:3u'];
const [CTRL, CTRL_UP] = ['\x1b[57442;5u', '\x1b[57442;1:3u'];
const launchZen = (queue: string, settings?: object) =>
  launchApp(`tetris --mode zen --queue ${queue}`, {
    kitty: true,
    home: settings && createHomeWithSettings(settings),
  });
const createKeySettings = (modern: object) => ({ keys: { modern } });
const getShadowRows = (app: TestApp) => app.board.filter((row) => row.includes(':'));
const isPaused = (app: TestApp) => app.text.includes('Paused');

describe('another keyboard layout', () => {
  test('in Russian, keys act by their physical position, and Ctrl-C quits', async () => {
    const app = await launchZen('TO');
    await app.send('\x1b[1103::122u');
    expect(getShadowRows(app)).toEqual(['....:.....', '...::.....', '....:.....']);
    await app.send('\x1b[1089::99u');
    expect(getShadowRows(app)).toEqual(['....::....', '....::....']);
    await app.send('\x1b[1089::99;5u');
    expect(app.isRunning).toBe(false);
  });

  test.each([
    ['Russian', 'з'],
    ['Greek', 'π'],
    ['Hebrew', 'פ'],
  ])('%s letters act by their position in a terminal without the kitty protocol too', async (_, letter) => {
    const app = await launchApp('tetris');
    await app.press(letter);
    expect(isPaused(app)).toBe(true);
  });

  test.each(['\x1b[223:63;2u', '\x1b[44:63:109;2u', '\x1b[55:63;2u'])('%j is read as ?', async (bytes) => {
    const app = await launchZen('T');
    await app.send(bytes);
    expect(app.text).toContain('Help: Zen');
  });

  test('a Latin letter acts as that letter: on AZERTY, a rotates although it is in the position of q', async () => {
    const app = await launchZen('T');
    await app.send('\x1b[97::113u');
    expect(getShadowRows(app)).toEqual(['...:::....', '....:.....']);
  });
});

describe('a chord', () => {
  test.each(['\x1b[114;3u', '\x1b[114;9u', '\x1bx', '\x1bq', '\x1b[1;5D', '\x1b[32;3u', '\x1b\x1b[D'])(
    '%j is neither its plain key nor Esc',
    async (bytes) => {
      const app = await launchZen('TOI');
      await app.press('space');
      const { text } = app;
      await app.send(bytes);
      await app.wait(600);
      expect(app.text).toBe(text);
    },
  );

  test('Alt-Backspace deletes a word, and keeps the form', async () => {
    const app = await launchApp();
    await app.press('enter down enter');
    await app.send('Ann, Bo, Cy\x1b\x7fDi');
    expect(app.text).toContain('Ann, Bo, Di');
  });
});

describe('Shift bound to hold, and Ctrl to a rotation', () => {
  const MODERN = createKeySettings({ hold: 'Shift', ccw: ['Control', 'z'], undo: 'Ctrl+U' });

  test('work while other keys are pressed, without changing what those keys do', async () => {
    const app = await launchZen('OTI', MODERN);
    await app.send(`${SHIFT}\x1b[1;2D\x1b[1;2:3D${CTRL}\x1b[1;6D\x1b[1;6:3D`);
    expect(getShadowRows(app)).toEqual(['..:.......', '.::.......', '..:.......']);
    await app.send('\x1b[122:90;6u\x1b[32;6u');
    expect(app.board.slice(18).map((row) => row.replaceAll(':', '.'))).toEqual(['.###......', '..#.......']);
    expect(app.modesLeftOn).toContain('alternateScreen');
  });

  test('do not repeat, and Ctrl-U and Ctrl-C keep their meanings', async () => {
    const app = await launchZen('TO', MODERN);
    await app.send(`${CTRL}\x1b[57442;5:2u`);
    expect(getShadowRows(app)).toEqual(['....:.....', '...::.....', '....:.....']);
    await app.send('\x1b[32;5u\x1b[117;5u');
    expect(app.text).toMatch(/Pieces +0/);
    await app.send('\x1b[99;5u');
    expect(app.isRunning).toBe(false);
  });

  test('a direction key is released even if a modifier was pressed in the meantime', async () => {
    const app = await launchZen('O');
    await app.send('\x1b[D\x1b[57443;3u\x1b[1;3:3D');
    await app.wait(1000);
    expect(app.board[19]).toBe('...::.....');
  });

  test('can be bound in Settings, and so can a chord', async () => {
    const app = await launchApp('', { kitty: true });
    await app.press(`${OPEN_MODERN_KEYS} down*7 enter ${SHIFT} ${SHIFT_UP}`);
    await app.press(`down*7 enter ${CTRL} \x1b[117;5u ${CTRL_UP}`);
    expect(app.text).toMatch(/Hold +Shift[^]*Undo \(Zen\) +Ctrl-U/);
    expect(app.modesLeftOn).not.toContain('releases');
  });

  test("fall back to the preset's key, with a message, in a terminal that does not report them", async () => {
    const app = await launchApp('tetris --mode zen --queue TO', {
      home: createHomeWithSettings(createKeySettings({ hold: 'shift' })),
    });
    await app.wait(500);
    expect(app.text).toContain('does not report Shift, so "Hold" is on c here');
    await app.press('c');
    expect(app.board[0]).toBe('....##....');
    await app.press(`escape ${OPEN_MODERN_KEYS} enter`);
    expect(app.text).toMatch(/Shift, Ctrl or Alt alone cannot be/);
  });

  test.each([
    ['duo', 'tetris --mode duo', ['', 'lcr', 'tetris', 'tetris --mode zen', 'tetris --mode versus']],
    ['modern', 'tetris --mode finesse', ['', 'lcr', 'tetris', 'tetris --mode duo']],
  ])(
    'the warning about the %s keys appears only on screens that use them',
    async (keymap, commandWithKeymap, otherCommands) => {
      const getScreenText = async (command: string) => {
        const keys = { [keymap]: { [keymap === 'duo' ? 'holdLeft' : 'hold']: 'shift' } };
        const app = await launchApp(command, { home: createHomeWithSettings({ keys }) });
        await app.wait(500);
        return app.text;
      };
      expect(await getScreenText(commandWithKeymap)).toContain('does not report Shift');
      for (const command of otherCommands) expect(await getScreenText(command)).not.toContain('Shift');
    },
  );
});

describe('holding p pauses once', () => {
  test('in a terminal that reports repeats', async () => {
    const app = await launchZen('T');
    await app.send('\x1b[112u');
    for (let repeat = 0; repeat < 3; repeat++) {
      await app.send('\x1b[112;1:2u');
      expect(isPaused(app)).toBe(true);
    }
  });

  test('in a terminal where repeats can be detected only by their timing', async () => {
    const app = await launchApp('tetris');
    const paused = [];
    for (const wait of [500, ...Array(8).fill(33)]) {
      await app.press('p');
      paused.push(isPaused(app));
      await app.wait(wait);
    }
    expect(paused.slice(2)).toEqual(Array(7).fill(true));
  });
});

test('F1 on the Linux console opens help, and a click in the legacy mouse encoding works', async () => {
  const app = await launchApp('', { size: [200, 50] });
  await app.send('\x1b[[A');
  expect(app.text).toContain('Help: lcr-tui');
  await app.press('escape');
  const y = app.lines.findIndex((line) => line.includes('Set up a table'));
  await app.send(Buffer.from([0x1b, 0x5b, 0x4d, 32, 32 + 120, 33 + y]));
  expect(app.text).toContain('[ Start ]');
});

describe('a hard drop just after a piece has locked by itself', () => {
  async function countCellsAfterLateDrop(ms: number, settings: object = {}) {
    const app = await launchApp('tetris --mode marathon --queue OOO', {
      home: createHomeWithSettings(settings),
    });
    await app.press('f');
    await app.wait(500 + ms);
    await app.press('space');
    return app.board.join('').match(/#/g)!.length - 2;
  }

  test('is ignored', async () => expect(await countCellsAfterLateDrop(50)).toBe(4));
  test('counts a moment later', async () => expect(await countCellsAfterLateDrop(200)).toBe(8));
  test('counts if the guard is off', async () =>
    expect(await countCellsAfterLateDrop(50, { tetris: { dropGuard: 'off' } })).toBe(8));
});

test('the shadow can be turned off', async () => {
  expect(getShadowRows(await launchZen('T', { tetris: { shadow: false } }))).toEqual([]);
});

test('leaving a pause in a timed mode counts down, with the clock stopped, and a key can be held meanwhile', async () => {
  const app = await launchApp('tetris --mode sprint --queue O --das 0 --arr 0', { kitty: true });
  await app.wait(2000);
  await app.press('p p');
  await app.send('\x1b[32u\x1b[D');
  await app.wait(1499);
  expect(app.text).toMatch(/Time +0:00\.5[^]*Pieces +0/);
  expect(app.board[8]).toBe('....###...');
  await app.wait(101);
  expect(app.text).toMatch(/Time +0:00\.6/);
  expect(app.board[19]).toBe('::........');
});

describe('in Settings', () => {
  const readSettingsFile = (app: TestApp) => readFileSync(join(app.home, 'settings.jsonc'), 'utf8');

  test('a number can be typed, and one out of range changes nothing', async () => {
    const app = await launchApp();
    await app.press('up*4 enter');
    await app.click('Tetris');
    await app.click('DAS   ');
    await app.press('9 0 enter');
    expect(app.text).toContain('◂ 90 ms (5.4f) ▸');
    await app.press('2 0 0 0');
    expect(app.text).toContain('DAS must be 0 to 1000 milliseconds or 0f to 60f');
    expect(readSettingsFile(app)).toContain('"das": 90');
  });

  test('a key that is taken can be swapped', async () => {
    const app = await launchApp();
    await app.press(`${OPEN_MODERN_KEYS} down*3 enter c`);
    expect(app.text).toContain('c is already the key for "Hold"');
    await app.press('enter');
    expect(app.text).toMatch(/Turn anticlockwise +c [^]*Hold +z /);
    await app.press('backspace enter');
    expect(app.text).toMatch(/Turn anticlockwise +z [^]*Hold +c /);
  });
});
