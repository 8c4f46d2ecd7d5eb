import '../support/cleanUp';
import { listFiles } from '../support/folders';
import { runCli } from '../support/processes';
import { launchApp } from '../support/TestApp';

const WINNERS_ONLY = 'lcr --players Ann,Bo,Cy,Di --stake $1 --winners-only';

async function openDebts(home: string) {
  const app = await launchApp('', { home });
  await app.click('LCR  ');
  await app.click('Season');
  await app.press('right right');
  return app;
}

describe('winners only', () => {
  test('needs only names and a stake in the form, and then two keys a game', async () => {
    const app = await launchApp();
    await app.press('enter down enter');
    await app.send('Ann, Bo\t$1\t');
    await app.press('right enter 2 n 2 n');
    expect(app.text).toMatch(/Game 3: who won\?[^]*2 Bo +2 +\+\$6\.00/);
  });

  test.each([[[80, 24]], [[160, 50]]])('takes the winner from a click at %j', async (size) => {
    const app = await launchApp('lcr --players Ann,李雷 --winners-only', { size: size as [number, number] });
    await app.click('Ann');
    expect(app.text).toContain('Takes 6 chips');
  });

  test('a second Enter on Play again picks nobody, until an arrow has chosen', async () => {
    const app = await launchApp(WINNERS_ONLY);
    await app.press('1 enter enter');
    expect(app.text).toContain('Game 2: who won?');
    await app.press('up enter');
    expect(app.text).toContain('Di wins!');
  });

  test('takes two digits at a table of more than ten', async () => {
    const app = await launchApp('lcr --players 12 --winners-only');
    await app.press('1 3');
    expect(app.text).toContain('Nobody has the number 13.');
    await app.press('1 2');
    expect(app.text).toContain('Lena wins!');
  });

  test('lets a pot roll over under dot to win', async () => {
    const app = await launchApp(`${WINNERS_ONLY} --rules dot-to-win`);
    await app.press('- n');
    expect(app.text).toContain('Playing for $24.00');
  });

  test('can be switched to every roll between games', async () => {
    const app = await launchApp(WINNERS_ONLY);
    await app.press('1 down enter down down left enter space');
    expect(app.text).toMatch(/Game 2: Ann leads \+\$9\.00[^]*Bo rolled/);
  });
});

test('a player who is out buys in, the odds say that they assume no buy-ins, and undo takes it back', async () => {
  const app = await launchApp('lcr --stake $1 --dice CCC');
  await app.press('space');
  expect(app.footer).toContain('b buy in');
  await app.press('b enter');
  expect(app.text).toMatch(/Alice +3 [^]*Pot 3[^]*Alice bought in/);
  await app.press('u');
  expect(app.text).toMatch(/Alice +0 still in[^]*odds assume no buy-ins/);
});

test('with buy-ins off, the key does nothing and the odds have no note', async () => {
  const app = await launchApp('lcr --buy-ins off --dice CCC');
  await app.press('space b');
  expect(app.text).not.toMatch(/buy/i);
});

test('a player who has reached the limit is not offered another buy-in', async () => {
  const app = await launchApp(`${WINNERS_ONLY} --buy-ins 1`);
  await app.press('b enter b');
  expect(app.text).toMatch(/Who buys in\?[^]*\$3\.00\.[\s│]+▸ Bo/);
});

test('a latecomer sits where the host says, gets odds, and stays for the next game', async () => {
  const app = await launchApp('lcr --stake $1');
  await app.press('b enter D i down left left enter');
  await app.waitFor(/Alice +3 .* 23\.9%[^]*Di +3 .* 24\.3%[^]*Bob +3 .* 25\.5%/);
  await app.press('e down down enter enter n');
  expect(app.text).toMatch(/Alice +3 [^]*▸ Di +3 [^]*Bob +3 /);
});

test('a leaver cashes out and settles, which the season knows before the game ends', async () => {
  const app = await launchApp('lcr --players Ann,Bo,Cy,Di --stake $1 --dice CC.');
  await app.press('space x enter');
  await app.click('Cash out 1 chip for $1.00');
  expect(app.text).toMatch(/Ann pays \w+ \$2\.00/);
  await app.click('Pay later');
  expect(runCli('records --season', { home: app.home }).stdout).toMatch(/Ann owes \w+ \$2\.00/);
  expect(runCli('records --json', { home: app.home }).stdout.trim()).toBe('[]');
  await app.press('u');
  expect(listFiles(app.home, 'records')).toEqual([]);
});

test('someone who leaves between games is not in the next', async () => {
  const app = await launchApp(WINNERS_ONLY);
  await app.press('1 x down enter');
  expect(app.text).toContain('Bo pays Ann $3.00');
  await app.press('enter n');
  expect(app.text).toMatch(/1 Ann [^]*2 Cy [^]*3 Di /);
});

test('a winner is changed from the ledger, and the season and Records follow at once', async () => {
  const app = await launchApp(WINNERS_ONLY);
  await app.press('1 n');
  await app.wait(1000);
  await app.press('3 n m w down enter down enter');
  expect(app.text).toMatch(/Ledger after 2 games[^]*Bo +2 +1 +\+\$6\.00[^]*Ann +2 +0 +-\$6\.00/);
  app.close();
  const { stdout } = runCli('records --json', { home: app.home });
  expect(JSON.parse(stdout).map(({ outcome }: { outcome: string }) => outcome)).toEqual(['Cy won', 'Bo won']);
  const resumed = await launchApp('resume', { home: app.home });
  await resumed.press('u');
  expect(resumed.text).toMatch(/1 Ann +1 +\+\$6\.00/);
  expect(listFiles(app.home, 'records')).toHaveLength(2);
});

test('an evening that has ended is corrected from the season, and what was paid in error is owed back', async () => {
  const app = await launchApp('lcr --players Ann,Bo --stake $1 --winners-only');
  await app.press('1 m enter up enter escape');
  await app.wait(1000);
  await app.click('LCR  ');
  await app.click('Season');
  await app.press('right enter w enter down enter right');
  expect(app.text).toMatch(/1 evening, 1 game[^]*Ann owes Bo +\$6\.00/);
  await app.wait(1000);
  await app.press('left enter w enter enter right');
  expect(app.text).toContain('Nobody owes anything');
  expect(listFiles(app.home, 'unfinished')).toEqual([]);
});

test('the summary says what to hand back after a part payment to the wrong winner, until it is', async () => {
  const app = await launchApp('lcr --players Ann,Bo,Cy --stake $1 --winners-only');
  const { home } = app;
  const readSummary = () => runCli('records --summary', { home }).stdout;
  await app.press('1');
  runCli('pay Bo Ann 2', { home });
  expect(readSummary()).not.toContain('back');
  await app.press('m w enter up enter s');
  expect(app.text).toMatch(/Bo pays Cy \$3\.00[^]*Ann gives Bo back \$2\.00/);
  expect(readSummary()).toContain('Ann gives Bo back $2.00');
  runCli('pay Ann Bo 2', { home });
  expect(readSummary()).not.toContain('back');
});

test('a long evening says that it remembers only its last 50 games', async () => {
  const app = await launchApp('lcr --players Ann,Bo --winners-only');
  await app.press(`${'1 n '.repeat(51)}m w`);
  expect(app.text).toContain('Only the last 50 games of 51 can be changed.');
  await app.press('escape s');
  expect(app.text).toContain('Ann won at least 50 games in a row');
});

test('a change of winner that follows a refused change is confirmed at once', async () => {
  const app = await launchApp(WINNERS_ONLY);
  await app.press('1 x down enter enter n m w enter down enter');
  expect(app.text).toContain('Bo has settled up and gone');
  await app.press('w enter down down enter');
  expect(app.text).toContain('Cy won game 1.');
});

test('a leaver is told when their amount includes the game in play', async () => {
  const app = await launchApp(WINNERS_ONLY);
  await app.press('1 n x down enter down enter');
  expect(app.text).toMatch(/Bo pays Ann \$6\.00[^]*including the game in play/);
});

test.each([
  ['$1', '-$3.00'],
  ['1kr', '-3.00 kr'],
])('a summary at a stake of %s keeps each name on one row with its net', async (stake, net) => {
  const losers = ['Bo', 'Cy', 'Margaret', 'José', 'Christopher', 'Li', 'Max', 'Nora', 'Penelope'];
  const app = await launchApp(`lcr --winners-only --stake ${stake} --players Ann,${losers.join(',')}`);
  await app.press('1 m s');
  for (const name of losers) expect(app.text).toContain(`${name} ${net}`);
});

test('the cards on a television show no net before the first game', async () => {
  const app = await launchApp('lcr --winners-only', { size: [200, 55] });
  expect(app.text).not.toContain('0 chips');
  await app.press('1 n');
  expect(app.text).toContain('-3 chips');
});

test('a dialog on a television leaves the seats beside it in view', async () => {
  const app = await launchApp('lcr --players Ann,Bo,Cy,Di,Ed,Flo,Gus,Hal,Ida --winners-only', {
    size: [200, 55],
  });
  await app.press('b');
  expect(app.text).toContain('Who buys in?');
  expect(app.text).toMatch(/│ +│ ▸ Ann +│ +│/);
});

test('an evening that is still open is corrected only at its table', async () => {
  const app = await launchApp(WINNERS_ONLY);
  await app.press('1 n escape');
  await app.click('LCR  ');
  await app.click('Season');
  await app.press('right enter w');
  expect(app.text).toContain('This evening is still open');
});

test('a winner that is changed after the game has ended reaches its record', async () => {
  const app = await launchApp(WINNERS_ONLY);
  await app.press('1 m w enter down enter');
  expect(runCli('records --season', { home: app.home }).stdout).toContain('Ann owes Bo $3.00');
});

test('the evening ends with its summary, which one key copies', async () => {
  const app = await launchApp(WINNERS_ONLY);
  await app.press('1 n m enter');
  await app.click('Pay later');
  expect(app.text).toMatch(/Winner: Ann[^]*Bo pays Ann \$3\.00/);
  let copied = '';
  app.term.parser.registerOscHandler(52, (data) =>
    Boolean((copied = Buffer.from(data.slice(2), 'base64').toString())),
  );
  await app.press('c');
  expect(`${copied}\n`).toBe(runCli('records --summary', { home: app.home }).stdout);
});

describe('in Debts', () => {
  const createHomeWithDebts = async () => {
    const app = await launchApp('lcr --players Ann,Bo --stake $1 --winners-only');
    await app.press('1');
    app.close();
    return app.home;
  };

  test('part of a debt can be paid, but no more than is owed', async () => {
    const app = await openDebts(await createHomeWithDebts());
    await app.press('p 4 enter');
    expect(app.text).toContain('too much: Bo owes Ann $3.00');
    await app.press('backspace 1 enter');
    expect(app.text).toMatch(/Bo owes Ann +\$2\.00[^]*Bo paid Ann +\$1\.00/);
  });

  test('two running copies cannot both enter the same payment', async () => {
    const home = await createHomeWithDebts();
    const [first, second] = [await openDebts(home), await openDebts(home)];
    await first.press('p 1 enter');
    await second.press('p 1 enter');
    expect(second.text).toMatch(/Bo owes Ann +\$2\.00[^]*has just changed elsewhere/);
  });
});

describe('Who is here tonight?', () => {
  test('starts with everyone ticked, takes a new name, and does not change the group', async () => {
    const { home } = await launchApp(`${WINNERS_ONLY} --group Family --cash`);
    const app = await launchApp('lcr --group family', { home });
    await app.press('down space a E d enter');
    expect(app.text).toMatch(/\[x\] Ann[^]*\[ \] Bo[^]*\[x\] Ed[^]*\[x\] Cy[^]*4 players/);
    await app.press('enter');
    expect(app.text).toMatch(/1 Ann [^]*2 Ed [^]*3 Cy [^]*cash on the table/);
    expect((await launchApp('lcr --group family', { home })).text).toMatch(/\[x\] Bo [^]*4 players/);
  });

  test('needs two players', async () => {
    const { home } = await launchApp('lcr --players Ann,Bo --group Pair');
    const app = await launchApp('lcr --group pair', { home });
    await app.press('space enter');
    expect(app.text).toContain('at least 2 players');
  });

  test('lists someone who left the last table early', async () => {
    const app = await launchApp(WINNERS_ONLY);
    await app.press('1 x down enter enter n 1 escape t');
    expect(app.text).toMatch(/\[x\] Ann[^]*\[x\] Bo[^]*\[x\] Cy/);
  });

  test('follows a rename that was made between two games', async () => {
    const app = await launchApp('lcr --players Ann,Bo --winners-only --group Pair');
    await app.press('1 down enter');
    await app.send('Ann, Robert\r');
    await app.click('Bo, renamed');
    await app.press('1');
    expect((await launchApp('lcr --group pair', { home: app.home })).text).toContain('[x] Robert');
  });
});
