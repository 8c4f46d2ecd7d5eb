import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { findGameType } from '../../src/cli/program';
import { openPeopleFile } from '../../src/games/lcr/season/peopleFile';
import { openOptionsFile } from '../../src/games/tetris/play/lastOptions';
import { openMistakesFile } from '../../src/games/tetris/review/savedMistakes';
import { openStudiesFile } from '../../src/games/tetris/study/savedStudies';
import { openOpenersFile } from '../../src/games/tetris/training/openers/customOpeners';
import { openProgressFile } from '../../src/games/tetris/training/ProgressStore';
import { RoomsFile } from '../../src/rooms/RoomsFile';
import { getConflictCopyWarnings } from '../../src/storage/conflictCopies';
import { findFolders } from '../../src/storage/folders';
import { GameStore } from '../../src/storage/GameStore';
import '../support/cleanUp';
import { EXAMPLE_GAME } from '../support/exampleGame';
import { FakeClock } from '../support/FakeClock';
import { createTempFolder, listFiles } from '../support/folders';
import { runCli } from '../support/processes';
import { launchApp } from '../support/TestApp';

const ID = '20260314T120000-abcd1234';
const SPRINT = readFileSync(join(__dirname, '../samples/1/sprint.jsonl'), 'utf8');
/** Returns the sample game as it was when its file had this many lines. */
const takeLines = (lines: number) => `${SPRINT.split('\n').slice(0, lines).join('\n')}\n`;

function createStore(files: Record<string, string>, home = createTempFolder()) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(join(home, path, '..'), { recursive: true });
    writeFileSync(join(home, path), text);
  }
  return new GameStore(home, findGameType, new FakeClock(0));
}

const listRecordNames = (store: GameStore) => store.records.list().summaries.map(({ name }) => name);
const listUnfinishedNames = (store: GameStore) => store.unfinished.list().map(({ file }) => basename(file));

describe('in the records', () => {
  test.each([
    ['a (conflicted copy).jsonl', SPRINT],
    ['a.sync-conflict-20260314-120000-ABCDEFG.jsonl', SPRINT],
    ['from a friend.jsonl', `\ufeff${SPRINT.replaceAll('\n', '\r\n')}`],
  ])('%s is the same game as a.jsonl', (name, text) => {
    const store = createStore({ 'records/a.jsonl': SPRINT, [`records/${name}`]: text });
    expect(listRecordNames(store)).toEqual(['a.jsonl']);
    expect(listRecordNames(store)).toEqual(['a.jsonl']);
    expect(listFiles(store.folder, 'records')).toHaveLength(2);
  });

  test('a copy is found in an index that an older release wrote', () => {
    const store = createStore({ 'records/a.jsonl': SPRINT, 'records/a 2.jsonl': SPRINT });
    store.records.list();
    const index = join(store.folder, 'index/all.jsonl');
    writeFileSync(index, readFileSync(index, 'utf8').replace(/,"headerHash":-?\d+/g, ''));
    expect(listRecordNames(store)).toEqual(['a.jsonl']);
  });

  test('a record whose ending was undone is hidden by the later record', async () => {
    const app = await launchApp(EXAMPLE_GAME);
    await app.press('space*12');
    const [file] = listFiles(app.home, 'records');
    const earlier = readFileSync(file, 'utf8');
    await app.press('u space q');
    expect(listRecordNames(createStore({ 'records/a.jsonl': earlier }, app.home))).toEqual([basename(file)]);
  });

  test('the same moves with another start time are a different game', () => {
    const later = SPRINT.replace(/"startedAt":"\d{4}/, '"startedAt":"2001');
    expect(
      listRecordNames(createStore({ 'records/a.jsonl': SPRINT, 'records/b.jsonl': later })),
    ).toHaveLength(2);
  });
});

describe('under Continue', () => {
  test.each([
    ['an equal copy', 'a', 'a (conflicted copy)', 20],
    ['an earlier copy', ID, `${ID}-LAPTOP`, 10],
    ['an original that its copy has passed', `${ID} 2`, ID, 10],
    ['the file that another computer held', ID, `${ID}.99999999-1`, 10],
  ])('%s is not listed, and is deleted with the game', (_, kept, copy, lines) => {
    const store = createStore({
      [`unfinished/${kept}.jsonl`]: takeLines(20),
      [`unfinished/${copy}.jsonl`]: takeLines(lines),
    });
    expect(listUnfinishedNames(store)).toEqual([`${kept}.jsonl`]);
    store.unfinished.discard(store.unfinished.list()[0]);
    expect(listFiles(store.folder, 'unfinished')).toEqual([]);
  });

  test('resuming a copy that has got further leaves one file, under the original name', () => {
    const store = createStore({
      'unfinished/a.jsonl': takeLines(10),
      'unfinished/a (1).jsonl': takeLines(20),
    });
    const file = store.unfinished.claim(store.unfinished.list()[0]).journal.release();
    expect(listFiles(store.folder, 'unfinished')).toEqual([join(store.folder, 'unfinished/a.jsonl')]);
    expect(readFileSync(file, 'utf8')).toBe(takeLines(20));
  });

  test('a copy of a game in play is not offered', () => {
    const store = createStore({ [`unfinished/${ID}.jsonl`]: takeLines(20) });
    const { journal } = store.unfinished.claim(store.unfinished.list()[0]);
    expect(
      listUnfinishedNames(createStore({ [`unfinished/${ID} 2.jsonl`]: takeLines(20) }, store.folder)),
    ).toEqual([]);
    journal.release();
  });

  test('two different continuations of a game are both kept after one is resumed', () => {
    const store = createStore({
      [`unfinished/${ID}.jsonl`]: `${takeLines(10)}[90000,"left"]\n`,
      [`unfinished/${ID}.99999999-1.jsonl`]: `${takeLines(10)}[90000,"right"]\n`,
    });
    const marked = store.unfinished.list().find(({ file }) => file.includes('99999999'))!;
    store.unfinished.claim(marked).journal.release();
    expect(listUnfinishedNames(store)).toHaveLength(2);
  });

  test.each([
    [ID, ID, takeLines(20)],
    [ID, `${ID} (conflicted copy)`, takeLines(20)],
    ['a', 'a 2', SPRINT],
  ])('once %s has finished, %s is not offered', (record, copy, text) => {
    const store = createStore({ [`records/${record}.jsonl`]: SPRINT, [`unfinished/${copy}.jsonl`]: text });
    expect(listUnfinishedNames(store)).toEqual([]);
  });
});

describe('a conflict copy of a stored file', () => {
  const getWarnings = (name: string) =>
    getConflictCopyWarnings(findFolders(createStore({ [name]: '' }).folder));

  test.each([
    "people (Ann's conflicted copy 2026-03-14).json",
    'people (Copie en conflit de Zoé 2026-03-14).json',
    'people (conflicted copy 2026-03-14 120000).json',
    'people.sync-conflict-20260314-120000-ABCDEFG.json',
    'people-DESKTOP-4F2A.json',
    'people 2.json',
    'people (1).json',
    'people[Conflict].json',
    'people_conf(1).json',
    'Copy of people.json',
    'settings (conflicted copy).jsonc',
    'settings.jsonc (1)',
    'host-key-LAPTOP',
    'records (conflicted copy)',
  ])('is reported: %s', (name) => {
    expect(getWarnings(name)).toEqual([expect.stringContaining(name)]);
  });

  test.each(['people.json', 'people.json.lock', 'people.json.123.tmp', 'peoples.json', 'records-2026.csv'])(
    'is not reported for %s',
    (name) => expect(getWarnings(name)).toEqual([]),
  );

  test('is detected for every kind of stored file', () => {
    const store = createStore({});
    const others = [
      openOptionsFile,
      openMistakesFile,
      openOpenersFile,
      openProgressFile,
      openStudiesFile,
    ].map((open) => open(store.folder));
    for (const { file } of [openPeopleFile(store), new RoomsFile(store.folder), ...others])
      expect(getWarnings(basename(file).replace('.', ' 2.'))).toHaveLength(1);
  });

  test('is reported on the screen, in plain mode and by the records command', async () => {
    const { folder: home } = createStore({ 'people 2.json': '{}' });
    expect((await launchApp('', { home })).text).toContain('people 2.json');
    for (const command of ['lcr --plain', 'records --season'])
      expect(runCli(command, { home }).stderr).toContain('people 2.json looks like a conflict copy');
  });
});
