import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { decodeFumen, findFumens, readFumenPage } from '../../src/games/tetris/boards/fumen';
import { openMistakesFile } from '../../src/games/tetris/review/savedMistakes';
import '../support/cleanUp';
import { createTempFolder, listFiles } from '../support/folders';
import {
  createShortMatch,
  dropUntilTopOut,
  runImport,
  withWrongResult,
  writeReplay,
} from '../support/imports';
import { launchApp, type TestApp } from '../support/TestApp';
import { TetrioRecorder, toMatchFile } from '../support/tetrioReplays';

const TO_RECORDS = 'down*4 enter left';

function createHomeOfAnn(file = writeReplay(createShortMatch())) {
  const home = createTempFolder();
  runImport(home, [file], 'ann');
  return home;
}

async function dropAndImport(app: TestApp, text: string) {
  await app.send(`\x1b[200~${text}\x1b[201~`);
  await app.press('enter');
  for (let step = 0; step < 4; step++) await app.wait(20);
}

/** Presses the fumen key, and returns the position of the link that is copied. */
async function copyPosition(app: TestApp) {
  const copy = jest.spyOn(app.terminal, 'copyToClipboard');
  await app.press('b');
  const [link] = copy.mock.lastCall!;
  expect(app.text.replace(/\s/g, '')).toContain(link);
  await app.press('escape');
  return readFumenPage(decodeFumen(findFumens(link)[0]), 1);
}

test('a dropped replay is imported, and the user is asked who they are and whether to copy their handling', async () => {
  const app = await launchApp();
  await app.press(TO_RECORDS);
  await dropAndImport(app, `'${writeReplay(createShortMatch(), 'last night.ttrm')}' `);
  expect(app.text).toContain('Added 1 replay.');
  await app.press('enter');
  expect(app.text).toContain('Which player are you?');
  await app.click('ann');
  expect(app.text).toMatch(/DAS +6f \(100 ms\)/);
  expect(existsSync(join(app.home, 'settings.jsonc'))).toBe(false);
  await app.click('Copy it');
  expect(readFileSync(join(app.home, 'settings.jsonc'), 'utf8')).toMatch(/das": "6f"/);
  expect(app.text).toMatch(/2026-05-09 +won +2-1 bo/);
  expect(app.text).toMatch(/Won % +100/);
});

test('a handling that was declined is not offered by the next import', async () => {
  const app = await launchApp([], { home: createHomeOfAnn() });
  await app.press(TO_RECORDS);
  await dropAndImport(app, writeReplay(createShortMatch({ seed: 2 })));
  await app.press('enter');
  await app.click('Keep my settings');
  await dropAndImport(app, writeReplay(createShortMatch({ seed: 3 })));
  await app.press('enter');
  expect(app.text).toContain('3 replays');
  expect(app.text).not.toContain('Keep my settings');
});

test('a wrong path is named, and stays in the form to be corrected', async () => {
  const app = await launchApp();
  await app.press(`${TO_RECORDS} i`);
  await dropAndImport(app, '/no/such.ttrm');
  expect(app.text).toContain('Cannot read /no/such.ttrm');
  await app.press('enter');
  expect(app.text).toMatch(/Path +\/no\/such\.ttrm/);
});

test('an imported match opens without its file, is reviewed round by round, and can be deleted', async () => {
  const file = writeReplay(createShortMatch());
  const app = await launchApp([], { home: createHomeOfAnn(file) });
  rmSync(file);
  await app.press(`${TO_RECORDS} enter`);
  expect(app.text).toContain('ann 2 - 1 bo');
  await app.waitFor(() => !/waiting|reviewing/.test(app.text));
  expect(app.text).toMatch(/1 +lost .* piece \d+: /);
  expect(app.text).toMatch(/↓\d|\d↓/);
  expect(app.text).toContain('could still have survived');
  await app.press('escape');
  expect(app.text).toContain('3 games reviewed');
  await app.press('d');
  await app.click('Delete it');
  expect(listFiles(app.home, 'imports')).toEqual([]);
  expect(app.text).toContain('Press i to import');
});

test('a round plays both boards, steps by piece, seeks, and gives its position as a fumen link', async () => {
  const app = await launchApp(['replay', writeReplay(createShortMatch()), '--player', 'ann']);
  await app.press('enter');
  expect(app.text).toMatch(/ann ┘.*bo ┘/);
  await app.press('right right');
  const { board, queue } = await copyPosition(app);
  expect(board.join('').replaceAll('.', '')).toHaveLength(8);
  expect(queue).toHaveLength(6);
  await app.press('end');
  expect(app.text).toMatch(/Topped out.*Round won/);
  await app.press('home space');
  await app.wait(1000);
  expect(app.text).toMatch(/Replay ×1.* 0:0(1\.0|0\.9) \//);
});

test("a review asks for the player, and a room's mistakes can be retried and return as puzzles", async () => {
  const file = writeReplay(createShortMatch({ options: { garbagecap: 4 } }));
  const app = await launchApp(['review', file, '--round', '1']);
  expect(app.text).toContain('Which player are you?');
  await app.click('ann');
  await app.waitFor('last chance');
  const reviewed = await copyPosition(app);
  await app.press('enter');
  expect(app.text).toContain('custom tetrio rules');
  expect(await copyPosition(app)).toEqual(reviewed);
  const trainer = await launchApp('tetris --mode puzzle', { home: app.home });
  await trainer.waitFor('You went wrong here.');
  expect(trainer.text).toContain('custom tetrio rules');
});

test('an unverified game says so in the list, the match, the replay and the review, and makes no puzzles', async () => {
  const app = await launchApp([], {
    home: createHomeOfAnn(writeReplay(withWrongResult(createShortMatch()))),
  });
  for (const keys of [TO_RECORDS, 'enter', 'enter']) {
    await app.press(keys);
    expect(app.text).toContain('unverified');
  }
  await app.press('v');
  await app.waitFor('unverified: no puzzles');
  expect(openMistakesFile(app.home).read().mistakes).toEqual([]);
});

test("an opponent's mistakes make no puzzles", async () => {
  const app = await launchApp([], { home: createHomeOfAnn() });
  await app.press(`${TO_RECORDS} enter down tab v`);
  await app.waitFor('bo, round 2 ┘');
  expect(openMistakesFile(app.home).read().mistakes).toEqual([]);
});

test('a user who says that they are the other player gets that name and those figures', async () => {
  const app = await launchApp([], { home: createHomeOfAnn() });
  await app.press(`${TO_RECORDS} enter tab`);
  await app.waitFor(() => !/waiting|reviewing/.test(app.text));
  await app.press('m escape');
  expect(app.text).toMatch(/lost 1-2 ann[^]*you are bo.*3 games reviewed/);
});

test('a new piece does not scroll the floor out of view, at the start or after a step', async () => {
  const app = await launchApp(['replay', writeReplay(createShortMatch())]);
  for (const key of ['enter', 'right', 'right']) {
    await app.press(key);
    expect(app.text).not.toContain('below');
  }
});

test('a match shows every key at 80 columns', async () => {
  const app = await launchApp(['replay', writeReplay(createShortMatch())]);
  expect(app.lines[22]).toMatch(/h handling +m this is me/);
  expect(app.lines[23]).toMatch(/v review +a all +Tab player/);
});

test('a review of several rounds has room for the fumen key in ASCII', async () => {
  const file = writeReplay(createShortMatch());
  const app = await launchApp(['review', file, '--player', 'ann', '--round', '1', '--ascii']);
  await app.waitFor('last chance');
  expect(app.lines[23]).toMatch(/n round +b fumen/);
});

test('a room of many players ranks them, and plays a loser beside the winner first', async () => {
  const players = ['first_to_top_out', 'second_to_top_out', 'third_to_top_out', 'winner'];
  const losers = players.slice(1).map(() => dropUntilTopOut(new TetrioRecorder()));
  const file = toMatchFile([[...losers, new TetrioRecorder().play('30 hardDrop 30')]], { players });
  const app = await launchApp(['replay', writeReplay(file)]);
  expect(app.lines[0]).toMatch(/winner 1, first_to_top_out 0, .*… ─+ Tetra League/);
  await app.press('enter');
  expect(app.text).toContain('winner ┘');
  expect(app.lines[23]).toContain('Tab other');
  await app.press('tab');
  expect(app.text).toContain('second_to_top… ┘');
});

test('a replay of our own gives its position as a fumen link', async () => {
  const app = await launchApp('replay __tests__/samples/1/versus.jsonl');
  await app.press('5 space');
  expect((await copyPosition(app)).queue).toHaveLength(6);
});
