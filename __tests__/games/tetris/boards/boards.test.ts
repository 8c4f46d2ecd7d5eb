import fc from 'fast-check';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decoder } from 'tetris-fumen';
import { InputError } from '../../../../src/core/errors';
import { writeFumen } from '../../../../src/games/tetris/boards/fumen';
import { readBoard, readPicture } from '../../../../src/games/tetris/boards/readBoard';
import { anyBoard, gameWith, lastLock, play } from '../../../support/boards';
import '../../../support/cleanUp';
import { tempFolder } from '../../../support/folders';

describe('a fumen', () => {
  test.each([
    'v115@bhI8KeAgH',
    '  v115@bhI8?KeAgH\r\n',
    'https://fumen.zui.jp/?v115@bhI8KeAgH',
    'https://example.com/#?d=v115%40bhI8KeAgH&p=1',
    'https://example.com/fumen/?m115@bhI8KeAgH#english.js',
  ])('is read from %j', (text) => {
    expect(readBoard(text)).toEqual(['#########.']);
  });

  test('of an empty board', () => {
    expect([readBoard('v115@vhAAgH'), writeFumen([{ board: [] }])]).toEqual([[], 'v115@vhAAgH']);
  });

  test('keeps any board', () => {
    fc.assert(
      fc.property(anyBoard, (board) => void expect(readBoard(writeFumen([{ board }]))).toEqual(board)),
    );
  });

  test('shows each piece where it locked', () => {
    for (const kind of 'IOTSZJL') {
      for (const keys of ['left', 'cw', 'half', 'ccw']) {
        const game = gameWith({ mode: 'zen', queue: kind });
        const played = { ...lastLock(play(game, `${keys} hardDrop`)), spin: 'none' as const };
        const [{ field, operation }] = decoder.decode(writeFumen([{ board: [], played }]));
        field.fill(operation);
        expect(field.str({ garbage: false }).replaceAll('_', '.')).toBe(game.grid.toString());
      }
    }
  });
});

describe('a picture', () => {
  test.each([
    ['plain', '.T........\n###.######'],
    ['with CRLF, blank lines and stray spaces', '\r\n..........\r\n  .t........ \r\nxxx_XXXXXX\r\n\r\n'],
    ['spaced out', '. T . . . . . . . .\n# # # . # # # # # #'],
    ['in a frame, with spaces for empty', '| T        |\n|### ######|\n+----------+'],
  ])('may be %s', (_, text) => {
    expect(readPicture(text, 'b.txt')).toEqual(['.T........', '###.######']);
  });

  test.each(['utf8', 'utf16le'] as const)('may be a %s file with a byte order mark', (encoding) => {
    const file = join(tempFolder(), 'board.txt');
    writeFileSync(file, '\ufeff###.######\r\n', encoding);
    expect(readBoard(file)).toEqual(['###.######']);
  });

  test.each([
    ['..........\n###.#####', 'b.txt, line 2: the row has 9 cells, and needs 10.'],
    ['\n\n###.####?#', 'b.txt, line 3: "?" is not a cell'],
    ['##########', 'line 1: the row is full'],
    ['#.........\n'.repeat(21), 'line 21: the stack is over 20 rows tall'],
    [' \n', 'b.txt is empty'],
  ])('%j is refused with its line', (text, message) => {
    expect(() => readPicture(text, 'b.txt')).toThrow(message);
  });
});

test('any text gives a board or a plain refusal', () => {
  const fumen = fc
    .string({ unit: fc.constantFrom(...'vhAgHbI8Ke/+9zZ') })
    .map((data) => () => readBoard(`v115@${data}`));
  const picture = fc
    .string({ unit: fc.constantFrom(...'.#T |\n\r+-é'), size: 'medium' })
    .map((text) => () => readPicture(text, 'b.txt'));
  fc.assert(
    fc.property(fc.oneof(fumen, picture), (read) => {
      try {
        expect(read().join('\n')).toMatch(/^([.#IOTSZJL]{10}\n?)*$/);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { numRuns: 500 },
  );
});
