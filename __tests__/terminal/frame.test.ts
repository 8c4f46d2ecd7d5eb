import fc from 'fast-check';
import { detectCapabilities } from '../../src/terminal/capabilities';
import { encodeFrame } from '../../src/terminal/frame';
import { BOLD, createColourStyle, getStyleColour, INVERSE, PLAIN } from '../../src/terminal/style';
import { Emulator } from '../support/Emulator';

const [COLS, ROWS] = [12, 5];
const createBlankLines = () =>
  Array.from({ length: ROWS }, () =>
    Object.assign(
      Array.from({ length: COLS }, (): [number, string] => [PLAIN, ' ']),
      { dirty: false },
    ),
  );

test('after any series of frames, a real terminal shows exactly the cells that were drawn', async () => {
  const anyCell = fc.oneof(
    fc.constant([PLAIN, ' '] as const),
    fc.tuple(
      fc.constantFrom(
        PLAIN,
        PLAIN | BOLD,
        createColourStyle(1),
        createColourStyle(9) | BOLD,
        createColourStyle(208),
        createColourStyle(37) | INVERSE,
      ),
      fc.constantFrom('x', '█', '·'),
    ),
  );
  const anyFrame = fc.array(fc.tuple(fc.nat(COLS - 1), fc.nat(ROWS - 1), anyCell), {
    maxLength: 90,
    size: 'max',
  });
  await fc.assert(
    fc.asyncProperty(fc.array(anyFrame, { maxLength: 4 }), async (frames) => {
      const [target, shown, screen] = [createBlankLines(), createBlankLines(), new Emulator(COLS, ROWS)];
      for (const changes of frames) {
        for (const [x, y, [style, char]] of changes)
          Object.assign(target[y], { [x]: [style, char], dirty: true });
        screen.feed(encodeFrame(target, shown, false));
      }
      await screen.flush();
      const readCell = (x: number, y: number) => {
        const cell = screen.cell(x, y);
        const char = cell.getChars() || ' ';
        return [
          char,
          char === ' ' || cell.isFgDefault() ? undefined : cell.getFgColor(),
          !!cell.isBold(),
          !!cell.isInverse(),
        ];
      };
      expect(target.map((line, y) => line.map((_, x) => readCell(x, y)))).toEqual(
        target.map((line) =>
          line.map(([style, char]) => [char, getStyleColour(style), !!(style & BOLD), !!(style & INVERSE)]),
        ),
      );
    }),
  );
});

test.each([
  [{ TERM: 'xterm-256color', LANG: 'en_GB.UTF-8' }, 256, true],
  [{ TERM: 'alacritty', LC_ALL: 'C', LANG: 'C.UTF-8' }, 256, false],
  [{ TERM: 'linux', LC_CTYPE: 'de_DE.utf8' }, 16, true],
  [{ TERM: 'xterm', COLORTERM: 'truecolor' }, 256, false],
  [{ TERM: 'xterm-kitty', NO_COLOR: '1' }, 0, false],
  [{ TERM: 'vt100' }, 0, false],
])('%j has %i colours, and Unicode: %s', (env, colours, unicode) => {
  expect(detectCapabilities(env, 'linux')).toMatchObject({ colours, unicode });
});
