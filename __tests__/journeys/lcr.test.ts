import { readFileSync } from 'node:fs';
import { getTextWidth } from '../../src/text/text';
import '../support/cleanUp';
import { EXAMPLE_GAME } from '../support/exampleGame';
import { createTempFolder, listFiles } from '../support/folders';
import { launchApp } from '../support/TestApp';

test('a roll shows the dice, where each chip went, the odds and whose turn it is', async () => {
  const app = await launchApp(EXAMPLE_GAME);
  await app.wait(100);
  await app.waitFor(/▸ Alice +3 ●●● .* 30\.7%/);
  await app.press('space');
  await app.wait(200);
  await app.waitFor(/▸ Bob +4 ●●●● \+1 .* 35\.0% +\+2\.2/);
  expect(app.text).toMatch(
    /Alice rolled[^]*│ {2}R {2}│ │ {2}•[^]*1 chip to Bob[^]*▸ Bob rolls 3 dice[^]*exact, ~19 turns[^]*1 Alice +R\.\. →Bob/,
  );
  await app.press('o');
  expect(app.text).not.toContain('%');
});

test('Space, Enter and r all roll, and a player who loses their last chip is still in', async () => {
  const app = await launchApp(EXAMPLE_GAME);
  await app.press('space enter r R space*4');
  expect(app.text).toMatch(/Bob +0 still in/);
});

test.each(['space', 'enter'])('holding %s logs every roll, and does not skip the result', async (key) => {
  const app = await launchApp(EXAMPLE_GAME);
  for (let press = 0; press < 60; press++) {
    await app.press(key);
    await app.wait(30);
  }
  await app.waitFor(/Biggest swing +Cedric 58% → 100%[^]*Lowest point +Cedric 30\.4%/);
  expect(app.text).toMatch(/Cedric wins![^]*11 Bob +no chips[^]*12 Cedric[^]*13 Alice/);
  await app.wait(1000);
  await app.press('enter');
  expect(app.text).toMatch(/Game 2: Cedric leads \+6 chips[^]*▸ Bob rolls/);
});

test('autoplay rolls by itself, until it is stopped or the game ends', async () => {
  const app = await launchApp(EXAMPLE_GAME);
  await app.press('a');
  await app.wait(1400);
  await app.press('a');
  await app.wait(5000);
  expect(app.text.includes('3 Cedric')).toBe(true);
  expect(app.text.includes('4 Alice')).toBe(false);
  await app.press('right enter');
  await app.wait(60_000);
  expect(app.text.includes('Cedric wins!')).toBe(true);
  expect(app.clock.pendingTimers).toBe(0);
});

test('the dice log scrolls back', async () => {
  const app = await launchApp(['lcr', '--dice', '... '.repeat(30)]);
  await app.press('space*30 up*9');
  expect(app.text).toMatch(/ 1 Alice +\.\.\./);
});

describe('the set-up form', () => {
  test('types each key once, however often it has been opened', async () => {
    const app = await launchApp();
    await app.press('enter down enter escape enter escape enter a b c');
    expect(app.findLine('Players')).toMatch(/Players +abc +│/);
  });

  test('shows the error and keeps what was typed, and starts the game once that is corrected', async () => {
    const app = await launchApp();
    await app.press('enter down enter');
    await app.send('\x1b[200~Quinn\r\nquinn\x1b[201~\r');
    expect(app.text).toContain('"quinn" is repeated');
    await app.press('? down*5 right right down right enter');
    expect(app.text).toMatch(/Dot to win[^]*Quinn +5 [^]*quinn\? +5 /);
  });
});

test('names are shown as typed, in straight columns', async () => {
  const app = await launchApp([
    'lcr',
    '--players',
    'Zoë, 李雷, {red-fg}Al, =1+1, Jo 🎲',
    '--dice',
    'R.. R.. R.. R.. LR.',
  ]);
  await app.press('space*5');
  await app.waitFor(/[⠁-⣿]/);
  const rows = app.lines.slice(2, 7).map((line) => line.replace(/ \d ●.*/, ''));
  expect(rows.map((row) => row.slice(3).trim())).toEqual(['Zoë', '李雷', '{red-fg}Al', '=1+1', 'Jo *']);
  expect(new Set(rows.map(getTextWidth)).size).toBe(1);
  expect(app.lines.slice(0, 23).map(getTextWidth)).toEqual(Array(23).fill(80));
  expect(app.text).toContain('R.. →{red-fg}Al');
});

test.each([
  ['--players 12 --chips 10', 12],
  ['--players 20', 20],
])('%s fits 80 by 24, with estimated odds and a chart', async (table, count) => {
  const app = await launchApp(`lcr ${table} --seed 1`);
  await app.press('space*2');
  await app.waitFor(/estimate ±0\.\d\d[^]*/);
  await app.waitFor(/[⠁-⣿]/);
  expect(app.text.match(/≈\d+\.\d%/g)).toHaveLength(count);
});

test('fifty players scroll, with the roller in view', async () => {
  const app = await launchApp('lcr --players 50 --seed 1');
  await app.press('o space*40');
  expect(app.text).toMatch(/│▸ Player 41 /);
});

test.each([64, 79, 80, 81])('the chart is drawn at %i columns, and with no data', async (columns) => {
  const app = await launchApp(EXAMPLE_GAME, { size: [columns, 24] });
  expect(app.text).toContain('Roll to start the chart.');
  await app.press('space*3');
  await app.waitFor(/[⠁-⣿]{10}/);
  expect(app.lines.slice(0, 23).map(getTextWidth)).toEqual(Array(23).fill(columns));
});

test('under dot-to-win, a last C names the rule and rolls the pot over', async () => {
  const app = await launchApp([
    'lcr',
    '--players',
    '2',
    '--chips',
    '1',
    '--rules',
    'Dot to Win',
    '--dice',
    'C C',
    '--stake',
    '$1',
  ]);
  await app.press('space*2');
  expect(app.text).toMatch(/Nobody wins\. Dot to win: .* last chip\.[^]*The pot of \$2\.00 rolls over/);
  await app.press('n');
  expect(app.text).toContain('Pot 2');
});

test('under wild, the roller picks the victim with the arrows', async () => {
  const app = await launchApp('lcr --rules wild --dice W..');
  await app.press('space');
  expect(app.text).toMatch(/→ Bob[^]*Alice takes a chip/);
  await app.press('down enter');
  expect(app.text).toMatch(/Alice +4 [^]*Cedric +2 /);
});

test('real dice are entered as letters, as digits or with the arrows, and a mistake can be taken back', async () => {
  const app = await launchApp('lcr --real-dice --pass right');
  expect(app.text).toContain('Alice: type 3 faces');
  await app.press('C C backspace 5 1');
  expect(app.text).toMatch(/Alice +1 [^]*Pot 2[^]*Bob: type 3 faces/);
  await app.press('down enter up enter r . . .');
  expect(app.text).toMatch(/Alice: type 2 faces[^]*2 Bob +L\.R/);
  await app.press('u*3');
  expect(app.text).toMatch(/Alice +3 [^]*Pot 0/);
  await app.press('y*3');
  expect(app.text).toContain('3 Cedric');
});

test('over an evening players can join and leave, and the ledger shows who pays whom', async () => {
  const app = await launchApp([...EXAMPLE_GAME, '--stake', '0,25', '--seed', '1']);
  await app.press('space*12 down enter');
  await app.send('Bob, Cedric, Di\r');
  expect(app.text).toMatch(/Who is Di[^]*▸ A new player[^]*Alice, renamed/);
  await app.press('enter');
  await app.press('a');
  await app.wait(120_000);
  await app.press('m');
  expect(app.text).toMatch(/Ledger after 2 games[^]*Alice +1 +0 +-0\.75[^]*Alice pays \w+ 0\.75/);

  const folder = createTempFolder();
  jest.spyOn(process, 'cwd').mockReturnValueOnce(folder);
  await app.press('e');
  expect(readFileSync(listFiles(folder)[0], 'utf8')).toContain('Alice,1,0,-3,-0.75,0,');

  await app.press('enter up enter escape');
  expect(app.text).toContain('(Continue)');
  expect(listFiles(app.home, 'records')).toHaveLength(2);
});

test('a fixed roll that no longer fits after a W is reported, and later rolls are random', async () => {
  const app = await launchApp('lcr --rules wild --dice W.. WWW');
  await app.press('space enter space');
  expect(app.text).toContain('Bob rolls 2 dice. Chance takes over.');
  await app.press('space');
  expect(app.text).toContain('Bob rolled');
});

test('with real dice, a key that is not a face shows a message', async () => {
  const app = await launchApp('lcr --real-dice --pass right');
  await app.press('7');
  expect(app.text).toContain('7 is not a face');
});

test('long names leave room to say who is still in', async () => {
  const app = await launchApp(['lcr', '--players', 'Mary Ann Fitzgerald-Smith,Bo,Cy', '--dice', 'CCC']);
  await app.press('space');
  expect(app.text).toMatch(/Mary Ann Fitzg\w*… +0 still in/);
});
