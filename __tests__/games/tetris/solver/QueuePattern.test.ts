import { InputError } from '../../../../src/core/errors';
import { Random } from '../../../../src/core/Random';
import { QueuePattern, type QueueSet } from '../../../../src/games/tetris/solver/QueuePattern';
import { QueuePatternList } from '../../../../src/games/tetris/solver/QueuePatternList';

function listQueues(pattern: QueueSet) {
  const queues: string[] = [];
  pattern.forEach((queue) => queues.push(queue.join('')));
  return queues.sort();
}

test.each([
  ['T', 1],
  ['*', 7],
  ['[SZO]', 3],
  ['[^T]', 6],
  ['*p4', 840],
  ['[SZO]p2', 6],
  ['*!', 5040],
  ['[JLT]!', 6],
  ['L,[^L]p2,*', 210],
])('%s stands for %i different queues', (text, size) => {
  const pattern = QueuePattern.parse(text);
  expect(pattern.size).toBe(BigInt(size));
  expect(listQueues(pattern)).toHaveLength(size);
  expect(new Set(listQueues(pattern)).size).toBe(size);
});

test('a part never repeats a piece, but the next part may', () => {
  expect(listQueues(QueuePattern.parse('[SZ]!,[SZ]'))).toEqual(['SZS', 'SZZ', 'ZSS', 'ZSZ']);
});

test.each(['t, [sz] P2', 'T[SZ]!', '\ufeff T,[S,Z]p2,\r\n', "'T,[ZS]!'"])(
  '%j is parsed despite its case, spaces and punctuation',
  (text) => {
    expect(listQueues(QueuePattern.parse(text))).toEqual(['TSZ', 'TZS']);
  },
);

test.each([
  [' ', 'The pattern is empty'],
  ['T,X', '"X" is not a piece'],
  ['[SZ', 'cannot be read from "[SZ"'],
  ['*4', 'cannot be read from "4"'],
  ['*p8', '"*p8" draws from 7 pieces, so use p1 to p7'],
  ['[SZ]p0', 'use p1 to p2'],
  ['[SS]', 'names a piece twice'],
  ['[^IOTSZJL]', 'has no pieces in it'],
  ['*!'.repeat(143), 'at most 1,000 pieces'],
])('%j is refused, with its cause', (text, cause) => {
  expect(() => QueuePattern.parse(text)).toThrow(InputError);
  expect(() => QueuePattern.parse(text)).toThrow(cause);
});

test('its size is known without listing the queues', () => {
  expect(QueuePattern.parse('*!'.repeat(6)).size).toBe(5040n ** 6n);
});

test('a truncated pattern has each prefix once', () => {
  expect(listQueues(QueuePattern.parse('T,[SZO]!,*').truncate(2))).toEqual(['TO', 'TS', 'TZ']);
});

test('random queues include every queue of the pattern, and no other', () => {
  const pattern = QueuePattern.parse('I,[SZO]p2');
  const random = Random.fromSeed(1, 'test');
  const dealt = new Set(Array.from({ length: 100 }, () => pattern.getRandomQueue(random).join('')));
  expect([...dealt].sort()).toEqual(listQueues(pattern));
});

describe('several patterns', () => {
  test.each([
    'T,[SZ];[TI],S',
    'T,[SZ]\n[TI],S',
    '# mine\r\n\r\n"t,[sz]" # first\r\n[TI],S;\r\nTS // again\r\n',
    'T[SZ];#Q=[I](S)',
    '```txt\n"T","[SZ]"\n"I","S"\n```',
  ])('%j stands for each queue once', (text) => {
    const queues = QueuePatternList.parse(text).getQueues();
    expect(listQueues(queues)).toEqual(['IS', 'TS', 'TZ']);
    expect(queues.size).toBe(3n);
  });

  test('that differ only after the truncation count once', () => {
    expect(listQueues(QueuePatternList.parse('TSI;T[SZ]O').truncate(2).getQueues())).toEqual(['TS', 'TZ']);
  });

  test('are all used for random queues', () => {
    const random = Random.fromSeed(1, 'test');
    const patterns = QueuePatternList.parse('TS;IO');
    const dealt = new Set(Array.from({ length: 30 }, () => patterns.getRandomQueue(random).join('')));
    expect([...dealt].sort()).toEqual(['IO', 'TS']);
  });

  test.each([
    ['T,*\n\nI,X', 'p.txt, line 3: "X" is not a piece'],
    ['T,*p3\nI,*p2', 'p.txt, line 2: "I,*p2" has 3 pieces, and the first has 4'],
    ['# nothing\n', 'p.txt is empty'],
  ])('%j is refused with its line number', (text, message) => {
    expect(() => QueuePatternList.parse(text, 'p.txt')).toThrow(message);
  });
});
