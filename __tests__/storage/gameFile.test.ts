import { copyFileSync, mkdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import fc from 'fast-check';
import { createServices, findGameType } from '../../src/cli/program';
import { Flags } from '../../src/command/Flags';
import { InputError } from '../../src/core/errors';
import { playToEnd } from '../../src/core/GameType';
import { RULE_NAMES } from '../../src/games/lcr/model/houseRules';
import { MODES } from '../../src/games/tetris/modes';
import { findFolders } from '../../src/storage/folders';
import { parseGameFile, readFinishedGame } from '../../src/storage/gameFile';
import '../support/cleanUp';
import { filesIn, tempFolder } from '../support/folders';
import { launch } from '../support/TestApp';

// These files were written by released versions. Never change them: add a folder for a new format.
const SAMPLES = join(__dirname, '../samples/1');
const FINISHED = [
  ...filesIn(SAMPLES),
  ...filesIn(SAMPLES, '../2'),
  ...filesIn(SAMPLES, '../3'),
  ...filesIn(SAMPLES, '../rooms'),
].filter((file) => file.endsWith('.jsonl'));
const sample = (name: string) => readFileSync(join(SAMPLES, name), 'utf8');

function homeWith(folder: string, name: string, text: string | Buffer) {
  const home = tempFolder();
  mkdirSync(join(home, folder), { recursive: true });
  writeFileSync(join(home, folder, name), text);
  return { home, file: join(home, folder, name) };
}

describe('the frozen samples', () => {
  test('have every mode and house rule', () => {
    const modes = FINISHED.map((file) => JSON.parse(readFileSync(file, 'utf8').split('\n')[0]).mode);
    expect(new Set(modes)).toEqual(
      new Set([...MODES.filter(({ watchedAt }) => !watchedAt).map(({ name }) => name), ...RULE_NAMES]),
    );
  });

  test.each(FINISHED.map((file) => [relative(join(SAMPLES, '..'), file), file]))(
    '%s plays to its recorded result',
    (_, file) => {
      const replay = readFinishedGame(file, findGameType);
      const model = playToEnd(replay);
      expect([model.isOver, replay.gameType.getResult(model, replay.setup)]).toMatchObject([
        true,
        replay.finish.result,
      ]);
    },
  );

  test('an unfinished evening resumes, and the settings file is read', async () => {
    const { home } = homeWith('unfinished', 'evening.jsonl', sample('unfinished/evening.jsonl'));
    copyFileSync(join(SAMPLES, 'settings.jsonc'), join(home, 'settings.jsonc'));
    const app = await launch('resume', { home });
    await app.press('m');
    expect([app.app.settings.problems, app.hasColour, app.text]).toEqual([
      [],
      false,
      expect.stringMatching(/Cedric +1 +1 +\+\$1\.50/),
    ]);
  });
});

test.each([
  ['CRLF and a BOM', (text: string) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['no last newline', (text: string) => text.trimEnd()],
  ['blank lines', (text: string) => `${text.replaceAll('\n', '\n\n')} `],
])('a file from a friend may have %s', (_, resave) => {
  const { file } = homeWith('.', 'game.jsonl', resave(sample('sprint.jsonl')));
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
])('a file that %s is refused by name', (_, spoil, message) => {
  const { file } = homeWith('.', 'game.jsonl', spoil(sample('sprint.jsonl')));
  expect(() => readFinishedGame(file, findGameType)).toThrow(message);
  expect(() => readFinishedGame(file, findGameType)).toThrow(file);
});

test('a file over 20 MB is refused unread', () => {
  const { file } = homeWith('.', 'game.jsonl', '');
  truncateSync(file, 20_000_001);
  expect(() => readFinishedGame(file, findGameType)).toThrow('over the limit of 20 MB');
});

describe('an unfinished game', () => {
  const lines = sample('zen.jsonl').split('\n').slice(0, 40);

  test('torn anywhere in its last line resumes from the line before, and is whole again afterwards', async () => {
    for (const torn of ['[', '[99999,"hardD', '{"finishedAt":"20']) {
      const { home, file } = homeWith('unfinished', 'game.jsonl', `${lines.join('\n')}\n${torn}`);
      const app = await launch('resume', { home });
      await app.press('enter space q');
      expect(parseGameFile(readFileSync(file, 'utf8'), file, findGameType).log.at(-1)).toEqual([
        expect.any(Number),
        'hardDrop',
      ]);
      expect(readFileSync(file, 'utf8').startsWith(`${lines.join('\n')}\n[`)).toBe(true);
    }
  });

  test('that was killed between its result and its filing is filed on resuming', async () => {
    const { home } = homeWith('unfinished', 'game.jsonl', sample('classic.jsonl'));
    expect((await launch('resume', { home })).text).toContain('Game over');
    expect([
      filesIn(home, 'unfinished'),
      readFinishedGame(filesIn(home, 'records')[0], findGameType).finish,
    ]).toEqual([[], expect.anything()]);
  });

  test('that is garbled elsewhere is named, and left as it is', async () => {
    const text = `${lines.with(5, '[12,').join('\n')}\n`;
    const { home, file } = homeWith('unfinished', 'game.jsonl', text);
    const app = await launch('', { home, size: [160, 50] });
    await app.press('up enter enter');
    expect([app.text.includes(`${file} is damaged at line 6`), readFileSync(file, 'utf8')]).toEqual([
      true,
      text,
    ]);
  });
});

describe('fuzzing', () => {
  const scraps = fc.oneof(
    fc.constantFrom('', '\n', '-1', '1e999', '0.5', 'null', '{}', '[]', '"', '"__proto__"', '999999', 'true'),
    fc.json(),
    fc.string(),
  );
  /** Replaces a few of the text's words, numbers and marks. */
  const mutated = (text: string) =>
    fc.array(fc.tuple(fc.nat(), fc.boolean(), scraps), { minLength: 1, maxLength: 2 }).map((edits) => {
      const tokens = text.match(/"[^"\n]*"|[\w.]+|[^]/g)!;
      for (const [at, isNearTop, scrap] of edits)
        tokens[at % (isNearTop ? Math.min(160, tokens.length) : tokens.length)] = scrap;
      return tokens.join('');
    });

  test.each(['classic', 'zen', 'versus', 'wild', '../2/duo', '../2/race'])(
    'a mutated %s game plays, or is refused as bad input',
    (name) => {
      fc.assert(
        fc.property(mutated(sample(`${name}.jsonl`)), (text) => {
          try {
            expect(playToEnd(parseGameFile(text, 'f', findGameType)).isOver).toEqual(expect.any(Boolean));
          } catch (error) {
            expect(error).toBeInstanceOf(InputError);
          }
        }),
        { numRuns: 400 },
      );
    },
  );

  test('mutated settings and indexes never stop the program', () => {
    const { home } = homeWith('records', 'game.jsonl', sample('classic.jsonl'));
    const open = () => createServices(new Flags(), findFolders(home));
    open().store.records.list();
    const index = readFileSync(join(home, 'index/all.jsonl'), 'utf8');
    fc.assert(
      fc.property(mutated(sample('settings.jsonc')), mutated(index), (settings, summaries) => {
        writeFileSync(join(home, 'settings.jsonc'), settings);
        for (const name of ['all', 'bests']) writeFileSync(join(home, `index/${name}.jsonl`), summaries);
        expect(open().store.records.list().summaries).toHaveLength(1);
      }),
      { numRuns: 300 },
    );
  });
});
