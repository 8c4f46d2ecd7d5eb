import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import '../support/cleanUp';
import { EXAMPLE_GAME } from '../support/exampleGame';
import { createHomeWithSettings } from '../support/folders';
import { launchApp } from '../support/TestApp';

const OPEN_SETTINGS = 'up*4 enter';

const readSettingsFile = (home: string) => readFileSync(join(home, 'settings.jsonc'), 'utf8');

test('a change takes effect immediately, and is saved', async () => {
  const first = await launchApp();
  await first.press(`${OPEN_SETTINGS} left down right`);
  expect(first.hasColour).toBe(false);
  expect(first.text.includes('+-')).toBe(true);
  const app = await launchApp('', { home: first.home });
  expect(app.hasColour).toBe(false);
  expect(app.text.includes('─')).toBe(false);
});

test.each(['Display', 'LCR', 'Tetris', 'Keys'].map((page, turns) => [page, turns] as const))(
  'the %s page fits 80×24 without scrolling',
  async (page, turns) => {
    const app = await launchApp();
    await app.press(OPEN_SETTINGS + ' pagedown'.repeat(turns));
    expect(app.text).toContain(`[ ${page} ]`);
    expect(app.lines.slice(0, -1).join('')).not.toMatch(/[↑↓]/);
  },
);

test('moving past the last row of a page opens the next one', async () => {
  const app = await launchApp();
  await app.press(`${OPEN_SETTINGS} down*4`);
  expect(app.text).toMatch(/\[ LCR \][^]*▸ House rule/);
  expect(app.text).not.toContain('Palette');
});

test('the file may have a BOM, CRLF, comments, a trailing comma and any case; a change keeps the comments', async () => {
  const home = createHomeWithSettings(
    '\ufeff// mine\r\n{ "Keys": { "preset": " WASD " }, /* too */ "display.Palette": "Monochrome", }\r\n',
  );
  const app = await launchApp('tetris --queue O', { home });
  await app.press('a');
  expect(app.board[19]).toBe('..::......');
  expect(app.hasColour).toBe(false);
  expect(app.text.includes('Settings:')).toBe(false);
  await app.press(`escape ${OPEN_SETTINGS} right`);
  expect(readSettingsFile(home)).toMatch(/\/\/ mine[^]*\/\* too \*\/[^]*"display.Palette": "standard"/);
});

test('a wrong value is reported with its key, the default is used, and the file is left as it was', async () => {
  const text = '{ "lcr": { "chips": 2.5, "rules": "wild" } }';
  const app = await launchApp('lcr', { home: createHomeWithSettings(text) });
  expect(app.text).toMatch(/Wild[^]*Alice +3 [^]*lcr\.chips must be a whole number from 1 to 50/);
  await app.press('space q');
  expect(readSettingsFile(app.home)).toBe(text);
});

test.each([
  ['{ "display": { "ascii" true } }', 'mistake at line 1'],
  ['{ "version": 2 }', 'needs a newer'],
])('%s is reported, and never overwritten', async (text, message) => {
  const app = await launchApp('', { home: createHomeWithSettings(text), size: [160, 50] });
  expect(app.text).toContain(message);
  await app.press(`${OPEN_SETTINGS} right`);
  expect(app.text.includes('not saved')).toBe(true);
  expect(readSettingsFile(app.home)).toEqual(text);
});

test('a flag overrides the file', async () => {
  const app = await launchApp('lcr --chips 7', { home: createHomeWithSettings('{ "lcr": { "chips": 2 } }') });
  expect(app.text).toMatch(/Alice +7 /);
});

test('a key can be rebound, and the footer and the coach show the new key', async () => {
  const app = await launchApp();
  await app.press(`${OPEN_SETTINGS} up enter down*3 enter c`);
  expect(app.text).toContain('c is already the key for "Hold"');
  await app.press('escape enter q');
  const game = await launchApp('tetris --mode zen --queue T', { home: app.home });
  await game.press('q x*4 space');
  expect(game.footer.includes('↑ q turn')).toBe(true);
  expect(/Shorter:[^]* q /.test(game.text)).toBe(true);
});

test('a key conflict in the file is reported, but two keys may be swapped', async () => {
  const home = createHomeWithSettings(
    '{ "keys": { "modern": { "hold": "Space", "cw": ["z"], "ccw": ["x"] } } }',
  );
  const app = await launchApp('tetris --mode zen', { home });
  expect(app.text).toContain('keys.modern.hold, Space is also the key for');
  expect(app.footer).toMatch(/z x turn.*Space drop +c hold/);
});

test('LCR settings can let the last winner start, read 4 as C, and turn off the dice animation', async () => {
  const home = createHomeWithSettings(
    '{ "lcr": { "firstRoller": "winner", "digits": "clr" }, "display": { "reducedMotion": true } }',
  );
  const app = await launchApp(EXAMPLE_GAME, { home });
  await app.press('space');
  expect(app.text).toContain('│  R  │ │  •  │ │  •  │');
  await app.press('space*11 n');
  expect(app.text).toContain('▸ Cedric rolls');
  const real = await launchApp('lcr --real-dice --pass right', { home });
  await real.press('4 4 1');
  expect(real.text).toContain('Pot 2');
});

test('the footer says that Enter changes a key', async () => {
  const app = await launchApp();
  await app.click('Settings');
  await app.press('up enter');
  expect(app.footer).toMatch(/Enter change +a add a key +Backspace reset/);
});
