import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import '../support/cleanUp';
import { createTempFolder, listFiles } from '../support/folders';
import { launchApp } from '../support/TestApp';

/** Plays a game in which Ann loses her only chip, and Tim B wins. */
async function playOneGame(...flags: string[]) {
  const app = await launchApp([
    'lcr',
    '--real-dice',
    '--pass',
    'right',
    '--players',
    'Ann,Tim B',
    '--chips',
    '1',
    ...flags,
  ]);
  await app.press('c');
  expect(app.text).toContain('Tim B wins!');
  return app;
}

test.each([
  ['--pass right', /Bob +3 [^]*Cedric +4 /],
  ['--pass LEFT', /Bob +4 [^]*Cedric +3 /],
])('with "%s", the first L pays the neighbour for that direction', async (flag, chips) => {
  const app = await launchApp(`lcr --real-dice ${flag}`);
  await app.press('l . .');
  expect(app.text).toMatch(chips);
});

test('with real dice the form offers left first, and takes any mapping of an ordinary die', async () => {
  const app = await launchApp();
  await app.press('enter down enter down*3 right');
  expect(app.text).toMatch(/Dice pass +to the left[^]*First roller +Alice[^]*Ordinary dice +\.\.\.LCR/);
  await app.press('down*6 right down');
  await app.send('LL.R.*\r');
  expect(app.text).toContain('one L, C and R');
  await app.press('backspace*6');
  await app.send('l . * . r .\r');
  expect(app.text).toMatch(/1=L 3=C 5=R[^]*Bob: type 3 faces/);
  await app.press('1 3 6');
  expect(app.text).toMatch(/Bob +1 [^]*Cedric +4 [^]*Pot 1/);
  const later = await launchApp('lcr --real-dice --pass right --rules wild', { home: app.home });
  expect(later.text).toContain('1=L 2=W 3=C 5=R');
});

test('three letters in the settings are still 4, 5 and 6, and a star is a C', async () => {
  const home = createTempFolder();
  writeFileSync(join(home, 'settings.jsonc'), '{"version": 1, "lcr": {"digits": "clr"}}');
  const app = await launchApp('lcr --real-dice --pass right', { home });
  await app.send('4*1');
  expect(app.text).toMatch(/Alice +1 [^]*Pot 2/);
});

test('typing one face too many visibly starts the next roll', async () => {
  const app = await launchApp('lcr --real-dice --pass right --chips 2');
  await app.press('r r .');
  expect(app.text).toMatch(/Bob is rolling[^]*Alice is done: R R[^]*Bob: type 2 faces/);
});

test('the app can roll for one player, after which faces are typed again', async () => {
  const app = await launchApp('lcr --real-dice --pass right --seed 1');
  await app.press('a');
  expect(app.text).toMatch(/Alice rolled[^]*Bob: type 3 faces/);
});

test('each game counts at its own stake, with its own options', async () => {
  const app = await playOneGame('--stake', '$1');
  await app.press('down enter down');
  await app.send('0.10');
  await app.press('down*4 right down*4 right enter');
  expect(app.text).toContain('Ann: type 2 faces');
  await app.press('. . c c m');
  expect(app.text).toMatch(/after 2 games.*0\.10 a chip[^]*Ann pays Tim B \$0\.80/);
});

test('the stake cannot be changed while a pot has rolled over', async () => {
  const app = await launchApp(
    'lcr --real-dice --pass right --players 2 --chips 1 --rules dot-to-win --stake 1',
  );
  await app.press('c c down enter down');
  await app.send('2\r');
  expect(app.text).toContain('was paid at the old stake');
});

test('a name that is corrected between games keeps its account', async () => {
  const app = await playOneGame();
  await app.press('down enter');
  await app.send('Ann, Tim\r');
  expect(app.text).toMatch(/▸ A new player[^]*Tim B, renamed/);
  await app.press('down enter c m');
  expect(app.text).toMatch(/Tim +2 +2 +\+2 chips[^]*Ann pays Tim 2 chips/);
  expect(app.text).not.toContain('Tim B');
});

test('undoing Play again returns to the finished game, which keeps a single record', async () => {
  const app = await playOneGame('--stake', '1');
  await app.press('n u down enter');
  expect(app.text).toContain('Tim B wins!');
  expect(listFiles(app.home, 'records').length).toBe(1);
  expect(listFiles(app.home, 'unfinished').length).toBe(1);
  await app.press('u . c');
  expect(listFiles(app.home, 'records').map((file) => readFileSync(file, 'utf8'))).toEqual([
    expect.stringContaining('"winner":"Ann"'),
  ]);
  app.close();
  expect((await launchApp('resume', { home: app.home })).text).toContain('Ann wins!');
});

test('after four rolls are undone and the first is retyped, redo brings back the other three', async () => {
  const app = await launchApp('lcr --real-dice --pass right --chips 5');
  await app.send('r..c..l..cc.');
  await app.press('u*4 l . . y*3');
  expect(app.text).toMatch(/1 Alice +L\.\.[^]*2 Bob +C\.\.[^]*3 Cedric +L\.\.[^]*4 Alice +CC\./);
});

test('an earlier roll is edited from the log, survives a resume, and is undone', async () => {
  const app = await launchApp('lcr --real-dice --pass right');
  await app.send('r..c..');
  await app.press('e enter down enter');
  await app.send('c.\r');
  expect(app.text).toContain('Alice rolls 3 dice');
  await app.send('c\r');
  app.close();
  const resumed = await launchApp('resume', { home: app.home });
  expect(resumed.text).toMatch(/1 Alice +C\.C[^]*2 Bob +C\.\./);
  await resumed.press('u');
  expect(resumed.text).toMatch(/1 Alice +R\.\.[^]*2 Bob +C\.\./);
});

test('the chips can be set to match the real table', async () => {
  const app = await launchApp('lcr --real-dice --pass right');
  await app.press('e down enter 1 down*3 right enter');
  expect(app.text).toMatch(/Alice +1 [^]*Pot 2[^]*Bob: type 3 faces[^]*Chips set to 1 3 3/);
});

test('a player who leaves is dropped from the odds and the next game, and a recorded winner is paid', async () => {
  const app = await launchApp('lcr --real-dice --pass right --stake 1');
  await app.press('e up up enter down enter enter');
  await app.waitFor(/Alice +3 .* 38\.2%[^]*Bob +0 left[^]*Cedric +3 .* 61\.8%/);
  await app.press('e down down enter down down enter');
  expect(app.text).toMatch(/Cedric wins![^]*Takes 6\.00/);
  expect(readFileSync(listFiles(app.home, 'records')[0], 'utf8')).toContain('"corrected":true');
  await app.press('n');
  expect(app.text).not.toContain('Bob');
  expect(app.text).toContain('Game 2: Cedric leads +3.00');
});

test.each([
  ['enter', /Bob +4 [^]*Cedric +3 /],
  ['down enter', /Bob +3 [^]*Cedric +4 /],
])('real dice without a direction ask for one, and "%s" answers', async (keys, chips) => {
  const app = await launchApp('lcr --real-dice');
  expect(app.text).toContain('Which way do the dice pass?');
  await app.press(`${keys} l . .`);
  expect(app.text).toMatch(chips);
});

test('the direction is asked once for an evening, and once for a group', async () => {
  const app = await launchApp('lcr --real-dice --players Ann,Bo,Cy --chips 1 --group Friday');
  await app.press('enter c c n');
  expect(app.text).toContain('L → Cy');
  const later = await launchApp('lcr --group Friday', { home: app.home });
  await later.press('enter');
  expect(later.text).toContain('L → Bo');
});
