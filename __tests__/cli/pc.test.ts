import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decoder, type EncodePage, encoder, Field } from 'tetris-fumen';
import { writeFumen } from '../../src/games/tetris/boards/writeFumen';
import '../support/cleanUp';
import { createTempFolder } from '../support/folders';
import { runCli } from '../support/processes';

const OPENER = '--board ####....##,####...###,####..####,####...###';
const runJson = (command: string) => JSON.parse(runCli(`pc ${command} --json`).stdout);

test('a pattern is counted, and pieces past those that can be played are left out', () => {
  expect(runJson(`${OPENER} --pattern *p4`)).toEqual({ solved: 514, total: 840 });
  expect(runCli(`pc ${OPENER} --pattern *!`).stdout).toBe(
    'Only the first 4 pieces of a queue count.\n514 of 840 queues can clear the board: 61.19%.\n',
  );
});

test('several patterns count the same from repeated flags, semicolons, lines and a file', () => {
  const file = join(createTempFolder(), 'patterns.txt');
  writeFileSync(file, '\ufeff# Either piece in hold\r\nT,*p3\r\nI,*p3\r\nI,T,[^T]p2\r\n');
  const both = { solved: 283, total: 420 };
  expect(runJson(`${OPENER} --pattern T,*p3 --pattern I *p3`)).toEqual(both);
  expect(runJson(`${OPENER} --pattern T,*p3;I,*p3`)).toEqual(both);
  expect(runJson(`${OPENER} --pattern ${file}`)).toEqual(both);
  const lines = runCli(['pc', ...OPENER.split(' '), '--pattern', 'T,*p3\nI,*p3', '--json']);
  expect(JSON.parse(lines.stdout)).toEqual(both);
  expect(runCli(`pc ${OPENER} --pattern T,*p3 --pattern I,*p3`).stderr).toBe('');
});

describe("a fumen's page", () => {
  const createBoardFlag = (fields: EncodePage) =>
    `--board ${encoder.encode([{ field: Field.create('XXXXXX____'), ...fields }])}`;

  test('gives the rows, the pattern and hold in its comment', () => {
    expect(runJson(createBoardFlag({ comment: '1 -p *p2' }))).toEqual({ solved: 12, total: 42 });
    expect(runCli(`pc ${createBoardFlag({ comment: '-c 1 --patterns=[IO] -H avoid' })}`).stdout).toContain(
      'From its comment: 1 row, [IO] and no hold.\n1 of 2 queues',
    );
  });

  test('is overridden by flags', () => {
    const board = createBoardFlag({ comment: '3 -p S,I -H no' });
    expect(runJson(`${board} --lines 1`)).toEqual({ solved: 0, total: 1 });
    expect(runJson(`${board} --lines 1 --use-hold`)).toEqual({ solved: 1, total: 1 });
    expect(runJson(`${board} --lines 1 --pattern *`)).toEqual({ solved: 1, total: 7 });
    expect(runJson(`${board} --lines 1 --queue I`).fumen).toMatch(/^v115@/);
  });

  test('has its unsupported options reported, also with --json', () => {
    const { stdout, stderr } = runCli(`pc ${createBoardFlag({ comment: '1 -d hard -p * -fc 5' })} --json`);
    expect(JSON.parse(stdout)).toEqual({ solved: 1, total: 7 });
    expect(stderr).toMatch(/"-d hard" in the fumen's comment is not supported[^]*"-fc 5"/);
  });

  test('is named as the source of an impossible row count, unless the number starts a sentence', () => {
    expect(runCli(`pc ${createBoardFlag({ comment: '2' })} --pattern *`).stderr).toContain(
      'comment asks for 2 rows',
    );
    expect(runCli(`pc ${createBoardFlag({ comment: '100 times over' })} --pattern *`).stderr).not.toContain(
      '100',
    );
  });

  test('has its piece on the board for a pattern, and in the queue otherwise', () => {
    const operation = { type: 'I', rotation: 'spawn', x: 1, y: 1 } as const;
    const field = Field.create('____XXXX__XXXXXXXX__');
    expect(runJson(`${createBoardFlag({ field, operation })} --lines 2 --pattern *`)).toEqual({
      solved: 1,
      total: 7,
    });
    const last = createBoardFlag({ operation: { ...operation, x: 7, y: 0 } });
    expect(runJson(`${last} --lines 1`).solved).toBe(1);
  });
});

test('--no-hold works however the line is typed', () => {
  expect(runJson(`${OPENER} --pattern *p3 --no-hold`)).toEqual({ solved: 36, total: 210 });
  expect(runJson(`${OPENER} --pattern * p3 --NO-HOLD`)).toEqual({ solved: 36, total: 210 });
});

test('a queue is shown as a board for each piece, and as a fumen whose last page leaves nothing', () => {
  const { stdout } = runCli('pc --board ####....##,########..,########.. --lines 3 --queue oi');
  expect(stdout).toContain(
    [
      '1. I hold    2. O hold',
      '####IIII##   ..........',
      '########..   ########OO',
      '########..   ########OO',
    ].join('\n'),
  );
  const pages = decoder.decode(stdout.trim().split('\n').at(-1)!);
  const { field } = pages[1];
  field.put(pages[1].operation);
  field.clearLine();
  expect(pages).toHaveLength(2);
  expect(field.str({ garbage: false })).toBe('');
});

test('a quiz supplies its own queue, and a queue with no clear has no fumen', () => {
  const quiz = writeFumen([{ board: ['######....'], pieces: { held: 'I', queue: ['S'] } }]);
  expect(runJson(`--board ${quiz} --lines 1`)).toEqual({
    solved: 1,
    total: 1,
    fumen: expect.stringMatching(/^v115@/),
  });
  expect(runJson(`${OPENER} --queue OOOO`)).toEqual({ solved: 0, total: 1, fumen: null });
});

test("a field file's own count of rows is used, and its full rows are among them", () => {
  const file = join(createTempFolder(), 'field.txt');
  writeFileSync(file, '2\r\nXXXXXX____\r\nXXXXXXXXXX\r\n');
  expect(runJson(`--board ${file} --pattern *`)).toEqual({ solved: 1, total: 7 });
});

test.each([
  ['', 'Give --pattern to count queues'],
  ['--pattern ***********', 'That is 1,977,326,743 queues of 11 pieces, and the limit is 5,000,000'],
  ['--pattern missing.txt', 'Cannot read missing.txt'],
  ['--pattern *p7 --pattern *p4', 'One pattern has 4 pieces, and the first has 7'],
  ['--pattern *p7', 'Clearing 4 rows takes 10 pieces, and the pattern has 7. Try --lines 2.'],
  ['--queue T --lines 3', '30 empty cells, which pieces of four cannot fill. Try --lines 2, 4 or 6'],
  [`${OPENER} --queue T --lines 2`, '4 rows tall, so it cannot be cleared in 2. Try --lines 4 or 6'],
])('pc %s is refused before any work', (command, cause) => {
  expect(runCli(`pc ${command}`)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});
