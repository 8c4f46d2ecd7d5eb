import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decoder } from 'tetris-fumen';
import '../support/cleanUp';
import { createTempFolder } from '../support/folders';
import { runCli } from '../support/processes';
import { TetrioRecorder, toMatchFile } from '../support/tetrioReplays';

const SPRINT_SAMPLE = join(__dirname, '../samples/2/sprint.jsonl');

/** Returns a match of two rounds. In each, Ann clears four rows of garbage with a tetris in 2 s, and Bo tops out. */
function createMatch() {
  const playRound = () => [
    new TetrioRecorder()
      .receive(4, { hole: 9 })
      .play('20 left*4 hardDrop left hardDrop cw right*4 hardDrop 100'),
    new TetrioRecorder().play('110 hardDrop*20 10'),
  ];
  return toMatchFile([playRound(), playRound()], { players: ['Ann', 'Bo'] });
}

function writeFile(text: string, name = 'match.ttrm') {
  const file = join(createTempFolder(), name);
  writeFileSync(file, text);
  return file;
}

const writeMatch = (match = createMatch()) => writeFile(JSON.stringify(match));

test('--json has each game with its simulated figures and board', () => {
  const { source, games } = JSON.parse(runCli(['replay', writeMatch(), '--json']).stdout);
  expect(source).toBe('tetrio');
  expect(games).toHaveLength(4);
  expect(games[0]).toMatchObject({
    round: 1,
    player: 'Ann',
    won: true,
    pieces: 3,
    lines: 4,
    attack: 5,
    garbageCleared: 4,
    apm: 150,
    board: ['OOJ.......', 'OOJJJ.....'],
    verified: true,
  });
});

test('without a terminal it prints a table, and says which game is not verified and why', () => {
  const match = createMatch();
  match.replay.rounds[0][1].replay.options.kickset = 'ARS';
  const { stdout, status } = runCli(['replay', writeMatch(match), '--round', '1'], { env: { TZ: 'UTC' } });
  expect(stdout.split('\n')).toEqual([
    'Ann 2 - 0 Bo (Tetra League, 2026-05-09 12:00)',
    '',
    'Round  Player  Result    Time  Pieces  Lines   PPS    APM     VS   APP',
    '    1  Ann     won     0:02.0       3      4  1.50  150.0  450.0  1.67',
    '    1  Bo      lost    0:02.0       -      -     -      -      -     -  unverified',
    '',
    'Verified against what the file recorded: 1 of 2.',
    'Round 1, Bo: It uses kickset "ARS", which cannot be simulated.',
    '',
  ]);
  expect(status).toBe(0);
});

test('a replay is recognised by its content, with any name and a byte order mark', () => {
  const file = writeFile(`\ufeff${JSON.stringify(createMatch(), null, 2)}`, 'MATCH (1).TXT');
  const { games } = JSON.parse(runCli(['replay', file, '--json', '--player', 'BO', '--round', '2']).stdout);
  expect(games).toMatchObject([{ round: 2, player: 'Bo', won: false, verified: true }]);
});

test('one of our own games stays ours under the name of a replay', () => {
  const file = join(createTempFolder(), 'game.ttr');
  copyFileSync(SPRINT_SAMPLE, file);
  expect(JSON.parse(runCli(['replay', file, '--json']).stdout).mode).toBe('sprint');
});

test('--fumen has a page for each piece of one game, and its final board', () => {
  const { stdout } = runCli(['replay', writeMatch(), '--fumen', '--player', 'ann', '--round', '1']);
  expect(decoder.decode(stdout.trim()).map(({ operation }) => operation?.type)).toEqual([
    'O',
    'J',
    'I',
    undefined,
  ]);
});

test.each([
  ['--player Cy', '--player must be "Ann" or "Bo", not "Cy".'],
  ['--round 3', '--round must be 1 or 2, not "3".'],
  ['--fumen', 'A fumen holds one game. Choose it with --player and --round.'],
])('%s is refused in one line', (flags, message) =>
  expect(runCli(['replay', writeMatch(), ...flags.split(' ')]).stderr).toBe(`lcr-tui: ${message}\n`),
);

test('a round that the player missed is refused with the rounds that they played', () => {
  const match = createMatch();
  match.replay.rounds[0].pop();
  expect(runCli(['replay', writeMatch(match), '--player', 'Bo', '--round', '1']).stderr).toContain(
    'Bo did not play in round 1. --round must be 2.',
  );
});

test('--player is refused for one of our own games', () =>
  expect(runCli(['replay', SPRINT_SAMPLE, '--json', '--player', 'Bo']).stderr).toContain(
    '--player is for TETR.IO replays',
  ));

test('a truncated replay gets one line, whatever its name', () => {
  const file = writeFile(JSON.stringify(createMatch()).slice(0, 500), 'download');
  const { stderr, status } = runCli(['replay', file, '--json']);
  expect(stderr).toBe(
    `lcr-tui: Cannot read ${file}: it is cut off or damaged, so it is not valid JSON. Download it again.\n`,
  );
  expect(status).toBe(2);
});
