import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import '../support/cleanUp';
import { createTempFolder, listFiles } from '../support/folders';
import { runCli, startCli } from '../support/processes';
import { SshGuest } from '../support/sshGuests';

const WINNERS_ONLY = 'lcr --players Ann,Bo,Cy --winners-only --stake';

function playEvening(input: string, { stake = '$1', flags = '', home = createTempFolder() } = {}) {
  return { home, ...runCli(`${WINNERS_ONLY} ${stake} ${flags}`, { input, home }) };
}

const readSeason = (home: string) => JSON.parse(runCli('records --season --json', { home }).stdout);

describe('winners only, in plain mode', () => {
  test('each line is a winner or a buy-in, and the debts stay unpaid', () => {
    const { home, stdout, status } = playEvening('\ufeff ann \r\nBUY  bo\r\nCy\r\nbuy Ann');
    expect(status).toBe(0);
    expect(stdout).toContain('Up: Cy +$6.00, Ann +$3.00\nDown: Bo -$9.00');
    expect(listFiles(home, 'unfinished')).toEqual([]);
    expect(readSeason(home)).toEqual({
      people: [
        { name: 'Cy', games: 2, wins: 1, net: [{ currency: '$', amount: 6 }] },
        { name: 'Ann', games: 2, wins: 1, net: [{ currency: '$', amount: 3 }] },
        { name: 'Bo', games: 2, wins: 0, net: [{ currency: '$', amount: -9 }] },
      ],
      debts: [
        { from: 'Bo', to: 'Cy', currency: '$', amount: 6 },
        { from: 'Bo', to: 'Ann', currency: '$', amount: 3 },
      ],
    });
  });

  test('any other line names its cause, and changes nothing', () => {
    const { stdout } = playEvening('Zed\n\nbuy\nbuy Zed\nbuy Bo\nnobody\nAnn', { flags: '--buy-ins off' });
    expect(stdout).toMatch(
      /called "Zed"[^]*is empty[^]*Say who buys[^]*called "Zed"[^]*no buy-ins[^]*somebody/,
    );
    expect(stdout).toContain('LCR night: 1 game\nWinner: Ann');
    expect(stdout).toContain('Up: Ann +$6.00');
  });

  test('someone who types undo or quit is told what to do instead', () => {
    const { stdout } = playEvening('Ann\nundo\nQ\nBo');
    expect(stdout).toContain('> undo\nThere is no undo here.');
    expect(stdout).toContain('> Q\nThe end of input (Ctrl-D) ends the evening.');
    expect(stdout).toContain('Winners: Ann and Bo');
  });

  test('under dot to win, a pot can roll over', () => {
    expect(playEvening('nobody\nBo', { flags: '--rules dot-to-win' }).stdout).toContain('Bo wins $18.00');
  });

  test('a dash rolls the pot over, even if a player is called Nobody', () => {
    const { stdout } = runCli('lcr --players Ann,Nobody --winners-only --rules dot-to-win', {
      input: '-\nnobody',
    });
    expect(stdout).toContain("'-' if the pot rolls over");
    expect(stdout).toContain('Nobody wins 12 chips.');
  });

  test('with buy-ins off, none is offered', () => {
    expect(playEvening('', { flags: '--buy-ins off' }).stdout).not.toContain('buy NAME');
  });

  test('with cash on the table, the season has nets and no debts', () => {
    const season = readSeason(playEvening('Ann', { flags: '--cash' }).home);
    expect(season.people[0].net).toEqual([{ currency: '$', amount: 6 }]);
    expect(season.debts).toEqual([]);
  });

  test('a buy-in survives a kill', async () => {
    const host = startCli(`${WINNERS_ONLY} $1 --plain`);
    host.pty.write('Ann\rbuy Bo\r');
    await host.waitFor('Bo buys in');
    host.pty.kill('SIGKILL');
    await host.exited;
    expect(runCli('resume', { home: host.home, input: 'Cy' }).stdout).toContain('Down: Bo -$9.00');
  });
});

test('plain mode takes a buy-in between rolls', () => {
  const { stdout } = runCli('lcr --players Ann,Bo,Cy --dice CCC', { input: 'r\nbuy Bo\nbuy ann\n' });
  expect(stdout).toMatch(/Bo still has chips[^]*Ann buys in for 3 chips[^]*Players: Ann \(3 chips\)/);
});

describe('pay', () => {
  test('takes part of a debt, and the summary says what is left', () => {
    const { home } = playEvening('Ann');
    expect(runCli('pay bo ANN 1.25', { home }).stdout).toBe('Bo has paid Ann $1.25, and still owes $1.75.\n');
    expect(runCli('records --summary', { home }).stdout).toContain('Bo pays Ann $3.00 ($1.75 still to pay)');
  });

  test('refuses what does not fit a debt, and records nothing', () => {
    const { home } = playEvening('Ann');
    for (const [command, reason] of [
      ['pay Bo Ann 3.01', 'too much: Bo owes Ann $3.00'],
      ['pay Ann Bo 1', 'Ann owes Bo nothing. Bo owes Ann $3.00'],
      ['pay Zed Ann 1', 'Nobody called "Zed"'],
      ['pay Bo bo 1', 'Both names mean Bo'],
      ['pay Bo Ann 1.005', 'or at most 2 decimal places'],
      ['pay Bo Ann 0', 'more than 0'],
      ['pay Bo Ann -1', 'must be an amount'],
      ['pay Bo Ann €1', 'nothing in €'],
      ['pay Bo Ann', 'who paid, whom and how much'],
    ]) {
      const { stderr, status } = runCli(command, { home });
      expect(stderr).toContain(reason);
      expect(status).toBe(2);
    }
    expect(listFiles(home).filter((file) => file.endsWith('people.json'))).toEqual([]);
  });

  test('takes a name with spaces in any spacing, and says when it needs quotes', () => {
    const home = createTempFolder();
    runCli(['lcr', '--players', 'Aunt May,Bo', '--winners-only', '--stake', '$1'], { input: 'Bo', home });
    expect(runCli(['pay', ' aunt  may', 'Bo', '1'], { home }).stdout).toContain('Aunt May has paid Bo $1.00');
    expect(runCli('pay Aunt May Bo 1', { home }).stderr).toContain('in quotes, as in "Aunt May"');
  });

  test('shows how to quote an amount that the shell has emptied', () => {
    expect(runCli(['pay', 'Bo', 'Ann', '']).stderr).toContain("pay Bo Ann '$4.50'");
  });

  test('never guesses between currencies', () => {
    const { home } = playEvening('Ann', { stake: '10kr', home: playEvening('Ann').home });
    expect(runCli('pay Bo Ann 2', { home }).stderr).toContain(
      '30.00 kr and $3.00. Give the amount with its currency',
    );
    expect(runCli('pay Bo Ann 2 kr', { home }).stdout).toContain('still owes 28.00 kr');
  });

  test('counts a payment once after two copies of the people file were merged', () => {
    const { home } = playEvening('Ann');
    runCli('pay Bo Ann 1', { home });
    const people = JSON.parse(readFileSync(join(home, 'people.json'), 'utf8'));
    writeFileSync(
      join(home, 'people.json'),
      JSON.stringify({ ...people, payments: [...people.payments, ...people.payments] }),
    );
    expect(runCli('records --season', { home }).stdout).toContain('Bo owes Ann $2.00');
  });
});

test('the sample game night still adds up to the same nets and debts', () => {
  const home = createTempFolder();
  cpSync(join(__dirname, '../samples/3/game-night'), home, { recursive: true });
  expect(readSeason(home)).toEqual(JSON.parse(readFileSync(join(home, 'season.json'), 'utf8')));
});

test.each([
  ['records --summary --json', 'not both'],
  ['records --summary', 'no ledger yet'],
  ['lcr --winners-only --dice CCC', 'not both'],
  ['lcr --buy-ins some', '--buy-ins must be off, any, or'],
  ['host --headless --port 0 --group Friday', 'no group "Friday"'],
  ['host --headless --port 0 --game tetris --group Friday', 'Only LCR has groups'],
])('%s is refused', (command, reason) => {
  expect(runCli(command).stderr).toContain(reason);
});

test("host --group seats the group with its options, and a guest takes over a member's seat", async () => {
  const { home } = playEvening('', { flags: '--group Friday' });
  const host = startCli('host --headless --listen 127.0.0.1 --port 0 --group friday', home);
  await host.waitFor('Ctrl-C closes it');
  const [, code, port] = /join (\w+)@127\.0\.0\.1:(\d+)/.exec(host.text)!;
  const bo = await SshGuest.connect({ code, port: Number(port) }, 'bo');
  await bo.waitFor(/In the room: 3[^]*Bo \(you\)/);
  bo.press('s');
  await bo.waitFor('Game 1: who won?');
  bo.press('3');
  await bo.waitFor('Takes $9.00');
  expect(runCli('records --summary', { home }).stdout).toContain('LCR with Friday');
});
