import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatSizesReport } from '../../src/games/lcr/odds/commands/sizesReport';
import '../support/cleanUp';
import { createTempFolder } from '../support/folders';
import { runCli } from '../support/processes';

const runJson = (command: string) => JSON.parse(runCli(`${command} --json`).stdout);

test.each([
  ['odds --rules poker', 'not "poker"'],
  ['lcr --rules standard wild', 'not "standard wild"'],
  ['odds --players 1-4', 'from 2 to 50, not "1"'],
  ['odds --players 2-999999999', 'from 2 to 50, not "999999999"'],
  ['odds --players 2-9 --exact', 'Exact odds for 9 players'],
  ['odds --players 2-3 --chips 1,2', '--chips lists 2 seats, but there are 3 players'],
  ['simulate --players 2-8', 'Only odds compares table sizes'],
  ['simulate --games 1e10 --svg /nowhere/chart.svg', 'Cannot write /nowhere/chart.svg: no such file'],
])('%s is refused before any work', (command, cause) => {
  expect(runCli(command)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});

test('rules may be given as several words, and a game under both house rules is saved and replays', () => {
  expect(runJson('odds --rules Dot to win, WILD').noWinner).toBeCloseTo(0.1628036, 7);
  const home = createTempFolder();
  runCli('lcr --players 2 --chips 1 --rules dot to win + wild --dice W WW', { home, input: '\n\n\n' });
  const [{ mode, file }] = JSON.parse(runCli('records --json', { home }).stdout);
  expect(mode).toBe('wild,dot-to-win');
  expect(JSON.parse(runCli(['replay', file, '--json']).stdout)).toMatchObject({
    winner: 'Alice',
    turns: 3,
    verified: true,
  });
});

describe('a range of players', () => {
  test('as JSON gives the odds for each size, smallest first', () => {
    expect(runJson('odds --players 3-2')).toEqual([runJson('odds --players 2'), runJson('odds --players 3')]);
  });

  test("as text names the best and the worst seat, and lists every seat's chance", () => {
    const { stdout } = runCli('odds --players 2-4');
    expect(stdout).toMatch(/ 4 +4 +26\.22% +1 +23\.93% +33\.9 +exact\n/);
    expect(stdout).toMatch(/ 3 +30\.68% +32\.80% +36\.51%\n/);
  });

  test('as CSV adds a column for the table size', () => {
    const singleTable = runCli('odds --players 3 --csv').stdout.split('\n');
    const lines = runCli('odds --players 2-3 --csv').stdout.split('\n');
    expect(lines[0]).toBe(`${singleTable[0]},players`);
    expect(lines[3]).toBe(`${singleTable[1]},3`);
  });
});

test('simulate reports margins and lengths in every format, and a seed always gives the same games', () => {
  const command = 'simulate --games 1000 --seed 1';
  const { seats, medianTurns, p90Turns, medianRolls, p90Rolls } = runJson(command);
  const { share, shareMargin } = seats[0];
  expect(seats.map(({ wins }: { wins: number }) => wins)).toEqual([300, 314, 386]);
  expect(shareMargin).toBeCloseTo(1.96 * Math.sqrt((share * (1 - share)) / 1000), 5);
  expect(p90Rolls).toBeLessThan(p90Turns);

  const { stdout } = runCli(command);
  expect(stdout).toMatch(new RegExp(`Alice .* ±${(100 * shareMargin).toFixed(3)}\n`));
  expect(stdout).toMatch(
    new RegExp(`Turns +\\S+ +${medianTurns} +${p90Turns}\nRolls +\\S+ +${medianRolls} +${p90Rolls}\n`),
  );

  const [heading, alice] = runCli(`${command} --csv`).stdout.split('\n');
  expect(heading).toBe(
    'seat,name,chips,wins,share,win,shareMargin,meanTurns,medianTurns,p90Turns,meanRolls,medianRolls,p90Rolls',
  );
  expect(alice).toMatch(new RegExp(`^1,Alice,3,.*,${shareMargin},.*,${medianRolls},${p90Rolls}$`));
});

describe('--svg', () => {
  test.each(['odds', 'simulate --games 10 --seed 1'])(
    "%s escapes the players' names, and prints the same output as without the flag",
    (command) => {
      const file = join(createTempFolder(), 'chart.svg');
      const withNames = `${command} --players <script>,B&o\uffff`;
      expect(runCli(`${withNames} --svg ${file}`)).toEqual(runCli(withNames));
      const svg = readFileSync(file, 'utf8');
      expect(svg).toContain('>&#60;script&#62;</text>');
      expect(svg).toContain('>B&#38;o\ufffd</text>');
      expect(svg).not.toMatch(/<script|NaN/);
    },
  );

  test.each(['', '<svg/>', '<?xml version="1.0"?>\n<!-- by hand -->\n<svg>\n</svg>'])(
    'overwrites a file that contains %j',
    (existing) => {
      const file = join(createTempFolder(), 'chart.svg');
      writeFileSync(file, existing);
      runCli(`odds --players 2-3 --svg ${file}`);
      expect(readFileSync(file, 'utf8')).toContain('3 players: best seat 3');
    },
  );

  test.each(['precious', '<!-- a page --><html><!-- with --><svg></svg></html>'])(
    'refuses to overwrite a file that contains %j',
    (existing) => {
      const file = join(createTempFolder(), 'chart.svg');
      writeFileSync(file, existing);
      expect(runCli(`odds --svg ${file}`).stderr).toContain('something other than an SVG is there');
      expect(readFileSync(file, 'utf8')).toBe(existing);
    },
  );
});

describe('a game that practically never ends', () => {
  const TABLE = '--players 50 --chips 50 --rules wild';

  test('gets one line in place of odds, and a chart that says the same', () => {
    const file = join(createTempFolder(), 'odds.svg');
    const { status, stdout } = runCli(`odds ${TABLE} --svg ${file}`);
    expect(status).toBe(0);
    expect(stdout).toMatch(/^[^\n%]*practically never ends[^\n%]*\n$/);
    expect(readFileSync(file, 'utf8')).toContain('practically never ends');
    expect(readFileSync(file, 'utf8')).not.toContain('2.00%');
  });

  test('keeps the fields of JSON and CSV, with empty values', () => {
    const answer = runJson(`odds ${TABLE}`);
    expect(answer).toMatchObject({ neverEnds: true, margin: null, noWinner: null, expectedTurns: null });
    expect(answer.seats[0]).toEqual({ name: 'Alice', chips: 50, win: null });
    const { stdout, stderr } = runCli(`odds ${TABLE} --csv`);
    expect(stdout).toContain('1,Alice,50,,estimate,,,');
    expect(stderr).toContain('practically never ends');
  });

  test('is refused by simulate', () => {
    const { status, stderr } = runCli(`simulate ${TABLE} --games 1`);
    expect(status).toBe(2);
    expect(stderr).toContain('practically never ends');
  });

  test('is left out of a comparison of sizes, and named under it', () => {
    const createTableOdds = (size: number, neverEnds: boolean) => ({
      names: Array(size).fill('A'),
      position: { chips: Array(size).fill(50), turn: 0, rules: 'wild' as const, pot: 0 },
      odds: {
        method: 'estimate' as const,
        margin: 0.01,
        win: Array(size).fill(1 / size),
        noWinner: 0,
        expectedTurns: 9,
        neverEnds,
      },
    });
    const text = formatSizesReport([
      createTableOdds(2, false),
      createTableOdds(4, true),
      createTableOdds(5, true),
      createTableOdds(6, true),
    ]).join('\n');
    expect(text).toContain('50.00%');
    expect(text).not.toContain('25.00%');
    expect(text).toContain('With 4 to 6 players, such a game practically never ends.');
  });
});
