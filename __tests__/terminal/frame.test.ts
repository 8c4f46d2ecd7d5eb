import fc from 'fast-check';
import { detectCapabilities } from '../../src/terminal/capabilities';
import { encodeFrame } from '../../src/terminal/frame';
import { BOLD, createColourStyle, getStyleColour, INVERSE, PLAIN } from '../../src/terminal/style';
import { Emulator } from '../support/Emulator';

const [COLS, ROWS] = [12, 5];
const blank = () =>
  Array.from({ length: ROWS }, () =>
    Object.assign(
      Array.from({ length: COLS }, (): [number, string] => [PLAIN, ' ']),
      { dirty: false },
    ),
  );

test('after any frames, a real terminal shows exactly the cells', async () => {
  const look = fc.oneof(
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
  const frame = fc.array(fc.tuple(fc.nat(COLS - 1), fc.nat(ROWS - 1), look), { maxLength: 90, size: 'max' });
  await fc.assert(
    fc.asyncProperty(fc.array(frame, { maxLength: 4 }), async (frames) => {
      const [wanted, shown, screen] = [blank(), blank(), new Emulator(COLS, ROWS)];
      for (const changes of frames) {
        for (const [x, y, [style, char]] of changes)
          Object.assign(wanted[y], { [x]: [style, char], dirty: true });
        screen.feed(encodeFrame(wanted, shown, false));
      }
      await screen.flush();
      const seen = (x: number, y: number) => {
        const cell = screen.cell(x, y);
        const char = cell.getChars() || ' ';
        return [
          char,
          char === ' ' || cell.isFgDefault() ? undefined : cell.getFgColor(),
          !!cell.isBold(),
          !!cell.isInverse(),
        ];
      };
      expect(wanted.map((line, y) => line.map((_, x) => seen(x, y)))).toEqual(
        wanted.map((line) =>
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
