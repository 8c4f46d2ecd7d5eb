import { copyFileSync, mkdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import fc from 'fast-check';
import { createServices, findGameType } from '../../src/cli/program';
import { Flags } from '../../src/command/Flags';
import { InputError } from '../../src/core/errors';
import { playToEnd } from '../../src/core/GameType';
import { HOUSE_RULE_NAMES } from '../../src/games/lcr/model/houseRules';
import { MODES } from '../../src/games/tetris/modes';
import { findFolders } from '../../src/storage/folders';
import { parseGameFile, readFinishedGame } from '../../src/storage/gameFile';
import '../support/cleanUp';
import { createTempFolder, listFiles } from '../support/folders';
import { launchApp } from '../support/TestApp';
import { anyMutationOf } from '../support/mutations';

// These files were written by released versions. Never change them: add a folder for a new format.
const SAMPLES = join(__dirname, '../samples/1');
const FINISHED = [
  ...listFiles(SAMPLES),
  ...listFiles(SAMPLES, '../2'),
  ...listFiles(SAMPLES, '../3'),
  ...listFiles(SAMPLES, '../rooms'),
].filter((file) => file.endsWith('.jsonl'));
const readSample = (name: string) => readFileSync(join(SAMPLES, name), 'utf8');

function createHome(folder: string, name: string, text: string | Buffer) {
  const home = createTempFolder();
  mkdirSync(join(home, folder), { recursive: true });
  writeFileSync(join(home, folder, name), text);
  return { home, file: join(home, folder, name) };
}

describe('the frozen samples', () => {
  test('cover every mode and house rule', () => {
    const modes = FINISHED.map((file) => JSON.parse(readFileSync(file, 'utf8').split('\n')[0]).mode);
    expect(new Set(modes)).toEqual(
      new Set([...MODES.filter(({ watchedAt }) => !watchedAt).map(({ name }) => name), ...HOUSE_RULE_NAMES]),
    );
  });

  test.each(FINISHED.map((file) => [relative(join(SAMPLES, '..'), file), file]))(
    '%s plays to its recorded result',
    (_, file) => {
      const replay = readFinishedGame(file, findGameType);
      const model = playToEnd(replay);
      expect(model.isOver).toBe(true);
      expect(replay.gameType.getResult(model, replay.setup)).toMatchObject(replay.finish.result);
    },
  );

  test('an unfinished evening resumes, and the settings file is read', async () => {
    const { home } = createHome('unfinished', 'evening.jsonl', readSample('unfinished/evening.jsonl'));
    copyFileSync(join(SAMPLES, 'settings.jsonc'), join(home, 'settings.jsonc'));
    const app = await launchApp('resume', { home });
    await app.press('m');
    expect(app.app.settings.problems).toEqual([]);
    expect(app.hasColour).toBe(false);
    expect(app.text).toMatch(/Cedric +1 +1 +\+\$1\.50/);
  });
});

test.each([
  ['CRLF and a BOM', (text: string) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['no last newline', (text: string) => text.trimEnd()],
  ['blank lines', (text: string) => `${text.replaceAll('\n', '\n\n')} `],
])('a file from a friend may have %s', (_, resave) => {
  const { file } = createHome('.', 'game.jsonl', resave(readSample('sprint.jsonl')));
  expect(readFinishedGame(file, findGameType).log).toEqual(
    readFinishedGame(join(SAMPLES, 'sprint.jsonl'), findGameType).log,
  );
});

test.each([
  ['is cut off', (text: string) => text.slice(0, 2000), 'it is cut off'],
  ['is empty', () => '', 'is not an lcr-tui game'],
  ['is garbled', (text: string) => text.replace('"hardDrop"', '"hardDr0p"'), /is damaged at line \d+/],
  [
    'has a wrong set-up',
    (text: string) => text.replace('"level":1', '"level":99'),
    'line 1: "level" is wrong',
  ],
  [
    'has a newer format',
    (text: string) => text.replace('"version":1', '"version":99'),
    'needs a newer lcr-tui',
  ],
  [
    'has newer rules',
    (text: string) => text.replace('"rulesVersion":1', '"rulesVersion":99'),
    'rules version 99',
  ],
  ['runs backwards', (text: string) => text.replace('\n', '\n[9000]\n'), 'line 3: time runs backwards'],
  ['claims an absurd time', (text: string) => text.replace('\n', '\n[1e15]\n'), 'more than 7 days'],
])('a file that %s is refused with its name and the cause', (_, corrupt, message) => {
  const { file } = createHome('.', 'game.jsonl', corrupt(readSample('sprint.jsonl')));
  expect(() => readFinishedGame(file, findGameType)).toThrow(message);
  expect(() => readFinishedGame(file, findGameType)).toThrow(file);
});

test('a file over 20 MB is refused without being read', () => {
  const { file } = createHome('.', 'game.jsonl', '');
  truncateSync(file, 20_000_001);
  expect(() => readFinishedGame(file, findGameType)).toThrow('over the limit of 20 MB');
});

describe('an unfinished game', () => {
  const lines = readSample('zen.jsonl').split('\n').slice(0, 40);

  test('whose last line is cut off resumes from the line before, and is valid again afterwards', async () => {
    for (const partialLine of ['[', '[99999,"hardD', '{"finishedAt":"20']) {
      const { home, file } = createHome('unfinished', 'game.jsonl', `${lines.join('\n')}\n${partialLine}`);
      const app = await launchApp('resume', { home });
      await app.press('enter space q');
      expect(parseGameFile(readFileSync(file, 'utf8'), file, findGameType).log.at(-1)).toEqual([
        expect.any(Number),
        'hardDrop',
      ]);
      expect(readFileSync(file, 'utf8').startsWith(`${lines.join('\n')}\n[`)).toBe(true);
    }
  });

  test('whose process died just after writing the result moves to the records on resuming', async () => {
    const { home } = createHome('unfinished', 'game.jsonl', readSample('classic.jsonl'));
    expect((await launchApp('resume', { home })).text).toContain('Game over');
    expect(listFiles(home, 'unfinished')).toEqual([]);
    expect(readFinishedGame(listFiles(home, 'records')[0], findGameType).finish).toEqual(expect.anything());
  });

  test('that is damaged before its last line is reported, and left unchanged', async () => {
    const text = `${lines.with(5, '[12,').join('\n')}\n`;
    const { home, file } = createHome('unfinished', 'game.jsonl', text);
    const app = await launchApp('', { home, size: [160, 50] });
    await app.press('up enter enter');
    expect(app.text.includes(`${file} is damaged at line 6`)).toBe(true);
    expect(readFileSync(file, 'utf8')).toEqual(text);
  });
});

describe('fuzzing', () => {
  test.each([
    'classic',
    'zen',
    'versus',
    'wild',
    '../2/duo',
    '../2/race',
    '../3/game-night/records/game-4',
    '../3/game-night/records/game-5',
  ])('a mutated %s game plays, or is refused as bad input', (name) => {
    fc.assert(
      fc.property(anyMutationOf(readSample(`${name}.jsonl`)), (text) => {
        try {
          expect(playToEnd(parseGameFile(text, 'f', findGameType)).isOver).toEqual(expect.any(Boolean));
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      }),
      { numRuns: 400 },
    );
  });

  test('mutated settings and indexes never stop the program', () => {
    const { home } = createHome('records', 'game.jsonl', readSample('classic.jsonl'));
    const openServices = () => createServices(new Flags(), findFolders(home));
    openServices().store.records.list();
    const index = readFileSync(join(home, 'index/all.jsonl'), 'utf8');
    fc.assert(
      fc.property(
        anyMutationOf(readSample('settings.jsonc')),
        anyMutationOf(index),
        (settings, summaries) => {
          writeFileSync(join(home, 'settings.jsonc'), settings);
          for (const name of ['all', 'bests']) writeFileSync(join(home, `index/${name}.jsonl`), summaries);
          expect(openServices().store.records.list().summaries).toHaveLength(1);
        },
      ),
      { numRuns: 300 },
    );
  });
});
