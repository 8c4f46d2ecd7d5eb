import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatGameFile } from '../../src/storage/gameFile';
import { recordTypedGame } from '../support/botGames';
import '../support/cleanUp';
import { createTempFolder } from '../support/folders';
import { createTestMatchSetup, recordMatch } from '../support/matches';
import { runCli } from '../support/processes';

const getSamplePath = (name: string) => join(__dirname, '../samples', name);

function writeTypedGame(...game: Parameters<typeof recordTypedGame>) {
  const file = join(createTempFolder(), 'game.jsonl');
  writeFileSync(file, formatGameFile(recordTypedGame(...game)));
  return file;
}

const writeMissedSpinGame = () =>
  writeTypedGame(
    { mode: 'zen', board: ['####......', '###...####', '####.#####'], queue: [...'TOOOOOO'] as never },
    'wallRight',
  );

test('a mistake is printed with its cost, both moves and the follow-up', () => {
  const { stdout } = runCli(['review', writeMissedSpinGame()]);
  expect(stdout).toMatch(
    /Piece 1\. It missed a T-spin double\.\n {2}That cost about [\d.]+ lines of attack\./,
  );
  expect(stdout).toContain(
    [
      '  Yours: T                Better: T: T-spin double',
      '  . . . . . . . . T .     . . . . . . . . . .',
      '  # # # # . . . T T T     # # # # . . . . . .',
      '  # # # . . . # # # #     # # # T T T # # # #',
      '  # # # # . # # # # #     # # # # T # # # # #',
      '  Then ',
    ].join('\n'),
  );
});

test('--json is a list of mistakes, with pieces counted from 1', () => {
  expect(JSON.parse(runCli(['review', writeMissedSpinGame(), '--json']).stdout)).toEqual([
    { piece: 1, cost: expect.any(Number), unit: 'lines', reason: 'It missed a T-spin double.' },
  ]);
});

test("a Sprint's review includes its timing", () => {
  const { stdout } = runCli([
    'review',
    writeTypedGame({ mode: 'sprint', queue: ['O'] }, 'left right wallLeft'),
  ]);
  expect(stdout).toContain('Your usual piece took 0.08 s.');
  expect(stdout).toMatch(/1 finesse fault wasted 2 keys[^]*O {3}1 {3}\./);
});

describe('a match', () => {
  const seats = ['Zoë', 'Big Bo'].map((name) => ({ name, level: 1 }));
  const { replay, locks } = recordMatch({ ...createTestMatchSetup(), mode: 'duo', seats }, () => 1);
  const runMatchReview = (...args: string[]) => {
    const file = join(createTempFolder(), 'match.jsonl');
    writeFileSync(file, formatGameFile(replay));
    return runCli(['review', file, ...args]);
  };

  test('is reviewed in all its rounds, with pieces counted within the round', () => {
    const mistakes: { round: number; piece: number }[] = JSON.parse(
      runMatchReview('--player', 'big bo', '--json').stdout,
    );
    expect(Object.keys(mistakes[0])).toEqual(['round', 'piece', 'cost', 'unit', 'reason']);
    expect(new Set(mistakes.map(({ round }) => round))).toEqual(new Set([1, 2]));
    for (const { round, piece } of mistakes) expect(piece).toBeLessThanOrEqual(locks[1][round - 1].length);
  });

  test('--round keeps one round, and each mistake names it', () => {
    const { stdout } = runMatchReview('--player', 'Big Bo', '--round', '2');
    expect(stdout).toContain(`Duo (Big Bo, round 2): ${locks[1][1].length} pieces.`);
    expect(stdout).toMatch(/^Round 2, piece \d+\. It .*\n {2}That lost the round\./m);
    expect(stdout).not.toMatch(/^(Round 1|Piece)/m);
  });

  test.each([
    ['--player', 'Cy', '--player must be "Zoë" or "Big Bo", not "Cy".'],
    ['--round', '3', '--round must be 1 or 2, not "3".'],
    ['--round', '0', '--round must be 1 or 2, not "0".'],
  ])('%s %s is refused with the valid choices', (flag, value, message) => {
    const { status, stderr } = runMatchReview(flag, value);
    expect(stderr).toContain(message);
    expect(status).toBe(2);
  });

  test.each([
    ['2/versus', [], 'Versus level 2 at 2.5/s (You): 4 pieces.'],
    ['rooms/match', ['--player', 'Cy'], 'Room match (Cy): '],
    ['2/race', ['--player', 'your best'], 'Sprint 20 race (Your best): '],
  ])('%s %j names its player', (name, args, title) => {
    expect(runCli(['review', getSamplePath(`${name}.jsonl`), ...args]).stdout).toContain(title);
  });
});

test.each([
  [[getSamplePath('1/zen.jsonl'), '--round', '2'], '--round must be 1, not "2".'],
  [[getSamplePath('1/standard.jsonl')], 'A review is for Tetris'],
  [[getSamplePath('1/classic.jsonl')], 'is a game of Classic, and the coach knows only'],
  [['nowhere.jsonl'], 'nowhere.jsonl'],
  [[], 'Name the file to review'],
])('review %j is refused', (args, message) => {
  const { status, stderr } = runCli(['review', ...args]);
  expect(stderr).toContain(message);
  expect(status).toBe(2);
});
