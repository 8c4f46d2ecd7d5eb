import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findGameType } from '../../src/cli/program';
import { HANDLING_SETTINGS } from '../../src/games/tetris/settings';
import { GameStore } from '../../src/storage/GameStore';
import { Settings } from '../../src/storage/Settings';
import '../support/cleanUp';
import { FakeClock } from '../support/FakeClock';
import { createTempFolder, listFiles } from '../support/folders';
import { runCli } from '../support/processes';

const GAME = readFileSync(join(__dirname, '../samples/1/standard.jsonl'), 'utf8').replaceAll('Alice', 'Zoë');
const UNFINISHED = `${GAME.split('\n').slice(0, 4).join('\n')}\n`;
const PEOPLE = '{"format":"lcr-tui people","version":1,"names":[],"groups":[],"payments":[],"note":"Zoë"}';

function createHome(path: string, bytes: Buffer) {
  const home = createTempFolder();
  mkdirSync(join(home, path, '..'), { recursive: true });
  writeFileSync(join(home, path), bytes);
  return { home, file: join(home, path) };
}

describe.each([
  ['Windows-1252', (text: string) => Buffer.from(text, 'latin1')],
  ['UTF-16', (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le')],
])('a file in %s is reported and left unchanged', (_, encode) => {
  test('the settings', () => {
    const bytes = encode('// Zoë\n{ "tetris": { "das": 100 } }');
    const { home, file } = createHome('settings.jsonc', bytes);
    const settings = new Settings(home, [HANDLING_SETTINGS.das]);
    expect(settings.problems).toEqual([expect.stringContaining(`${file} is not UTF-8`)]);
    expect(() => settings.set(HANDLING_SETTINGS.das, 90)).toThrow(`not saved: ${file} is not UTF-8`);
    expect(readFileSync(file)).toEqual(bytes);
  });

  test.each([
    ['people.json', PEOPLE, 'lcr --plain --players Ann,Bo --group Friday'],
    ['records/a.jsonl', GAME, 'records'],
    ['unfinished/a.jsonl', UNFINISHED, 'resume'],
    ['board.txt', '# Zoë\n####....##', 'pc --queue I --board FILE'],
  ])('%s', (path, text, command) => {
    const { home, file } = createHome(path, encode(text));
    expect(runCli(command.replace('FILE', file), { home }).stderr).toContain(`${file} is not UTF-8`);
    expect(readFileSync(file)).toEqual(encode(text));
  });
});

test('a game whose last line ends in the middle of a character still resumes', () => {
  const truncated = Buffer.from(`${UNFINISHED}{"result":{"winner":"Zoë`).subarray(0, -1);
  const { unfinished } = new GameStore(
    createHome('unfinished/a.jsonl', truncated).home,
    findGameType,
    new FakeClock(0),
  );
  const [game] = unfinished.list();
  expect(unfinished.readPreview(game)).toBeDefined();
  const { journal } = unfinished.claim(game);
  journal.append('[9000]\n');
  expect(readFileSync(journal.release(), 'utf8')).toBe(`${UNFINISHED}[9000]\n`);
});

test('an index line that ends in the middle of a character does not affect the other lines', () => {
  const { home } = createHome('records/a.jsonl', Buffer.from(GAME));
  const { records } = new GameStore(home, findGameType, new FakeClock(0));
  records.list();
  const [index] = listFiles(home, 'index');
  appendFileSync(index, Buffer.from('\n{"title":"Zoë').subarray(0, -1));
  const before = readFileSync(index);
  expect(records.list().summaries).toHaveLength(1);
  expect(readFileSync(index)).toEqual(before);
});
