import { WriteStream } from 'node:tty';
import { detectCapabilities } from '../../src/terminal/capabilities';
import '../support/cleanUp';
import { createHomeWithSettings } from '../support/folders';
import { launchApp, type TestApp } from '../support/TestApp';

const WHITE_BACKGROUND_REPLY = '\x1b]11;rgb:ffff/ffff/ffff\x1b\\';
const COMMANDS = [
  '',
  'tetris --queue TOLJ',
  'tetris --mode dig --seed 1',
  'tetris --mode zen --queue TOISZJ',
  'lcr --players 8',
];
const XTERM_COLOURS =
  '000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5 7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff';

function toRgb(colour: number) {
  if (colour < 16) return [...Buffer.from(XTERM_COLOURS.split(' ')[colour], 'hex')];
  if (colour > 231) return Array(3).fill(8 + 10 * (colour - 232));
  return [36, 6, 1]
    .map((unit) => Math.floor((colour - 16) / unit) % 6)
    .map((level) => level && 55 + 40 * level);
}

/** Returns a colour's contrast ratio against white, as WCAG defines it. */
function getContrastWithWhite(colour: number) {
  const [red, green, blue] = toRgb(colour).map((byte) =>
    byte < 11 ? byte / 3294 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05);
}

function getColoursOnScreen(app: TestApp) {
  const cells = app.lines.flatMap((line, y) => [...line].map((_, x) => app.cell(x, y)));
  const colouredCells = cells.filter((cell) => cell.getChars().trim() && !cell.isFgDefault());
  return [...new Set(colouredCells.map((cell) => cell.getFgColor()))];
}

test.each(COMMANDS)(
  'with 16 colours, "%s" uses no colour that a terminal theme may use as its background',
  async (command) => {
    const colours = getColoursOnScreen(await launchApp(command, { env: { TERM: 'xterm' } }));
    expect(colours.length).toBeGreaterThan(0);
    expect(colours.filter((colour) => [0, 7, 8, 15].includes(colour) || colour > 15)).toEqual([]);
  },
);

test.each([
  ['standard', 'xterm-256color'],
  ['colour-blind', 'xterm-256color'],
  ['standard', 'xterm'],
])('on white, the %s palette under %s has a contrast of 3 or more', async (palette, TERM) => {
  for (const command of COMMANDS) {
    const app = await launchApp(command, {
      env: { TERM },
      home: createHomeWithSettings({ display: { palette } }),
    });
    expect(app.raw).toContain('\x1b]11;?');
    await app.send(WHITE_BACKGROUND_REPLY);
    expect(Math.min(...getColoursOnScreen(app).map(getContrastWithWhite))).toBeGreaterThanOrEqual(3);
  }
});

test('the background setting overrides the terminal’s reply, and COLORFGBG is used if there is no reply', async () => {
  const [dark, light] = [await launchApp(), await launchApp('', { env: { COLORFGBG: '0;15' } })].map(
    getColoursOnScreen,
  );
  expect(light).not.toEqual(dark);
  const overridden = await launchApp('', {
    home: createHomeWithSettings({ display: { background: 'dark' } }),
  });
  await overridden.send(WHITE_BACKGROUND_REPLY);
  expect(getColoursOnScreen(overridden)).toEqual(dark);
});

test.each(['', '0', '1', '2', '3', 'true', 'false', 'yes'])(
  'FORCE_COLOR=%s is read as Node reads it',
  (FORCE_COLOR) => {
    const depth = WriteStream.prototype.getColorDepth({ FORCE_COLOR });
    for (const others of [{ TERM: 'vt100' }, { TERM: 'xterm-256color', NO_COLOR: '1' }])
      expect(detectCapabilities({ ...others, FORCE_COLOR }).colours).toBe(
        { 1: 0, 4: 16, 8: 256, 24: 256 }[depth],
      );
  },
);

test('a terminal that draws lines and blocks two columns wide gets ASCII', async () => {
  const app = await launchApp('tetris --queue I');
  expect(app.raw).toContain('\x1b[6n');
  await app.send('\x1b[2;10R');
  expect(app.text).toContain('████████');
  await app.send('\x1b[2;19R');
  expect(app.text).toContain('[][][][]');
  expect(app.text).not.toMatch(/[^\n -~]/);
});
