import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decoder } from 'tetris-fumen';
import { COMMANDS } from '../../src/cli/commands';
import '../support/cleanUp';
import { createTempFolder } from '../support/folders';
import { runCli } from '../support/processes';

const runForJson = (command: string | string[], home?: string) =>
  JSON.parse(runCli(command, { home }).stdout);

test('the help lists every command under a heading, and a long example stays on one line', () => {
  const { stdout } = runCli('--help');
  for (const name of Object.keys(COMMANDS)) expect(stdout).toContain(`\n  lcr-tui ${name}  `);
  expect(stdout.split('\n').filter((line) => line.length > 80)).toEqual([]);
  expect(stdout).toMatch(/With friends:\n +lcr-tui host .*\n +lcr-tui join .*\n\n/);
  expect(runCli('pc --help').stdout).toContain("lcr-tui pc --board b.txt --pattern '*p4' --minimal\n");
});

test('help has examples, the version is the package’s, and there is shell completion', () => {
  expect(runCli('--help')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/lcr-tui tetris[^]*Examples:/),
  });
  expect(runCli('help')).toEqual(runCli('--help'));
  expect(runCli('odds -h').stdout).toMatch(/--exact[^]*Examples:/);
  expect(runCli('--version').stdout.trim()).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
  expect(runCli('completion').stdout).toContain('complete -o');
  expect(runCli('--get-yargs-completions lcr-tui te')).toMatchObject({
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
  const { status, stdout, stderr } = runCli(command);
  expect({ status, stdout, lines: stderr.trim().split('\n') }).toEqual({
    status: 2,
    stdout: '',
    lines: [expect.stringContaining(cause)],
  });
});

describe('odds', () => {
  test('as JSON, for a position typed loosely', () => {
    const near = (value: number) => expect.closeTo(value, 6);
    expect(runForJson('ODDS --Players Ann, Bo, Cy --chips 2, 4, 3 --turn bo --json')).toEqual({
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
    expect(runCli('odds --rules dot-to-win').stdout).toMatch(
      /Cedric +3 +27\.4326% +█{30}\n +No winner +20\.0094%/,
    );
    expect(runCli('odds', { env: { LANG: 'C' } }).stdout).toMatch(/36\.5138% +#{30}/);
    expect(runCli('odds --players =1+1,Zoë --csv').stdout).toMatch(
      /\n1,'=1\+1,3,0\.38207\d+,exact.*\n2,Zoë,/,
    );
  });
});

test('simulate prints win shares beside the odds and a histogram, and gives the same result on any number of cores', () => {
  expect(runCli('simulate --games 1,000 --seed 1').stdout).toMatch(
    /Alice +\d+ +\d+\.\d+% +30\.684%[^]*Turns +Games\n.*█/,
  );
  expect(runForJson('simulate --games 400000 --seed 1 --cores 1 --json')).toEqual(
    runForJson('simulate --games 400000 --seed 1 --json'),
  );
});

test('the bot’s game is an ordinary replay that verifies and exports, and fails verification once it is edited', () => {
  const file = join(createTempFolder(), 'bot.jsonl');
  const { pieces, lines, score, attack, toppedOut } = runForJson(
    `bot --mode zen --pieces 20 --seed 3 --json --out ${file}`,
  );
  expect(pieces).toBe(20);
  expect(toppedOut).toBe(false);
  expect(runForJson(`replay ${file} --json`)).toMatchObject({ pieces, lines, score, attack, verified: true });

  const pages = decoder.decode(runCli(`replay ${file} --fumen`).stdout.trim());
  expect(pages).toHaveLength(21);
  pages.slice(0, -1).forEach(({ field, operation }, index) => {
    field.fill(operation);
    field.clearLine();
    expect(field.str()).toBe(pages[index + 1].field.str());
  });

  writeFileSync(file, readFileSync(file, 'utf8').replace(`"score":${score}`, '"score":999999'));
  expect(runCli(`replay ${file} --json`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('"score" is recorded as 999999'),
  });
});

test('records prints games as text, JSON and CSV, newest first, and the ledger as CSV', () => {
  const home = createTempFolder();
  expect(runCli('records', { home }).stdout).toBe('No finished games yet.\n');
  expect(runForJson('records --json', home)).toEqual([]);
  runCli('lcr --seed 1', { home, input: '\n'.repeat(500) });
  runCli('lcr --players =A1,Bo --chips 1 --dice . C --stake 2', { home, input: '\n\n' });
  const [newest, older] = runForJson('records --json', home);
  expect(newest).toMatchObject({ game: 'lcr', mode: 'standard', winner: '=A1' });
  expect(older.players).toEqual(['Alice', 'Bob', 'Cedric']);
  expect(runForJson(['replay', newest.file, '--json'])).toMatchObject({
    winner: '=A1',
    turns: 2,
    verified: true,
  });
  expect(runCli('records', { home }).stdout).toMatch(/Alice +1 +[01] +0\.3[^]*=A1 won in 2 turns +latest/);
  expect(runCli('records --csv', { home }).stdout).toMatch(/^game,mode,finishedAt,file,.*\nlcr,.*,'=A1,/);
  expect(runCli('records --ledger', { home }).stdout).toContain('Bo,1,0,-1,-2.00,0,');
});

test('bot --out overwrites an earlier game, but no other file', () => {
  const file = join(createTempFolder(), 'out');
  expect([1, 2].map(() => runCli(`bot --pieces 1 --out ${file}`).status)).toEqual([0, 0]);
  writeFileSync(file, 'precious');
  expect(runCli(`bot --pieces 1 --out ${file}`).status).toBe(2);
  expect(readFileSync(file, 'utf8')).toBe('precious');
});
