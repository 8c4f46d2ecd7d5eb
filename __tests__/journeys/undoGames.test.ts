import { cpSync, renameSync } from 'node:fs';
import '../support/cleanUp';
import { createTempFolder, listFiles } from '../support/folders';
import { runCli } from '../support/processes';
import { launchApp, type TestApp } from '../support/TestApp';

/** The keys that undo a game's only roll, and agree to go back to the previous game. */
const BACK_A_GAME = 'u u down enter';

/** Plays three games, won by Bo, Ann and Bo. */
async function playThreeGames(flags = '--stake 1') {
  const app = await launchApp(`lcr --players Ann,Bo --real-dice --pass left ${flags}`);
  await app.press('c*3 n c*3 n c*3');
  return app;
}

const countRecords = ({ home }: { home: string }) => listFiles(home, 'records').length;
const getSeasonReport = ({ home }: { home: string }) => runCli('records --season', { home }).stdout;

/** Returns a copy of the data folder as a kill would leave it, with no process holding its game. */
function copyAsIfKilled(app: TestApp) {
  const home = createTempFolder();
  cpSync(app.home, home, { recursive: true });
  for (const file of listFiles(home, 'unfinished'))
    renameSync(file, file.replace(/\.\d+-\d+\.jsonl$/, '.jsonl'));
  return home;
}

test('a held undo key stops at the question, and redo works from there', async () => {
  const app = await playThreeGames();
  await app.press('u*5');
  expect(app.text).toContain('Go back to game 2?');
  expect(countRecords(app)).toBe(2);
  await app.press('y*6');
  expect(countRecords(app)).toBe(3);
  expect(getSeasonReport(app)).toMatch(/Ann owes Bo 3\.00/);
});

test('pressing Enter at the question stays in the current game', async () => {
  const app = await playThreeGames();
  await app.press('u u enter');
  expect(app.text).toContain('Scoreboard, game 3');
});

test('redo restores every game, record and debt', async () => {
  const app = await playThreeGames();
  const before = getSeasonReport(app);
  await app.press(`${BACK_A_GAME} ${BACK_A_GAME} u`);
  expect(countRecords(app)).toBe(0);
  await app.press('y*6');
  expect(countRecords(app)).toBe(3);
  expect(getSeasonReport(app)).toBe(before);
  expect(listFiles(app.home, 'unfinished')).toHaveLength(1);
  expect(listFiles(app.home, 'undone')).toEqual([]);
});

test('redo restores undone games after the process is killed', async () => {
  const app = await playThreeGames();
  const before = getSeasonReport(app);
  await app.press(`${BACK_A_GAME} ${BACK_A_GAME} u`);
  const resumed = await launchApp('resume', { home: copyAsIfKilled(app) });
  await resumed.press('y*5');
  expect(countRecords(resumed)).toBe(3);
  expect(getSeasonReport(resumed)).toBe(before);
});

test('a first game without a stake stays under Continue while later ones are undone, in plain mode too', async () => {
  const app = await playThreeGames('');
  await app.press(`${BACK_A_GAME} ${BACK_A_GAME} u`);
  app.close();
  const { home } = app;
  expect(runCli('resume --plain', { home, input: 'y\n' }).stdout).toContain('A later game was undone');
  (await launchApp('resume', { home })).close();
  const resumed = await launchApp('resume', { home });
  await resumed.press('y*4');
  expect(countRecords(resumed)).toBe(3);
});

test('later games are redone with a corrected result in their ledger', async () => {
  const app = await playThreeGames();
  await app.press(`${BACK_A_GAME} ${BACK_A_GAME} u e down down enter enter`);
  expect(app.text).toContain('Ann wins!');
  await app.press('y*4');
  expect(app.text).toMatch(/Game 3: Ann leads \+3\.00/);
  expect(getSeasonReport(app)).toMatch(/Bo owes Ann 3\.00/);
});

test('a later game cannot be redone if its starting pot would change', async () => {
  const app = await launchApp('lcr --players Ann,Bo --chips 1 --rules dot-to-win --real-dice --pass left');
  await app.press(`c c n c ${BACK_A_GAME} u . y`);
  expect(app.text).toContain('Cannot redo the next game');
  expect(listFiles(app.home, 'undone')).toHaveLength(1);
});

test('starting a new game asks before it deletes undone games', async () => {
  const app = await playThreeGames();
  await app.press(`${BACK_A_GAME} ${BACK_A_GAME} n`);
  expect(app.text).toContain('Delete 2 later games?');
  await app.press('enter');
  expect(listFiles(app.home, 'undone')).toHaveLength(2);
  await app.press('n down enter');
  expect(app.text).toContain('Game 2');
  expect(listFiles(app.home, 'undone')).toEqual([]);
});
