import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findGameType } from '../../src/cli/program';
import { HANDLING_SETTINGS } from '../../src/games/tetris/settings';
import { GameStore } from '../../src/storage/GameStore';
import { Settings } from '../../src/storage/Settings';
import '../support/cleanUp';
import { FakeClock } from '../support/FakeClock';
import { filesIn, tempFolder } from '../support/folders';
import { run } from '../support/processes';

const GAME = readFileSync(join(__dirname, '../samples/1/standard.jsonl'), 'utf8').replaceAll('Alice', 'Zoë');
const UNFINISHED = `${GAME.split('\n').slice(0, 4).join('\n')}\n`;
const PEOPLE = '{"format":"lcr-tui people","version":1,"names":[],"groups":[],"payments":[],"note":"Zoë"}';

function homeWith(path: string, bytes: Buffer) {
  const home = tempFolder();
  mkdirSync(join(home, path, '..'), { recursive: true });
  writeFileSync(join(home, path), bytes);
  return { home, file: join(home, path) };
}

describe.each([
  ['Windows-1252', (text: string) => Buffer.from(text, 'latin1')],
  ['UTF-16', (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le')],
])('a file in %s is named and left alone', (_, encode) => {
  test('the settings', () => {
    const bytes = encode('// Zoë\n{ "tetris": { "das": 100 } }');
    const { home, file } = homeWith('settings.jsonc', bytes);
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
    const { home, file } = homeWith(path, encode(text));
    expect(run(command.replace('FILE', file), { home }).stderr).toContain(`${file} is not UTF-8`);
    expect(readFileSync(file)).toEqual(encode(text));
  });
});

test('a game whose last line was torn in the middle of a character still resumes', () => {
  const torn = Buffer.from(`${UNFINISHED}{"result":{"winner":"Zoë`).subarray(0, -1);
  const { unfinished } = new GameStore(
    homeWith('unfinished/a.jsonl', torn).home,
    findGameType,
    new FakeClock(0),
  );
  const [waiting] = unfinished.list();
  expect(unfinished.readPreview(waiting)).toBeDefined();
  const { journal } = unfinished.claim(waiting);
  journal.append('[9000]\n');
  expect(readFileSync(journal.release(), 'utf8')).toBe(`${UNFINISHED}[9000]\n`);
});

test('a line of the index that was torn in the middle of a character spoils no other', () => {
  const { home } = homeWith('records/a.jsonl', Buffer.from(GAME));
  const { records } = new GameStore(home, findGameType, new FakeClock(0));
  records.list();
  const [index] = filesIn(home, 'index');
  appendFileSync(index, Buffer.from('\n{"title":"Zoë').subarray(0, -1));
  const before = readFileSync(index);
  expect(records.list().summaries).toHaveLength(1);
  expect(readFileSync(index)).toEqual(before);
});
