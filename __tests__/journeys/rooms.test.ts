import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { Server } from 'node:net';
import { join } from 'node:path';
import { InputError } from '../../src/core/errors';
import { planWithHeuristics } from '../../src/games/tetris/bot/search/HeuristicSearch';
import { getGameState } from '../../src/games/tetris/movegen/GameState';
import { LocalSeat } from '../../src/games/tetris/online/client/LocalSeat';
import { Room } from '../../src/rooms/server/Room';
import { SshServer } from '../../src/rooms/transport/SshServer';
import { findFolders } from '../../src/storage/folders';
import '../support/cleanUp';
import type { Emulator } from '../support/Emulator';
import { createTempFolder, listFiles } from '../support/folders';
import { SshGuest } from '../support/sshGuests';
import { launchApp, type TestApp } from '../support/TestApp';

function readInvitation({ text }: Emulator) {
  const [line, port, code] = /ssh -p (\d+) (\w+)@127\.0\.0\.1/.exec(text)!;
  return { line, port: Number(port), code };
}

async function hostFromMenu() {
  const ann = await launchApp('--seed 1');
  await ann.click('Host a room');
  await ann.press('down down A n n down 0 enter');
  await ann.waitFor('Ann (you)');
  return ann;
}

async function joinFromMenu(line: string, name: string, home?: string) {
  const app = await launchApp([], { home });
  await app.click('Join a room');
  await app.send(`\x1b[200~${line}\r\n\x1b[201~`);
  await app.press(`down ${[...name].join(' ')} enter`);
  return app;
}

async function joinThreeFriends() {
  const ann = await hostFromMenu();
  const invitation = readInvitation(ann);
  const bo = await SshGuest.connect(invitation, 'Bo');
  const cy = await joinFromMenu(invitation.line, 'Cy');
  for (const screen of [ann, bo, cy]) await screen.waitFor('In the room: 3');
  const advanceClocks = (ms = 20) => [ann, cy].forEach((app) => app.clock.advance(ms));
  return { ann, bo, cy, invitation, pass: advanceClocks };
}

const findRow = (screen: Emulator, name: string) =>
  screen.lines.find((line) => new RegExp(`^│. ${name} `).test(line));

test('no port is opened until the form is submitted, and the form asks who may reach the room', async () => {
  const listen = jest.spyOn(Server.prototype, 'listen');
  const ann = await launchApp();
  await ann.click('Host a room');
  expect(ann.findLine('Who may reach it')).toContain('only this machine');
  await ann.press('right');
  expect(ann.findLine('Who may reach it')).toContain('the network');
  expect(listen).not.toHaveBeenCalled();

  await ann.press('left up up 0 enter');
  await ann.waitFor('Only this machine can reach it');
  expect(listen.mock.calls).toEqual([[{ host: '127.0.0.1', port: 0 }]]);
  expect(ann.text).toMatch(/lcr-tui join \w{10}@127\.0\.0\.1:\d+/);
  expect(ann.text).toMatch(/Host key SHA256:.{43}/);
  listen.mockRestore();
});

test('three friends play an evening with stakes, then a match of Tetris, and a rematch', async () => {
  const { ann, bo, cy, pass: advanceClocks } = await joinThreeFriends();
  const everyone = [ann, bo, cy];
  bo.press('r');
  await ann.waitFor(/Bo +ready/);
  await ann.press('g down $ 0 . 5 0 enter');
  await cy.waitFor('$0.50 a');

  await ann.press('s');
  await bo.waitFor('Ann rolls 3 dice');
  bo.press('space');
  await bo.waitFor("It is Ann's turn.");
  await ann.press('space');
  await bo.waitFor('Your turn: roll');
  await ann.waitFor('roll for Bo');
  bo.press('space');
  await cy.waitFor('Your turn: roll');
  await cy.press('space');
  await ann.waitFor('Cy rolled');
  await ann.waitFor('Game over', () => ann.press('space'));
  for (const screen of everyone) await screen.waitFor('Game over');
  expect(findRow(bo, 'Cy')?.slice(0, 20)).toBe(findRow(cy, 'Cy')?.slice(0, 20));
  bo.press('m');
  await bo.waitFor(/pays \w+ \$1\.50/);
  expect(bo.footer).not.toContain('CSV');

  await ann.press('escape g right enter');
  await ann.waitFor('Start Tetris');
  await ann.press('s');
  for (const screen of everyone) await screen.waitFor('Hold');
  expect(bo.text).toMatch(/Hold +┌ Bo ─[^]*┌ Ann ─.*┌ Cy ─/);
  await bo.waitFor(() => bo.board.join().includes(':'), advanceClocks);
  await cy.waitFor(() => cy.board.join().includes(':'), advanceClocks);
  await ann.press('p escape');
  await ann.waitFor('Back to the game');
  await ann.press('enter space*25');
  bo.press('space*25');
  await cy.waitFor('You won!', advanceClocks);
  await bo.waitFor('Cy won 1-0-0', advanceClocks);

  bo.press('r');
  await ann.waitFor(/Bo .* ready/);
  await ann.press('r');
  for (const screen of everyone) await screen.waitFor(() => !screen.text.includes('Rounds'), advanceClocks);
  expect(listFiles(cy.app.store.folder, 'records')).toHaveLength(1);
});

test('the results of a match of several rounds give each player in each round, and scroll', async () => {
  const { ann, bo, cy, pass: advanceClocks } = await joinThreeFriends();
  await ann.press('g right down right*4 enter');
  await ann.waitFor('Start Tetris');
  await ann.press('s');
  const loseRounds = async () => {
    advanceClocks(200);
    await ann.press('space*3');
    bo.press('space*3');
  };
  await cy.waitFor('You won!', loseRounds);
  expect(cy.text).toMatch(/Rounds +APM +PPS +VS +APP +Sent +Cleared/);
  expect(cy.text).toMatch(/ 2 +Ann .*\n.* Bo .*\n.* Cy +won /);
  expect(cy.text).not.toMatch(/│ 5 +Ann /);
  await cy.press('down*3');
  expect(cy.text).toMatch(/│ 5 +Ann /);
});

test("a player's garbage meter turns solid as soon as the attack has travelled", async () => {
  const getGame = jest.spyOn(LocalSeat.prototype, 'getGame');
  const ann = await hostFromMenu();
  const cy = await joinFromMenu(readInvitation(ann).line, 'Cy');
  await ann.waitFor('In the room: 2');
  await ann.press('g right enter');
  await ann.waitFor('Start Tetris');
  await ann.press('s');
  for (const app of [ann, cy]) await app.waitFor('Hold');
  for (const app of [ann, cy]) await app.wait(1600);

  const annsSeat = (getGame.mock.contexts as LocalSeat[]).find(({ seat }) => seat === 0)!;
  const game = annsSeat.getGame();
  while (game.tally.sent === 0)
    for (const key of planWithHeuristics(getGameState(game)!, { goal: 'attack', effort: 100 })!.keys)
      annsSeat.send(key);
  await cy.waitFor('incoming', () => [ann, cy].forEach((app) => app.clock.advance(1)));
  const getFootOfMeter = () => cy.lines[21][8];
  expect(getFootOfMeter()).toBe('▒');
  await cy.wait(500);
  expect(getFootOfMeter()).toBe('█');
  getGame.mockRestore();
});

test("in a match, Ctrl-Z suspends nobody, and an ssh guest's key is held until its release", async () => {
  const { ann, bo, cy, pass: advanceClocks } = await joinThreeFriends();
  bo.channel.write('\x1b[?0u');
  await ann.press('g right enter');
  await ann.waitFor('Start Tetris');
  await ann.press('s');
  for (const screen of [bo, cy]) await screen.waitFor(() => screen.board.join().includes(':'), advanceClocks);
  await cy.press('ctrl-z');
  expect(cy.text).toContain('Nobody can pause a match.');
  expect(cy.input.isRaw).toBe(true);

  expect(bo.modesLeftOn).toEqual(['releases']);
  bo.channel.write('\x1b[1;1:1D');
  await bo.waitFor(() => bo.board.some((row) => row.startsWith(':')), advanceClocks);
  bo.channel.write('\x1b[1;1:3Dq');
  await bo.closed;
  expect(bo.modesLeftOn).toEqual([]);
});

test('after a game of LCR, a guest can only mark themselves ready, and is shown a dropped connection', async () => {
  const addConnection = jest.spyOn(Room.prototype, 'addConnection');
  const { ann, cy } = await joinThreeFriends();
  await ann.press('s');
  await ann.waitFor('Game over', () => ann.press('space'));
  await cy.waitFor('Game over');
  expect(cy.footer).toContain('n ready for more');

  addConnection.mockImplementation().mock.calls[2][0].close();
  await cy.waitFor('Calling again');
});

test('a host whose own screen is disconnected from the room is told why', async () => {
  const addConnection = jest.spyOn(Room.prototype, 'addConnection');
  const ann = await hostFromMenu();
  addConnection.mock.calls[0][0].send('nonsense');
  await ann.waitFor('The room has closed. The room sent something');
});

test('the host adds a local player, moves seats, and types real dice', async () => {
  const { ann, bo } = await joinThreeFriends();
  await ann.click('Add a player beside me');
  await ann.press('D i enter');
  await ann.waitFor(/4 Di +with host/);
  await ann.press('tab up');
  for (const seat of [3, 2, 1]) {
    await ann.press('-');
    await bo.waitFor(`${seat} Di`);
  }
  await ann.press('g down*4 right enter s');
  await ann.waitFor('Di is rolling');
  await ann.press('c c .');
  await bo.waitFor('2 chips to the pot');
});

test("an ssh guest whose connection drops returns with their seat key, or with the host's approval", async () => {
  const { ann, bo, invitation } = await joinThreeFriends();
  const key = /seat key: (\w+)/.exec(bo.text)![1];
  await ann.press('s');
  await ann.waitFor('Your turn');
  await ann.press('space');
  bo.client.destroy();
  await ann.waitFor('Bo is away');

  const rejoined = await SshGuest.connect(invitation, 'Bo');
  await rejoined.waitFor('The seat of "Bo" is kept for them.');
  rejoined.channel.write(`${key}\r`);
  await rejoined.waitFor('Your turn: roll');
  rejoined.press('q');
  await rejoined.closed;
  expect(rejoined.text.trim()).toBe(`You have left the room. Your seat is kept, and its key is ${key}.`);
  await ann.waitFor('Bo is away');

  const keyless = await SshGuest.connect(invitation, 'Bo');
  await ann.press('escape');
  await ann.waitFor('Let them');
  await ann.press('y');
  await keyless.waitFor('Your turn: roll');
});

test('closing the room disconnects everyone, and Continue reopens it with the same code', async () => {
  const { ann, bo, cy, invitation } = await joinThreeFriends();
  await ann.press('s');
  await ann.waitFor('Your turn');
  await ann.press('space');
  await bo.waitFor('Ann rolled');
  await ann.press('escape escape down enter');
  await bo.closed;
  expect(bo.text.trim()).toBe('The host has closed the room.');
  await cy.waitFor('The host has closed the room.');
  ann.close();

  const later = await launchApp([], { home: ann.home });
  await later.press('up enter enter');
  await later.waitFor('Bo is away');
  const rejoined = await SshGuest.connect(invitation, 'Bo');
  await rejoined.waitFor('Your turn: roll');
  await later.press('escape');
  expect(readInvitation(later)).toEqual(invitation);
});

test('a mistake in the join form is reported, and the form stays open', async () => {
  const { port } = readInvitation(await hostFromMenu());
  const mistakes: [string, string][] = [
    ['no address', 'looks like CODE@HOST:PORT'],
    [`wrongcode@127.0.0.1:${port}`, 'The code is wrong'],
  ];
  for (const [line, reason] of mistakes) {
    const app: TestApp = await joinFromMenu(line, 'Cy');
    await app.waitFor(reason);
    expect(app.text).toContain(line);
  }
});

test('a guest can switch to ASCII, and markup in a name is shown as text', async () => {
  const ann = await hostFromMenu();
  const bo = await SshGuest.connect(readInvitation(ann), '{red-fg}Bo{/}');
  await ann.waitFor('{red-fg}Bo{/}');
  bo.press('a');
  await bo.waitFor('+ In the room');
  expect(bo.text).toMatch(/^[\n -~]*$/);
});

test('for Tetris, the two rows of the ssh command can be copied together, and turn off the keystroke delay', async () => {
  const ann = await hostFromMenu();
  const { line } = readInvitation(ann);
  expect(ann.text).not.toContain('ObscureKeystrokeTiming');
  await ann.press('g right enter');
  await ann.waitFor('Start Tetris');
  const [, first, second] = ann.lines;
  expect(first).toBe(`  ${line.padEnd(77)}\\`);
  expect(second.trim()).toBe('-o IgnoreUnknown=ObscureKeystrokeTiming -o ObscureKeystrokeTiming=no');
  expect(ann.text).toContain('Draw with ASCII only');
});

test("the lobby's actions keep their rows, and a disabled action does nothing", async () => {
  const { ann, bo } = await joinThreeFriends();
  const findActionRows = ({ lines }: Emulator) =>
    ['Start LCR', 'Add a bot', 'Stop the game', 'My keys'].map((label) =>
      lines.findIndex((line) => line.includes(label)),
    );
  const rows = findActionRows(ann);
  expect(rows).not.toContain(-1);
  expect(findActionRows(bo)).toEqual(rows);
  expect(bo.text).toContain('▸ I am ready');
  expect(bo.text).toContain('(Add a bot)');
  await ann.click('Stop the game');
  expect(ann.text).not.toContain('Stop the game?');

  await ann.press('s');
  await ann.waitFor('Your turn');
  await ann.press('escape');
  expect(findActionRows(ann)).toEqual(rows);
  expect(ann.text).toContain('(Start LCR)');
  expect(ann.text).toContain('▸ Back to the game');
  await ann.press('tab enter');
  expect(ann.text).toContain('(Remove from the room)');
});

describe('the host is asked before the room closes', () => {
  test.each([
    ['the lobby', ''],
    ['help', '?'],
    ['a form', 'g'],
    ['the question that Esc asks', 'escape'],
  ])('by q in %s, however often it is pressed', async (_, keys) => {
    const ann = await hostFromMenu();
    const bo = await SshGuest.connect(readInvitation(ann), 'Bo');
    await ann.waitFor('In the room: 2');
    await ann.press(`${keys} q q q`.trim());
    expect(ann.text).toContain('Close the room?');
    await ann.press('enter');
    expect(ann.text).not.toContain('Close the room?');
    await ann.press('q down enter');
    await bo.closed;
    expect(bo.text.trim()).toBe('The host has closed the room.');
  });

  test.each([
    ['LCR', 's', 'Scoreboard'],
    ['Tetris', 'g right enter s', 'Hold'],
  ])('by q in a game of %s', async (_, keys, expectedText) => {
    const { ann } = await joinThreeFriends();
    await ann.press(keys);
    await ann.waitFor(expectedText);
    await ann.press('q');
    expect(ann.text).toContain('Close the room?');
  });

  test.each(['q', 'escape'])('by %s while a guest is typing their name', async (key) => {
    const ann = await hostFromMenu();
    await (await SshGuest.connect(readInvitation(ann))).waitFor('Your name');
    await ann.press(key);
    expect(ann.text).toContain('Close the room?');
  });

  test.each(['q', 'escape'])('by %s while a guest is disconnected', async (key) => {
    const ann = await hostFromMenu();
    (await SshGuest.connect(readInvitation(ann), 'Bo')).client.destroy();
    await ann.waitFor(/Bo +away/);
    await ann.press(key);
    expect(ann.text).toContain('Close the room?');
  });

  test('but not if it has no guests', async () => {
    const close = jest.spyOn(Room.prototype, 'close');
    await (await hostFromMenu()).press('q');
    expect(close).toHaveBeenCalled();
    close.mockRestore();
  });
});

describe('adding several local players', () => {
  async function addLocalPlayers(text: string) {
    const ann = await hostFromMenu();
    await ann.click('Add a player beside me');
    await ann.send(`\x1b[200~${text}\x1b[201~`);
    await ann.press('enter');
    return ann;
  }

  test.each(['Grandma Rose, Mia, Eli', 'Grandma  Rose;Mia;Eli;', 'Grandma Rose\r\nMia\r\nEli\r\n'])(
    '%j adds three',
    async (text) => {
      await (
        await addLocalPlayers(text)
      ).waitFor(/2 Grandma Rose +with host[^]*3 Mia +with host[^]*4 Eli +with host/);
    },
  );

  test.each([
    ['Rose, ann', '"ann" is taken'],
    ['Rose, Mia, ROSE', '"ROSE" is in the list twice'],
    ['Rose,, Mia', 'A name is missing'],
    [`Rose, ${'x'.repeat(25)}`, 'at most 24'],
    [Array.from({ length: 64 }, (_, index) => `P${index}`).join(), 'The room holds 64'],
  ])('list %# adds nobody, and says why', async (text, reason) => {
    const ann = await addLocalPlayers(text);
    expect(ann.text).toContain(reason);
    await ann.press('escape');
    expect(ann.text).toContain('In the room: 1');
  });
});

describe('with a damaged rooms.json', () => {
  function createDamagedHome(damage: (file: string) => void) {
    const home = createTempFolder();
    cpSync(join(__dirname, '../samples/rooms/home'), home, { recursive: true });
    const file = join(findFolders(home).data, 'rooms.json');
    damage(file);
    return { home, file };
  }
  const replaceInFile = (from: string | RegExp, to: string) => (file: string) =>
    writeFileSync(file, readFileSync(file, 'utf8').replace(from, to));

  test.each<[string, (file: string) => void]>([
    ['cut short', replaceInFile(/"tickets[^]*/, '')],
    ['empty', replaceInFile(/[^]*/, '')],
    ['newer', replaceInFile('"version": 1', '"version": 9')],
    ['missing', rmSync],
    ['a folder', (file) => [rmSync(file), mkdirSync(file)]],
    ['with no code', replaceInFile('frozenroom', '')],
    ['with another game', replaceInFile('"game": "lcr"', '"game": "tetris"')],
    ['with a wrong option', replaceInFile('"standard"', '"none such"')],
    ['with no address', replaceInFile('127.0.0.1', '')],
  ])('(%s) Continue resumes the game without its room, and says so', async (_, damage) => {
    const ann = await launchApp([], createDamagedHome(damage));
    await ann.press('up enter enter');
    await ann.waitFor('The game goes on without its room.');
    expect(ann.text).toContain('Scoreboard');
  });

  test('a guest still joins, is warned about the key, and the file is left alone', async () => {
    const { home, file } = createDamagedHome(replaceInFile(/[^]*/, 'spoilt'));
    rmSync(join(home, 'unfinished'), { recursive: true });
    const cy = await joinFromMenu(readInvitation(await hostFromMenu()).line, 'Cy', home);
    await cy.waitFor('In the room: 2');
    expect(cy.text).toContain("The host's key could not be checked.");
    expect(readFileSync(file, 'utf8')).toBe('spoilt');
  });
});

describe('the frozen samples', () => {
  const getSamplePath = (name: string) => join(__dirname, '../samples/rooms', name);

  test('an evening reopens its room, on another port if the saved port is in use', async () => {
    const home = createTempFolder();
    cpSync(getSamplePath('home'), home, { recursive: true });
    const listen = jest.spyOn(SshServer.prototype, 'listen');
    listen.mockRejectedValueOnce(new InputError('Port 5272 is taken.'));
    const ann = await launchApp([], { home });
    await ann.press('up enter enter');
    await ann.waitFor('The room cannot open');
    await ann.press('enter');
    await ann.waitFor('Scoreboard');
    await ann.press('escape');
    expect(readInvitation(ann).code).toBe('frozenroom');
    expect(ann.text).toMatch(/Ann \(you\) +host[^]*Bo +away[^]*Bot 1 +bot/);
    listen.mockRestore();
  });

  test('any board of a match can be shown and reviewed, but none can be taken over', async () => {
    const app = await launchApp(['replay', getSamplePath('match.jsonl')]);
    await app.press('right*5 tab');
    expect(app.text).toMatch(/Hold +┌ Bo [^]*┌ Ann .*┌ Cy /);
    expect(app.footer).not.toContain('take over');
    await app.press('v');
    await app.waitFor(/Round 1, piece \d+/);
  });
});
