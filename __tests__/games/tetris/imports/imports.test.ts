import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError } from '../../../../src/core/errors';
import { Random } from '../../../../src/core/Random';
import { joinPastedLines, parseDroppedPaths } from '../../../../src/games/tetris/imports/droppedPaths';
import { parseImportFile } from '../../../../src/games/tetris/imports/importFile';
import { ImportStore } from '../../../../src/games/tetris/imports/ImportStore';
import { TetrioProfile } from '../../../../src/games/tetris/imports/TetrioProfile';
import { getImportedMatches, readTetrioRecords } from '../../../../src/games/tetris/records/importedMatches';
import type { Mistake } from '../../../../src/games/tetris/review/findMistakes';
import { selectReviewTarget } from '../../../../src/games/tetris/review/ReviewTarget';
import { createTetrioReviewSource } from '../../../../src/games/tetris/review/tetrioInput';
import { simulateGame } from '../../../../src/games/tetris/tetrio/simulateGame';
import '../../../support/cleanUp';
import { createTempFolder, listFiles } from '../../../support/folders';
import { createShortMatch, runImport, withWrongResult, writeReplay } from '../../../support/imports';
import { readTetrioJson } from '../../../support/tetrioReplays';

const SAMPLE = join(__dirname, '../../../samples/imports/1');

let home: string;
beforeEach(() => (home = createTempFolder()));

describe('importing', () => {
  test('a stored match is the match that was read', () => {
    const json = createShortMatch();
    const [{ id }] = runImport(home, [writeReplay(json)]).matches;
    expect(new ImportStore(home).read(id)).toEqual(readTetrioJson(json));
  });

  test('a match is added once, in one call or in two, whatever its file is called', () => {
    const files = ['a.ttrm', 'a (1).ttrm'].map((name) => writeReplay(createShortMatch(), name));
    expect(runImport(home, files)).toMatchObject({ added: 1, duplicates: 1 });
    expect(runImport(home, files)).toMatchObject({ added: 0, duplicates: 2 });
    expect(listFiles(home, 'imports')).toHaveLength(1);
  });

  test('a folder gives its replays and those of its folders, but no hidden or other files', () => {
    const folder = createTempFolder();
    mkdirSync(join(folder, 'May'));
    writeReplay(createShortMatch({ seed: 1 }), 'A.TTRM', folder);
    writeReplay(createShortMatch({ seed: 2 }), 'May/b.ttrm', folder);
    for (const name of ['._A.TTRM', 'notes.txt']) writeFileSync(join(folder, name), 'no replay');
    expect(runImport(home, [folder])).toMatchObject({ added: 2, refused: [] });
  });

  test('a bad path is refused with its cause, and the others are imported', () => {
    const [other, empty] = [writeReplay({ some: 'json' }), createTempFolder()];
    const unsupported = writeReplay(createShortMatch({ seed: 2, options: { kickset: 'ARS' } }));
    const report = runImport(home, [
      other,
      join(home, 'none'),
      empty,
      unsupported,
      writeReplay(createShortMatch()),
    ]);
    const reasons = Object.fromEntries(report.refused.map(({ file, reason }) => [file, reason]));
    expect(report.added).toBe(1);
    expect(reasons[other]).toContain('not a TETR.IO replay');
    expect(reasons[join(home, 'none')]).toContain('no such file');
    expect(reasons[empty]).toContain('no .ttr or .ttrm file');
    expect(reasons[unsupported]).toContain('kickset "ARS"');
  });

  test('two players of one name are refused, because their rounds cannot be told apart', () => {
    const { refused } = runImport(home, [writeReplay(createShortMatch({ players: ['ann', 'ann'] }))]);
    expect(refused[0].reason).toContain('round 1 has two players called "ann".');
  });

  test('a damaged copy is reported, and importing again mends it', () => {
    const file = writeReplay(createShortMatch());
    const [{ id }] = runImport(home, [file]).matches;
    const [stored] = listFiles(home, 'imports');
    writeFileSync(stored, readFileSync(stored, 'utf8').slice(0, -500));
    expect(() => new ImportStore(home).read(id)).toThrow('is damaged');
    expect(runImport(home, [file]).added).toBe(1);
    expect(new ImportStore(home).read(id).rounds).toBe(3);
  });

  test('the real download replaces an edited copy, and an edited copy does not replace it', () => {
    const [real, edited] = [createShortMatch(), withWrongResult(createShortMatch())].map((json) =>
      writeReplay(json),
    );
    runImport(home, [edited]);
    expect(runImport(home, [edited]).duplicates).toBe(1);
    expect(runImport(home, [real]).added).toBe(1);
    expect(runImport(home, [edited])).toMatchObject({ duplicates: 1, matches: [{ unverified: 0 }] });
    expect(new ImportStore(home).list().summaries).toMatchObject([{ unverified: 0 }]);
  });

  test("a later release's file is named and left alone", () => {
    const file = writeReplay(createShortMatch());
    runImport(home, [file]);
    const [stored] = listFiles(home, 'imports');
    const newer = readFileSync(stored, 'utf8').replace('"version":1,', '"version":2,');
    writeFileSync(stored, newer);
    expect(runImport(home, [file]).duplicates).toBe(1);
    expect(readFileSync(stored, 'utf8')).toBe(newer);
    expect(new ImportStore(home).list().problems).toEqual([expect.stringContaining('needs a newer')]);
  });
});

describe('who the user is', () => {
  const against = (opponent: string, seed: number, name = 'ann') =>
    writeReplay(createShortMatch({ seed, players: [name, opponent] }));

  test('--player is remembered as the replay spells it', () => {
    expect(runImport(home, [against('bo', 1)], 'ANN').ownNames).toEqual(['ann']);
    expect(runImport(home, [against('cy', 2)]).ownNames).toEqual(['ann']);
  });

  test('a name that is not in the replay is refused and not remembered', () => {
    const { refused, ownNames } = runImport(home, [against('bo', 1)], 'anne');
    expect(refused[0].reason).toMatch(/"anne" did not play in .*"ann" and "bo"/);
    expect(ownNames).toEqual([]);
  });

  test('one match does not tell, but the only player in several does', () => {
    expect(runImport(home, [against('bo', 1)]).ownNames).toEqual([]);
    expect(runImport(home, [against('bo', 1), against('cy', 2)])).toMatchObject({
      ownNames: ['ann'],
      isNameInferred: true,
    });
  });

  test('a new name keeps the old one, unless they played each other', () => {
    runImport(home, [against('bo', 1)], 'bo');
    expect(runImport(home, [against('bo', 1)], 'ann').ownNames).toEqual(['ann']);
    expect(runImport(home, [against('cy', 2, 'annie')], 'annie').ownNames).toEqual(['annie', 'ann']);
  });
});

describe('the figures', () => {
  test('matches count by the date played, and not in the order of import', () => {
    const won = createShortMatch({ seed: 1, date: '2026-05-20T12:00:00.000Z' });
    const lost = createShortMatch({ seed: 2, date: '2026-05-10T12:00:00.000Z', losers: [0] });
    for (const json of [won, lost]) runImport(home, [writeReplay(json)], 'ann');
    expect(getImportedMatches(readTetrioRecords(home)).map(({ isWon }) => isWon)).toEqual([true, false]);
  });

  test('an unverified game is left out of the totals', () => {
    const [summary] = runImport(home, [writeReplay(withWrongResult(createShortMatch()))]).matches;
    expect(summary.unverified).toBe(1);
    expect(summary.players.find(({ name }) => name === 'ann')?.totals.pieces).toBe(4);
  });

  function addReview(json: unknown, mistakes: [index: number, cost: number][]) {
    const match = readTetrioJson(json);
    const source = createTetrioReviewSource(match, match.games.map(simulateGame), 'ann');
    const profile = new TetrioProfile(home);
    profile.rememberName('ann', []);
    const found = mistakes.map(([index, cost]) => ({ index, cost, kind: 'Holes' }) as Mistake);
    profile.addReview(match.id, 'ann', selectReviewTarget(source, { round: 1 }), found);
    return profile.readMistakeCosts();
  }

  test('a game that is reviewed again counts once, with each of its mistakes once', () => {
    addReview(createShortMatch(), [[2, 5]]);
    const costs = addReview(createShortMatch(), [
      [2, 5],
      [6, 3],
    ]);
    expect(costs).toEqual({ games: 1, kinds: [{ kind: 'Holes', count: 2, cost: 8 }] });
  });

  test('the review of an unverified game does not count', () => {
    expect(addReview(withWrongResult(createShortMatch()), [[2, 5]]).games).toBe(0);
  });
});

describe('the stored format', () => {
  test('the frozen sample opens, and its games play to their results', () => {
    cpSync(SAMPLE, home, { recursive: true });
    const { summaries, ownNames, costs, problems } = readTetrioRecords(home);
    const games = new ImportStore(home).read(summaries[0].id).games.map(simulateGame);
    expect(problems).toEqual([]);
    expect(ownNames).toEqual(['ann']);
    expect(costs.games).toBe(2);
    expect(games.map(({ status }) => status)).toEqual(Array(4).fill('verified'));
  });

  test('CRLF line ends change nothing, and a mutated file is either refused or plays the same', () => {
    const text = readFileSync(listFiles(SAMPLE, 'imports')[0], 'utf8');
    const { games } = parseImportFile(text, 'file');
    expect(parseImportFile(text.replaceAll('\n', '\r\n'), 'file').games).toEqual(games);
    const random = Random.fromSeed(Number(process.env.SEED ?? 1), 'imports');
    for (let trial = 0; trial < 150; trial++) {
      const at = random.below(trial % 2 ? 500 : text.length);
      const mutated = text.slice(0, at) + random.pick(['', '9', '"', '\n', 'null']) + text.slice(at + 1);
      try {
        expect(parseImportFile(mutated, 'file').games).toEqual(games);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }
  });
});

describe('a typed or dropped path', () => {
  let file: string;
  beforeEach(() => (file = writeReplay({}, "Ann's match (1).ttrm", home)));

  test.each<[string, (path: string) => string]>([
    ['as it is', (path) => path],
    ['with backslashes and a trailing space', (path) => `${path.replace(/[ '()]/g, '\\$&')} `],
    ['in single quotes', (path) => `'${path.replaceAll("'", "'\\''")}' `],
    ['in double quotes', (path) => `"${path}"`],
    ['as a URL', (path) => pathToFileURL(path).href.replace("'", '%27')],
    ['as a URL with a bare apostrophe', (path) => pathToFileURL(path).href],
  ])('is read %s', (_, drop) => {
    expect(parseDroppedPaths(drop(file))).toEqual([file]);
  });

  test('may start with ~', () => {
    expect(parseDroppedPaths('~/my\\ replays')).toEqual([join(homedir(), 'my replays')]);
  });

  test('may be several, on one line or on a line each', () => {
    expect(parseDroppedPaths(`"${file}" ${home}`)).toEqual([file, home]);
    expect(parseDroppedPaths(joinPastedLines(`${file}\r\n${pathToFileURL(home).href}\r\n`))).toEqual([
      file,
      home,
    ]);
  });

  test('that does not exist stays whole, for the message', () => {
    expect(parseDroppedPaths('/no such/folder')).toEqual(['/no such/folder']);
  });
});
