import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decoder } from 'tetris-fumen';
import '../support/cleanUp';
import { tempFolder } from '../support/folders';
import { run } from '../support/processes';

const json = (command: string | string[], home?: string) => JSON.parse(run(command, { home }).stdout);

test('help has examples, the version is the package’s, and there is shell completion', () => {
  expect(run('--help')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/lcr-tui tetris[^]*Examples:/),
  });
  expect(run('help')).toEqual(run('--help'));
  expect(run('odds -h').stdout).toMatch(/--exact[^]*Examples:/);
  expect(run('--version').stdout.trim()).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
  expect(run('completion').stdout).toContain('complete -o');
  expect(run('--get-yargs-completions lcr-tui te')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('tetris'),
  });
});

test.each([
  ['', 'The menu needs a full-screen terminal'],
  ['tetris', 'Tetris needs a full-screen terminal'],
  ['tetirs', 'Did you mean tetris?'],
  ['lcr --colour', 'Unknown argument: colour. See lcr-tui lcr --help'],
  ['lcr --players 1', 'from 2 to 50, not "1"'],
  ['lcr --players', '--players needs a value'],
  ['lcr --players Ann,ann', '"ann" is repeated'],
  ['lcr --chips 2.5', '--chips must be a whole number from 1 to 50, not "2.5"'],
  ['lcr --dice X', '"X" in the roll "X" is not a face'],
  ['lcr --dice R.. C', 'The roll "C" has 1 face, but Bob rolls 3 dice'],
  ['lcr --stake 0.255', 'not a multiple of 0.01'],
  ['tetris --mode tetris', '--mode must be classic, marathon'],
  ['tetris --queue TX', '"X" in --queue is not a piece'],
  ['tetris --mode sprint --rows 10', '--rows is not for sprint'],
  ['tetris --board nowhere.txt', 'Cannot read nowhere.txt: no such file'],
  ['tetris --seed -1', '--seed must be a whole number'],
  ['odds --players 9 --exact', 'Ask for an estimate'],
  ['odds --players 4 --chips 1,2', '--chips lists 2 seats, but there are 4 players'],
  ['odds --chips 0,0', 'chip'],
  ['odds --json --csv', 'not both'],
  ['bot --tbp --json', 'not both'],
  ['duel', 'Name the other bot'],
  ['tetris --against x --opponent 3', 'not both'],
  ['completion fish', 'for bash and zsh, not for "fish"'],
  ['odds -- 6', 'Unknown argument: 6'],
  ['tetris --board v115@vhAAgH --page 2', 'that fumen has 1 page'],
  ['tetris --hold IT', 'at most 1 piece'],
  ['resume', 'no unfinished game'],
  ['replay', 'Name the file'],
  ['replay package.json --json', 'package.json is not an lcr-tui game'],
  ['tetris sprnt', '--mode must be classic'],
  ['bot --out /nowhere/b.jsonl', 'Cannot write /nowhere/b.jsonl'],
])('lcr-tui %s exits 2 with one clear line', (command, cause) => {
  const { status, stdout, stderr } = run(command);
  expect({ status, stdout, lines: stderr.trim().split('\n') }).toEqual({
    status: 2,
    stdout: '',
    lines: [expect.stringContaining(cause)],
  });
});

describe('odds', () => {
  test('as JSON, for a position typed loosely', () => {
    const near = (value: number) => expect.closeTo(value, 6);
    expect(json('ODDS --Players Ann, Bo, Cy --chips 2, 4, 3 --turn bo --json')).toEqual({
      method: 'exact',
      margin: 0,
      seats: [
        { name: 'Ann', chips: 2, win: near(0.31916293) },
        { name: 'Bo', chips: 4, win: near(0.35033231) },
        { name: 'Cy', chips: 3, win: near(0.33050477) },
      ],
      noWinner: 0,
      expectedTurns: near(18.891353),
    });
  });

  test('as a table with bars, and as CSV in which names stay text', () => {
    expect(run('odds --rules dot-to-win').stdout).toMatch(
      /Cedric +3 +27\.4326% +█{30}\n +No winner +20\.0094%/,
    );
    expect(run('odds', { env: { LANG: 'C' } }).stdout).toMatch(/36\.5138% +#{30}/);
    expect(run('odds --players =1+1,Zoë --csv').stdout).toMatch(/\n1,'=1\+1,3,0\.38207\d+,exact.*\n2,Zoë,/);
  });
});

test('simulate sets shares beside the odds, with a histogram, alike on any number of cores', () => {
  expect(run('simulate --games 1,000 --seed 1').stdout).toMatch(
    /Alice +\d+ +\d+\.\d+% +30\.684%[^]*Turns +Games\n.*█/,
  );
  expect(json('simulate --games 400000 --seed 1 --cores 1 --json')).toEqual(
    json('simulate --games 400000 --seed 1 --json'),
  );
});

test('the bot’s game is an ordinary replay, which verifies, exports, and fails once tampered with', () => {
  const file = join(tempFolder(), 'bot.jsonl');
  const { pieces, lines, score, attack, toppedOut } = json(
    `bot --mode zen --pieces 20 --seed 3 --json --out ${file}`,
  );
  expect([pieces, toppedOut]).toEqual([20, false]);
  expect(json(`replay ${file} --json`)).toMatchObject({ pieces, lines, score, attack, verified: true });

  const pages = decoder.decode(run(`replay ${file} --fumen`).stdout.trim());
  expect(pages).toHaveLength(21);
  pages.slice(0, -1).forEach(({ field, operation }, index) => {
    field.fill(operation);
    field.clearLine();
    expect(field.str()).toBe(pages[index + 1].field.str());
  });

  writeFileSync(file, readFileSync(file, 'utf8').replace(`"score":${score}`, '"score":999999'));
  expect(run(`replay ${file} --json`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('"score" is recorded as 999999'),
  });
});

test('records prints games as text, JSON and CSV, newest first, and the ledger as CSV', () => {
  const home = tempFolder();
  expect([run('records', { home }).stdout, json('records --json', home)]).toEqual([
    'No finished games yet.\n',
    [],
  ]);
  run('lcr --seed 1', { home, input: '\n'.repeat(500) });
  run('lcr --players =A1,Bo --chips 1 --dice . C --stake 2', { home, input: '\n\n' });
  const [newest, older] = json('records --json', home);
  expect([newest, older.players]).toMatchObject([
    { game: 'lcr', mode: 'standard', winner: '=A1' },
    ['Alice', 'Bob', 'Cedric'],
  ]);
  expect(json(['replay', newest.file, '--json'])).toMatchObject({ winner: '=A1', turns: 2, verified: true });
  expect(run('records', { home }).stdout).toMatch(/Alice +1 +[01] +0\.3[^]*=A1 won in 2 turns +latest/);
  expect(run('records --csv', { home }).stdout).toMatch(/^game,mode,finishedAt,file,.*\nlcr,.*,'=A1,/);
  expect(run('records --ledger', { home }).stdout).toContain('Bo,1,0,-1,-2.00,0,');
});

test('the bot replaces an earlier game, and no other file', () => {
  const file = join(tempFolder(), 'out');
  expect([1, 2].map(() => run(`bot --pieces 1 --out ${file}`).status)).toEqual([0, 0]);
  writeFileSync(file, 'precious');
  expect([run(`bot --pieces 1 --out ${file}`).status, readFileSync(file, 'utf8')]).toEqual([2, 'precious']);
});
