import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { openMistakesFile } from '../../src/games/tetris/review/savedMistakes';
import '../support/cleanUp';
import { createTempFolder } from '../support/folders';
import { createShortMatch, runImport, writeReplay } from '../support/imports';
import { BIN, createEnv, runCli } from '../support/processes';

test('import --json counts files, and fails only if every file is refused', () => {
  const [good, bad] = [writeReplay(createShortMatch()), writeReplay([])];
  const { status, stdout } = runCli(['import', good, bad, good, '--player', 'ann', '--json']);
  expect(JSON.parse(stdout)).toEqual({
    added: 1,
    duplicates: 1,
    refused: [{ file: bad, reason: expect.stringContaining('not a TETR.IO replay') }],
  });
  expect(status).toBe(0);
  expect(runCli(['import', bad]).status).toBe(2);
});

test('two copies that import one folder together add each match once', async () => {
  const [home, folder] = [createTempFolder(), createTempFolder()];
  for (let seed = 1; seed <= 8; seed++) writeReplay(createShortMatch({ seed }), `${seed}.ttrm`, folder);
  const start = () =>
    promisify(execFile)(process.execPath, [BIN, 'import', folder, '--json'], { env: createEnv(home) });
  const [first, second] = (await Promise.all([start(), start()])).map(({ stdout }) => JSON.parse(stdout));
  expect(first.added + second.added).toBe(8);
  expect(first.duplicates + second.duplicates).toBe(8);
});

test('review lists the players if it does not know which one to judge', () => {
  const { status, stderr } = runCli(['review', writeReplay(createShortMatch()), '--json']);
  expect(stderr).toContain('--player must be "ann" or "bo"');
  expect(status).toBe(2);
});

test("review judges the remembered player, and their mistakes reach Puzzles and Records' figures", () => {
  const [home, file] = [createTempFolder(), writeReplay(createShortMatch())];
  runImport(home, [file], 'ann');
  const [worst] = JSON.parse(runCli(['review', file, '--round', '1', '--json'], { home }).stdout);
  expect(worst).toMatchObject({ round: 1, unit: 'lines', lastChance: expect.any(Number) });
  expect(openMistakesFile(home).read().mistakes[0].rules).toBe('tetrio');
  const { stdout } = runCli('records', { home });
  expect(stdout).toMatch(/TETR\.IO Tetra League +1 /);
  expect(stdout).toContain('1 replay imported, 1 game reviewed');
  expect(stdout).not.toContain('Bests');
});

test('a printed review says how to get puzzles while the user has no name, and stores none', () => {
  const [home, file] = [createTempFolder(), writeReplay(createShortMatch())];
  const { stdout } = runCli(['review', file, '--player', 'ann', '--round', '1'], { home });
  expect(stdout).toContain('first run lcr-tui import FILE --player NAME');
  expect(openMistakesFile(home).read().mistakes).toEqual([]);
});

test('review takes the fumen that replay prints, as text, as a link and in a file', () => {
  const fumen = runCli([
    'replay',
    writeReplay(createShortMatch()),
    '--fumen',
    '--player',
    'ann',
    '--round',
    '2',
  ]).stdout;
  const file = join(createTempFolder(), 'game.txt');
  writeFileSync(file, `\uFEFF${fumen.trim()}\r\n`);
  for (const source of [fumen, `https://fumen.zui.jp/?${fumen}`, file])
    expect(runCli(['review', source]).stdout).toContain('2 placements, all judged');
});
