import {
  describeReachability,
  getReachability,
  parseAddress,
  parseListenAddress,
} from '../../src/rooms/address';
import { generateCode, isSameCode, parseRoomCode } from '../../src/rooms/codes';

test.each([
  'abcdefgh@example.test:99',
  '  abcdefgh @ Example.TEST:99\r\n',
  'ssh -p 99 abcdefgh@example.test',
  'ssh -p 99 abcdefgh@example.test   \\\n    -o IgnoreUnknown=ObscureKeystrokeTiming -o ObscureKeystrokeTiming=no',
  'ssh abcdefgh@example.test -p99',
  'lcr-tui join abcdefgh@example.test:99',
  '"abcdefgh@example.test:99"',
  'abcdefgh@example.test 99',
  'ssh://abcdefgh@example.test:99',
  '│ ssh -p 99 abcdefgh@example.test      needs nothing installed │',
  'lcr-tui join abcdefgh@example.test:99 --name Ann',
  'Hello @Bo, come to `abcdefgh@example.test:99`.',
  'Come to abcdefgh@example.test:99.',
])('%j is parsed as an invitation', (text) => {
  expect(parseAddress(text)).toEqual({ code: 'abcdefgh', host: 'example.test', port: 99 });
});

test('the port is optional, and an IPv6 address has brackets', () => {
  expect(parseAddress('code@[::1]')).toEqual({ code: 'code', host: '::1', port: 5272 });
});

test.each([
  [' ', 'Paste the line'],
  ['example.test', 'looks like CODE@HOST:PORT'],
  ['code@host:70000', 'The port'],
])('%j is rejected as an invitation', (text, reason) => {
  expect(() => parseAddress(text)).toThrow(reason);
});

test('--listen rejects a host name that would need a lookup', () => {
  expect(parseListenAddress(' LocalHost ')).toBe('127.0.0.1');
  expect(() => parseListenAddress('example.test')).toThrow('takes an address');
});

test("a room on the network lists this machine's addresses, with the home network's first", () => {
  const createInterface = (address: string, internal = false) => ({ address, internal, family: 'IPv4' });
  const interfaces = () =>
    ({
      a: [createInterface('127.0.0.1', true), createInterface('172.17.0.1'), createInterface('192.168.1.5')],
    }) as never;
  expect(getReachability('0.0.0.0', interfaces)).toEqual({
    hosts: ['192.168.1.5', '172.17.0.1'],
    isLocal: false,
  });
  expect(getReachability('127.0.0.1', interfaces)).toEqual({ hosts: ['127.0.0.1'], isLocal: true });
});

test('the lobby says who can reach the room', () => {
  const invitation = { code: 'code', hosts: [], port: 1, fingerprint: '' };
  expect(describeReachability({ ...invitation, isLocal: true })).toBe('Only this machine can reach it');
  expect(describeReachability({ ...invitation, isLocal: false })).toBe('Open to the network');
});

describe('a room code', () => {
  test('has at least 40 bits, in letters that are not mistaken for each other', () => {
    const codes = Array.from({ length: 500 }, generateCode);
    const letters = new Set(codes.join(''));
    expect(new Set(codes).size).toBe(codes.length);
    expect([...letters].join('')).toMatch(/^[a-hjkmnp-z]+$/);
    expect(codes[0].length * Math.log2(letters.size)).toBeGreaterThanOrEqual(40);
  });

  test('comes from node:crypto, and is compared in constant time', () => {
    const crypto = jest.requireActual('node:crypto');
    const [randomInt, compare] = [jest.spyOn(crypto, 'randomInt'), jest.spyOn(crypto, 'timingSafeEqual')];
    expect(isSameCode('short', generateCode())).toBe(false);
    expect(randomInt).toHaveBeenCalledTimes(10);
    expect(compare).toHaveBeenCalledTimes(1);
    jest.restoreAllMocks();
  });

  test('is compared without regard to case', () => {
    expect(isSameCode('ABCdefGH', 'abcDEFgh')).toBe(true);
  });

  test.each([
    ['1234567', '8 to 64 characters'],
    ['-oProxyCommand', 'letters A to Z'],
    ['two words', 'letters A to Z'],
  ])('cannot be %j', (text, reason) => {
    expect(() => parseRoomCode(text)).toThrow(reason);
  });
});
