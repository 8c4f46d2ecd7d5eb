import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import '../support/cleanUp';
import { createTempFolder, listFiles } from '../support/folders';
import { runCli } from '../support/processes';
import { launchApp, type TestApp } from '../support/TestApp';

const SAMPLES = join(__dirname, '../samples');
/** Anne wins 0.25 from Bo in one roll. */
const SHORT_GAME = ['lcr', '--players', 'bo,anne', '--chips', '1', '--stake', '0.25', '--dice', 'C'];

/** Returns a data folder with three games stored in format 1, after which Bo owes Anne $1.50. */
function createHomeWithOldEvening() {
  const home = createTempFolder();
  cpSync(join(SAMPLES, '1/evening'), join(home, 'records'), { recursive: true });
  return home;
}

async function openSeason(home: string) {
  const app = await launchApp('', { home });
  await app.click('LCR  ');
  await app.click('Season');
  return app;
}

async function rename(app: TestApp, name: string) {
  await app.press('enter enter');
  await app.send(`\x15${name}`);
  await app.press('enter');
}

test('an old evening has its wins, luck and money in the table, and its ledger opens', async () => {
  const app = await openSeason(createHomeWithOldEvening());
  await app.waitFor(/Anne +1 +3 +2 +\+1\.\d +\+\$1\.50 +\+\$1\.50/);
  expect(app.text).toMatch(/1 evening, 3 games[^]*Bo +1 +3 +0 +-\d\.\d +-\$1\.50 +-\$1\.50/);
  await app.press('right');
  expect(app.text).toMatch(/2026-12-2\d +Anne, Bo, Cy +3 +\$0\.25/);
  await app.press('enter');
  expect(app.text).toMatch(/after 3 games[^]*Bo pays Anne \$1\.50/);
});

test('a rename shows in the season, the records and the last table, and changes no record', async () => {
  const home = createHomeWithOldEvening();
  const readRecords = () => listFiles(home, 'records').map((file) => readFileSync(file, 'utf8'));
  const before = readRecords();
  const app = await openSeason(home);
  await rename(app, '  Zoe ');
  expect(app.text).toMatch(/Zoe +1 +3 +2[^]*Zoe has also played as Anne/);
  await app.press('escape');
  await app.click('Records');
  expect(app.text.includes('Zoe won')).toBe(true);
  expect(app.text.includes('Anne')).toBe(false);
  await app.press('escape t enter');
  expect(app.text).toMatch(/Zoe +2 [^]*Bo +2 [^]*Cy +2 /);
  expect(readRecords()).toEqual(before);
});

test("renaming a person to another person's name merges the two, and they can be separated again", async () => {
  const app = await openSeason(createHomeWithOldEvening());
  await rename(app, 'BO');
  expect(app.text).toContain('Is Anne Bo?');
  await app.press('down enter');
  expect(app.text).toMatch(/Bo +1 +3 +2 .* \$0\.00 +- /);
  await app.press('enter');
  await app.click('Separate Anne');
  expect(app.text).toMatch(/Anne +1 +3 +2 .*\+\$1\.50/);
});

test('a debt stays marked as paid after a restart, and can be marked unpaid again', async () => {
  const first = await openSeason(createHomeWithOldEvening());
  await first.press('right right');
  expect(first.text).toMatch(/Bo owes Anne +\$1\.50 +unpaid/);
  await first.press('enter enter');
  expect(first.text).toMatch(/Bo owes Anne +\$1\.50 +unpaid/);
  await first.press('enter down enter');
  first.close();
  const app = await openSeason(first.home);
  expect(app.text).toMatch(/\+\$1\.50 +- /);
  await app.press('right right');
  expect(app.text).toMatch(/Bo paid Anne +\$1\.50 +2026-03-1\d/);
  await app.press('enter down enter');
  expect(app.text).toMatch(/Bo owes Anne +\$1\.50/);
});

test.each([
  ['Pay later', /owes anne +\$1\.75/i],
  ['We have settled up', /owes anne +\$1\.50/i],
  ['old debts too', /paid anne +\$1\.75[^]*Nobody owes anything/i],
])('an unpaid debt carries over into the next ledger, which ends with "%s"', async (choice, expected) => {
  const app = await launchApp(SHORT_GAME, { home: createHomeWithOldEvening() });
  await app.press('space m');
  expect(app.text).toMatch(/Carried over[^]*Bo owes Anne \$1\.50[^]*Both together[^]*owes anne \$1\.75/i);
  await app.press('enter');
  await app.click(choice);
  if (choice === 'old debts too') await app.click('Mark it paid');
  await app.press('escape');
  await app.click('LCR  ');
  await app.click('Season');
  await app.press('right right');
  expect(app.text).toMatch(expected);
});

test('the same keys settle only this evening, with or without old debts', async () => {
  for (const home of [createTempFolder(), createHomeWithOldEvening()]) {
    const app = await launchApp(SHORT_GAME, { home });
    await app.press('space m enter down down down down');
    expect(app.text).toMatch(/old debts too.*\n.*▸ We have settled up/);
  }
});

test('old debts are listed before they are cleared, and a second Enter keeps them', async () => {
  const app = await launchApp(SHORT_GAME, { home: createHomeWithOldEvening() });
  await app.press('space m enter down down down enter');
  expect(app.text).toMatch(/Mark the old debts paid\?[^]*Bo owes Anne \$1\.50/i);
  await app.press('enter');
  expect(app.text).toContain('Carried over');
  expect(existsSync(join(app.home, 'people.json'))).toBe(false);
});

test('a change of currency between games leaves the earlier games as they were', async () => {
  const app = await launchApp([
    'lcr',
    '--players',
    'Bo,Ann',
    '--chips',
    '1',
    '--stake',
    '$1',
    '--real-dice',
    '--pass',
    'left',
  ]);
  await app.press('c');
  await app.click('Change table');
  await app.click('Stake');
  await app.send('\x15¥1,000\r');
  await app.press('c m');
  expect(app.text).toMatch(/Bo pays Ann \$1\.00.*\n.*Ann pays Bo ¥1,000/);
  expect(runCli('records --season', { home: app.home }).stdout).toMatch(
    /Ann +1 +2 +1 .*\+\$1\.00\n +-¥1,000/,
  );
});

test('Records follows a rename between games, also from its cache and after the cache is damaged', async () => {
  const first = await launchApp(SHORT_GAME);
  await first.press('space');
  await first.click('Change table');
  await first.send('\x15bo, Anna\r');
  await first.click('anne, renamed');
  for (let rolls = 0; rolls < 50 && !first.text.includes('Play again'); rolls++) await first.press('space');
  first.close();
  for (const damage of [undefined, undefined, '{"version":1,"rows":[[1],null]}', '{']) {
    if (damage) writeFileSync(join(first.home, 'index', 'lcr.json'), damage);
    const app = await launchApp('', { home: first.home });
    await app.click('Records');
    expect(app.text).toMatch(/LCR: bo, Anna +Anna won/);
    app.close();
  }
});

test('a rename from the ledger of an evening in play applies to the next game', async () => {
  const app = await launchApp(SHORT_GAME);
  await app.press('space m r enter');
  await app.press('enter');
  await app.send('\x15Robert');
  await app.press('enter');
  expect(app.text).toContain('Robert pays anne 0.25');
  await app.press('escape n');
  expect(app.text).toMatch(/game 2[^]*Robert +1 /i);
});

test('a group is saved with its options, and an unknown group is an error', async () => {
  const { home } = await launchApp('lcr --group Friday --players Di,Ed --chips 7 --stake 2 --rules wild');
  const app = await launchApp(['lcr', '--group', ' FRIDAY '], { home });
  await app.press('enter');
  expect(app.text).toMatch(/Di +7 [^]*Ed +7 /);
  expect(app.text).toMatch(/wild/i);
  await app.press('m');
  expect(app.text).toContain('2.00 a chip');
  await expect(launchApp('lcr --group Firday', { home })).rejects.toThrow(
    /no group .Firday.*or choose .Friday/,
  );
});

test('a group keeps its players when the table changes between games', async () => {
  const app = await launchApp([...SHORT_GAME, '--group', 'Friday']);
  await app.press('space');
  await app.click('Change table');
  await app.send(', Gus');
  await app.press('enter');
  expect(app.text).toMatch(/Gus +1 /);
  const next = await launchApp('lcr --group friday', { home: app.home });
  await next.press('enter');
  expect(/anne +1 /.test(next.text)).toBe(true);
  expect(next.text.includes('Gus')).toBe(false);
});

test('the sample people file of version 1 still opens, and its group can start a game', async () => {
  const home = createHomeWithOldEvening();
  cpSync(join(SAMPLES, 'people/1.json'), join(home, 'people.json'));
  const app = await openSeason(home);
  expect(app.text).toMatch(/Ann +1 +3 +2 .*\+\$1\.50 +\+\$0\.50/);
  await app.press('left');
  expect(app.text).toMatch(/Friday +Ann, Bo, Cy +2 +\$0\.25/);
  await app.press('enter enter');
  expect(app.text).toMatch(/▸ Ann +2 /);
});

test('with no table on record, the Last table key opens the set-up form', async () => {
  const app = await launchApp();
  await app.press('t');
  expect(app.text).toMatch(/Set up a table[^]*No table has finished a game yet/);
});

test.each([
  ['{"format":"lcr-tui peo', /damaged/],
  ['{"format":"lcr-tui people","version":99}', /newer/],
])('the people file %s is reported, and is not changed', async (text, message) => {
  const home = createHomeWithOldEvening();
  writeFileSync(join(home, 'people.json'), text);
  const app = await openSeason(home);
  expect(app.text).toMatch(message);
  await app.press('right right enter down enter');
  expect(app.text).toContain('Bo owes Anne');
  await expect(launchApp('lcr --group A --players 3', { home })).rejects.toThrow(message);
  expect(readFileSync(join(home, 'people.json'), 'utf8')).toBe(text);
});

test('a group is made in the form, has a season of its own, and can be forgotten', async () => {
  const app = await launchApp('', { home: createHomeWithOldEvening() });
  await app.press('enter down enter');
  await app.send('Di, Ed');
  await app.press('down*3 right down*2 1');
  await app.click('Group');
  await app.send('Friday\r');
  await app.press('c');
  app.close();
  const later = await openSeason(app.home);
  expect(later.text).toMatch(/2 evenings[^]*Anne/);
  for (let presses = 0; presses < 3 && !later.text.includes('Season: Friday'); presses++)
    await later.press('s');
  expect(later.text).toMatch(/Season: Friday.*1 evening, 1 game[^]*Ed +1 +1 +1/);
  expect(later.text).not.toContain('Anne');
  await later.press('left delete down enter');
  await expect(launchApp('lcr --group friday', { home: app.home })).rejects.toThrow('no group');
});

test('one key marks every debt paid', async () => {
  const app = await openSeason(createHomeWithOldEvening());
  await app.press('right right a');
  await app.click('Mark it paid');
  expect(app.text).toMatch(/Bo paid Anne +\$1\.50/);
});

test('the season is printed as a table with its debts, or as CSV', () => {
  const home = createHomeWithOldEvening();
  expect(runCli('records --season', { home }).stdout).toMatch(/Anne +1 +3 +2 [^]*Bo owes Anne \$1\.50/);
  expect(runCli('records --season --csv', { home }).stdout).toMatch(/^Bo,1,3,0,.*-1\.50/m);
});

test('the ledger of an evening that was continued on two computers has the games of both', () => {
  const home = createHomeWithOldEvening();
  const last = readFileSync(join(home, 'records', 'game-3.jsonl'), 'utf8');
  writeFileSync(join(home, 'records', 'other.jsonl'), last.replaceAll(/(?<=At":")2026/g, '2027'));
  expect(runCli('records --ledger', { home }).stdout).toMatch(/^Bo,4,0,-8,-2\.00,/m);
  expect(runCli('records --season', { home }).stdout).toMatch(/^Bo +1 +4 +0 .* -\$2\.00/m);
});
