import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { decoder, encoder, Field } from 'tetris-fumen';
import { InputError } from '../../../../src/core/errors';
import { readBoard as readStart } from '../../../../src/games/tetris/boards/readBoard';
import { readPicture as readPictureStart } from '../../../../src/games/tetris/boards/readPicture';
import { writeFumen } from '../../../../src/games/tetris/boards/writeFumen';
import { anyBoard, createGameWith, lastLock, play } from '../../../support/boards';
import '../../../support/cleanUp';
import { createTempFolder } from '../../../support/folders';

const readBoard = (source: string) => readStart(source).board;
const readPicture = (text: string, file: string) => readPictureStart(text, file).board;

describe('a fumen', () => {
  test.each([
    'v115@bhI8KeAgH',
    '  v115@bhI8?KeAgH\r\n',
    'v115@bhI8\nKeAgH',
    'v115@bhI8KeAgH\n\nsix wide\n',
    '# Try v115@bhI8KeAgH\nit is fun',
    'it starts with v115@ like so: v115@bhI8KeAgH',
    'try v115@bhI8KeAgH with an I first',
    '# not v115@vhAAgH\n# but\nv115@bhI8KeAgH # this one',
    '<https://example.com/?v115@bhI8KeAgH>.',
    'https://fumen.zui.jp/?v115@bhI8KeAgH',
    'https://example.com/#?d=v115%40bhI8KeAgH&p=1',
    'https://example.com/fumen/?m115@bhI8KeAgH#english.js',
  ])('is read from %j', (text) => {
    expect(readBoard(text)).toEqual(['#########.']);
  });

  test.each([
    ['another fumen', 'v115@bhI8KeAgH\nv115@vhAAgH', '2 fumens: this is the first.'],
    ['more pages', encoder.encode([{}, {}, {}]), '3 pages: this is page 1. --page N opens another.'],
    ['a comment', encoder.encode([{ comment: 'TKI \x1b[2J' }]), '"TKI  [2J"'],
    ['a remark after its quiz', encoder.encode([{ comment: '#Q=[](T)S;spin' }]), '"spin"'],
    [
      'a piece',
      encoder.encode([{ operation: { type: 'T', rotation: 'spawn', x: 4, y: 0 } }]),
      'Its piece is yours to play.',
    ],
    ['a full row', encoder.encode([{ field: Field.create('XXXXXXXXXX') }]), '1 full row cleared.'],
    [
      'a garbage row',
      encoder.encode([{ field: Field.create('', 'XXXX_XXXXX') }]),
      'The garbage row under its floor is left out.',
    ],
  ])('with %s has a note about it', (_, text, note) => {
    expect(readStart(text).notes).toEqual([note]);
  });

  test.each([
    ['v115@bhI8KeA', 'all of it was copied'],
    ['v105@7eAA4G', 'version 105'],
    ['https://example.com/y2abc', 'holds no fumen'],
  ])('%s is refused with the cause', (text, cause) => {
    expect(() => readStart(text)).toThrow(cause);
  });

  test('of an empty board', () => {
    expect(readBoard('v115@vhAAgH')).toEqual([]);
    expect(writeFumen([{ board: [] }])).toBe('v115@vhAAgH');
  });

  test('keeps any board', () => {
    fc.assert(
      fc.property(anyBoard, (board) => void expect(readBoard(writeFumen([{ board }]))).toEqual(board)),
    );
  });

  test('shows each piece where it locked', () => {
    for (const kind of 'IOTSZJL') {
      for (const keys of ['left', 'cw', 'half', 'ccw']) {
        const game = createGameWith({ mode: 'zen', queue: kind });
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
    [
      'a solution-finder field, with its count and comments',
      '# XX_______X\r\n4 # lines\r\n_T________\r\nXXX_XXXXXX#gap\r\n##########',
    ],
    ['one without a count, and with a full row', '_T________\nXXXXXXXXXX\nXXX_XXXXXX'],
    ['under a count, with # for blocks', '4\n.T........\n###.######'],
    ['under a count, with dashes for empty', '4\n-T--------\n###-######'],
    ['under a count, spaced out', '4 # lines\n. T . . . . . . . .\n# # # . # # # # # #'],
    ['under a count, with spaces for empty', '4\n T        \n### ######'],
    ['drawn with both X and #', '_T________\n# # # _ # # # # # #'],
    ['spaced out, with a remark', '. T . . . . . . . .\n# # # . # # # # # # # the floor'],
    ['a field between ruled lines', '#--- mine ---\n4\n# ----\n_T________\nXXX_XXXXXX\n# TST'],
    ['commented', '# my board\n.T........ // the T\n###.######'],
    ['from a chat', '```\n⬛🟪⬛⬛⬛⬛⬛⬛⬛⬛\n⬜⬜⬜⬛⬜⬜⬜⬜⬜⬜\n```'],
    ['two columns to a cell', '.T........\n|[][][] .[][][][][][]|'],
    ['spaced out', '. T . . . . . . . .\n# # # . # # # # # #'],
    ['in a frame, with spaces for empty', '| T        |\n|### ######|\n+----------+'],
  ])('may be %s', (_, text) => {
    expect(readPicture(text, 'b.txt')).toEqual(['.T........', '###.######']);
  });

  test('may be typed on one line', () => {
    expect(readBoard('.T........,XXX_XXXXXX')).toEqual(['.T........', '###.######']);
  });

  test('may be a file with a byte order mark', () => {
    const file = join(createTempFolder(), 'board.txt');
    writeFileSync(file, '\ufeff###.######\r\n');
    expect(readBoard(file)).toEqual(['###.######']);
  });

  test.each([
    ['..........\n###.#####', 'b.txt, line 2: the row has 9 cells, and needs 10.'],
    ['\n\n###.####?#', 'b.txt, line 3: "?" is not a cell'],
    ['4\n###.#####\n###.#####', 'line 2: the row has 9 cells'],
    ['4\nXXX_XXXXXX\n###.#####', 'line 3: the row has 9 cells'],
    ['4\n####eeee##', 'line 2: "E" is not a cell'],
    ['4\n# # # # ? ? ? ? # #', 'line 2: "?" is not a cell'],
    ['4\n##########', 'line 2: the row is full'],
    ['# . . . . . . . . . left', 'line 1: "E" is not a cell'],
    ['4\n# ### empty', 'line 2: the row has 1 cell'],
    ['4\n#### then empty', 'line 2: that is a comment, and there are no rows'],
    ['##########', 'line 1: the row is full'],
    ['#.........\n'.repeat(21), 'line 21: the stack is over 20 rows tall'],
    [' \n', 'b.txt is empty'],
  ])('%j is refused with its line', (text, message) => {
    expect(() => readPicture(text, 'b.txt')).toThrow(message);
  });
});

test('any text gives a board or an InputError', () => {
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
