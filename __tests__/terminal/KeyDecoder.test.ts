import fc from 'fast-check';
import { KeyDecoder } from '../../src/terminal/KeyDecoder';
import { FakeClock } from '../support/FakeClock';

/**
 * Returns the inputs that a series of steps gives. A string or buffer is one read, and a number is a wait in
 * milliseconds.
 */
function decode(...steps: (string | Buffer | number)[]) {
  const clock = new FakeClock();
  const decoded: string[] = [];
  const decoder = new KeyDecoder(clock, (inputs) => {
    for (const input of inputs) {
      if ('key' in input)
        decoded.push(`${input.type === 'keyrelease' ? '-' : input.key.isRepeat ? '=' : ''}${input.key.name}`);
      else decoded.push(Object.values(input).join(':'));
    }
  });
  for (const step of steps) {
    if (typeof step === 'number') clock.advance(step);
    else decoder.write(step);
  }
  return decoded.join(' ');
}

test.each([
  ['arrows in both modes', '\x1b[A\x1bOD\x1b[1;2C', 'up left right'],
  ['Enter once, however it is sent', '\r\r\n\n', 'enter enter enter'],
  ['letters with Caps Lock', 'Xz 李', 'x z space 李'],
  ['control keys', '\x03\x1a\x7f\t', 'ctrl-c ctrl-z backspace tab'],
  ['the editing keys and F1', '\x1b[3~\x1b[H\x1b[6~\x1bOP', 'delete home pagedown f1'],
  [
    'keys that share a read with reports',
    'a\x1b[<0;5;7M\x1b[<0;5;7mb\x1b[I\x1b[Oc\x1b[<65;1;1M',
    'a pointer:4:6 b focusLost c wheel:down',
  ],
  ['a paste as text and not as keys', '\x1b[200~q\x1b[D\r\x1b[201~x', 'paste:q\x1b[D\r x'],
  ['the answer to the query', '\x1b[?11u\x1b[?62;c', 'releasesSupported identity'],
  [
    'the background, however its answer ends',
    '\x1b]11;rgb:ff/0/ff\x07\x1b]11;rgb:0000/ffff/0000\x1b\\',
    'background:1,0,1 background:0,1,0',
  ],
  [
    'Alt before any key',
    '\x1bx\x1b\x7f\x1b\r\x1b\x01\x1bé\x1b\x1b[A',
    'alt-x alt-backspace alt-enter ctrl-alt-a alt-é alt-up',
  ],
  [
    'chords from xterm and rxvt',
    '\x1b[1;5D\x1b[3;3~\x1b[27;5;99~\x1b[Z\x1b[3^\x1b[2$\x1bOa\x00',
    'ctrl-left alt-delete ctrl-c shift-tab ctrl-delete insert ctrl-up ctrl-space',
  ],
  ['function keys', '\x1b[[A\x1b[[E\x1bOQ\x1bO2R\x1b[15~\x1b[24~\x1b[57376u', 'f1 f5 f2 f3 f5 f12 f13'],
  [
    'kitty: each side’s modifiers',
    '\x1b[57442;5u\x1b[57449;3u\x1b[57447;1:3u\x1b[57358u',
    'ctrl alt -shift capslock',
  ],
  ['kitty: the keypad', '\x1b[57403u\x1b[57414u\x1b[57413u\x1b[E\x1b[57427~', '4 enter + begin begin'],
  [
    'kitty: chords, and text',
    '\x1b[114;3u\x1b[114;7u\x1b[114;9u\x1b[97:65;2;65u\x1b[9;2u',
    'alt-r ctrl-alt-r super-r a shift-tab',
  ],
  ['a drag with the left button alone', '\x1b[<32;5;7M\x1b[<34;5;7M', 'drag:4:6'],
  ['an old-style click', '\x1b[M Q*\x1b[M#Q*\x1b[M`!!', 'pointer:48:9 wheel:up'],
  [
    'kitty: a press, a repeat and a release',
    '\x1b[D\x1b[1;1:2D\x1b[1;1:3D\x1b[120u\x1b[120;1:3u',
    'left =left -left x -x',
  ],
  ['kitty: Space, Esc, Enter and Ctrl-C', '\x1b[32u\x1b[27u\x1b[13u\x1b[99;5u', 'space escape enter ctrl-c'],
  ['kitty: Shift alone, and then ?', '\x1b[57441u\x1b[47;2u', 'shift ?'],
  ['kitty: Caps Lock, Num Lock and the keypad', '\x1b[122;65u\x1b[1;129C\x1b[57417u', 'z right left'],
  [
    'nothing from sequences that mean nothing here',
    '\x1b[99;99R\x1b[57428u\x1bP1+r\x1b\\\x1b[>0;1c\x1b[99999999999uq',
    'q',
  ],
])('the decoder reads %s', (_, bytes, keys) => {
  expect(decode(bytes)).toBe(keys);
});

test('a lone Esc is a key after 30 ms, unless the rest of an arrow arrives sooner', () => {
  expect(decode('\x1b', 29)).toBe('');
  expect(decode('\x1b', 30)).toBe('escape');
  expect(decode('\x1b', 5, '[D', 100)).toBe('left');
});

test('a sequence or a paste that never ends does not swallow the keys after it', () => {
  expect(decode('\x1b[1;', 500, 'q')).toBe('q');
  expect(decode('\x1b[200~abc', 500, 'q')).toBe('q');
});

test('an Esc that is followed at once by other bytes is never the Esc key', () => {
  fc.assert(
    fc.property(
      fc.uint8Array({ minLength: 1, maxLength: 6 }),
      fc.constantFrom('', '[', 'O', '[1;', ']1'),
      (bytes, start) => {
        fc.pre(!bytes.includes(27));
        expect(decode(`\x1b${start}`, Buffer.from(bytes), 1000).split(' ')).not.toContain('escape');
      },
    ),
    { numRuns: 1000 },
  );
});

test('a character may be split across reads, and a byte that is not UTF-8 is Latin-1', () => {
  expect(decode(Buffer.from([0xd1]), Buffer.from([0x8f, 0xe9, 0x78]))).toBe('я é x');
});

test('the keys do not depend on how the bytes are split into reads', () => {
  const anyChunk = fc.constantFrom(
    'a',
    '\x1b[D',
    '\x1bOA',
    '\x1b[120;1:3u',
    '\x1b[200~hi\x1b[201~',
    '\x1b[<0;10;10M',
    '\x1b',
    '[',
    '1',
  );
  fc.assert(
    fc.property(
      fc.array(anyChunk),
      (chunks) => void expect(decode(...chunks.join(''), 1000)).toBe(decode(chunks.join(''), 1000)),
    ),
    { numRuns: 300 },
  );
});
