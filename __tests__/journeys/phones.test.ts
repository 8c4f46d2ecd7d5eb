// The key for phones at a local table and in a room. The phones here have no browser.

import { copyFileSync, statSync, writeFileSync } from 'node:fs';
import { Server } from 'node:net';
import { join } from 'node:path';
import { InputError } from '../../src/core/errors';
import { PhonesFile } from '../../src/games/lcr/online/PhonesFile';
import { WebServer } from '../../src/rooms/transport/WebServer';
import '../support/cleanUp';
import { FakeClock } from '../support/FakeClock';
import { createHomeWithSettings, createTempFolder } from '../support/folders';
import { readPhoneAddress, scanQrCode } from '../support/qrCodes';
import { joinOverWebSocket } from '../support/socketPhones';
import { SshGuest } from '../support/sshGuests';
import { launchApp, type TestApp } from '../support/TestApp';
import { waitUntil } from '../support/waitUntil';

/** Ann loses her chips, Bo keeps his, and Cy loses hers. */
const TABLE = 'lcr --players Ann,Bo,Cy --stake $1 --dice CCC,...,CCC';

function launchTable(
  command: string | string[] = TABLE,
  { display = {}, ...options }: Parameters<typeof launchApp>[1] & { display?: object } = {},
) {
  return launchApp(command, {
    home: createHomeWithSettings({ lcr: { phonesListen: '127.0.0.1' }, display }),
    ...options,
  });
}

/** Presses the key for phones, reads the address, and goes back. */
async function turnPhonesOn(app: TestApp) {
  await app.press('p');
  const address = await readPhoneAddress(app);
  await app.press('enter');
  const joinAs = async (name: string) => {
    const phone = await joinOverWebSocket(address, name, new FakeClock());
    await waitUntil(() => phone.client.refusal ?? phone.client.subscription?.hasCaughtUp);
    return phone;
  };
  return { address, joinAs };
}

/** Plays the fixed game to its end, and waits until Enter is no longer ignored. */
async function finishGame(app: TestApp) {
  await app.press('space*3');
  await app.wait(2000);
}

test('nothing listens until p is pressed, and a phone then rolls in the game that was under way', async () => {
  const listen = jest.spyOn(Server.prototype, 'listen');
  const app = await launchTable();
  expect(app.footer).toContain('p phones');
  await app.press('space');
  expect(listen).not.toHaveBeenCalled();

  const bo = await (await turnPhonesOn(app)).joinAs('Bo');
  expect(bo.lcr.game.standing.chips).toEqual([0, 3, 3]);
  expect(bo.lcr.game.table).toMatchObject({ seed: 0, dice: [] });
  bo.lcr.play('roll');
  await app.waitFor('Bo rolled');
  await app.press('u u');
  await waitUntil(() => !bo.lcr.game.canUndo);
  expect(bo.lcr.game.standing.chips).toEqual([3, 3, 3]);
});

test('a player who is called "The host" can take their seat on a phone', async () => {
  const app = await launchTable(['lcr', '--players', 'The host,Bo']);
  const phone = await (await turnPhonesOn(app)).joinAs('The host');
  expect(phone.lcr.isOwnTurn).toBe(true);
});

test.each([
  ['dark', {}],
  ['light', {}],
  ['dark', { TERM: 'xterm' }],
  ['dark', { NO_COLOR: '1' }],
  ['light', { NO_COLOR: '1' }],
] as const)('the QR code reads as the address on a %s terminal with %j', async (background, env) => {
  const app = await launchTable(TABLE, { env, display: { background } });
  await app.press('p');
  const { url } = await readPhoneAddress(app);
  expect(scanQrCode(app, background)).toBe(url);
  expect(app.text).toContain('Plain HTTP is not encrypted');
});

test('the code grows with the terminal, and gives way to the address alone where it cannot be drawn', async () => {
  const app = await launchTable(TABLE, { size: [160, 50] });
  await app.press('p');
  const { url } = await readPhoneAddress(app);
  expect(app.text).toContain('██████████████');
  expect(scanQrCode(app, 'dark')).toBe(url);

  const ascii = await launchTable(`${TABLE} --ascii`);
  await ascii.press('p');
  await readPhoneAddress(ascii);
  expect(ascii.text).not.toContain('##');
});

test('o opens the page to the network, and later tables need only p', async () => {
  const listen = jest.spyOn(WebServer.prototype, 'listen').mockImplementation(async (host, port) => ({
    address: host === '0.0.0.0' ? '192.0.2.1' : host,
    port,
    family: 'IPv4',
  }));
  const app = await launchTable();
  await app.press('p');
  await app.waitFor('o open to the network');
  expect(app.text).toContain('Only this machine can reach');
  await app.press('o');
  await app.waitFor('http://192.0.2.1:5273/#');
  expect(app.text).toContain('Point the camera');
  app.close();

  const later = await launchApp(TABLE, { home: app.home });
  await later.press('p');
  await later.waitFor('Point the camera');
  expect(listen.mock.calls.map(([host]) => host)).toEqual(['127.0.0.1', '0.0.0.0', '0.0.0.0']);
});

test('a server that cannot listen says why, and the game goes on', async () => {
  jest.spyOn(WebServer.prototype, 'listen').mockRejectedValue(new InputError('Cannot listen here.'));
  const app = await launchTable();
  await app.press('p');
  await app.waitFor('Cannot listen here.');
  await app.press('space');
  expect(app.text).toContain('Ann rolled');
});

test('the next game has a newcomer and a sleeping phone, but not someone who sits out', async () => {
  const app = await launchTable();
  const { joinAs } = await turnPhonesOn(app);
  const [bo, cy, di] = [await joinAs('Bo'), await joinAs('Cy'), await joinAs('Di')];
  await app.waitFor('Di has joined on a phone');
  bo.client.close();
  cy.client.send({ type: 'sitOut', isWatching: true });
  await waitUntil(() => cy.client.me?.isWatching);
  await finishGame(app);
  await app.press('n');
  await waitUntil(() => di.lcr.evening.ledger.games === 1);
  expect(di.lcr.game.table.players).toEqual(['Ann', 'Bo', 'Di']);

  // Undo still reaches the earlier game, and the phones go back with it.
  await app.press('u down enter');
  await waitUntil(() => di.lcr.evening.ledger.games === 0 && di.client.subscription?.hasCaughtUp);
  expect(di.lcr.game.winner?.name).toBe('Bo');
});

test('a latecomer whom the host buys in rolls on their own phone', async () => {
  const app = await launchTable('lcr --players Ann,Bo --dice ...,...,C..');
  const di = await (await turnPhonesOn(app)).joinAs('Di');
  await app.press('space b');
  await app.click('A latecomer');
  await app.press('D i enter');
  await app.waitFor('▸ Di', () => app.press('space'));
  await waitUntil(() => di.lcr.isOwnTurn);
  di.lcr.play('roll');
  await app.waitFor('Di rolled');
});

test("a seat that another phone holds needs the host's word", async () => {
  const app = await launchTable();
  const { joinAs } = await turnPhonesOn(app);
  const [watcher, first] = [await joinAs('Ann'), await joinAs('Bo')];
  first.client.close();
  await waitUntil(() => watcher.client.lobby?.members.some(({ phone }) => phone === 'asleep'));
  const second = await joinAs('Bo');
  await app.waitFor('Press p to answer');
  await app.press('p');
  expect(app.text).toContain('Someone without its key');
  await app.press('y');
  await waitUntil(() => second.client.me);
  expect(second.client.me?.name).toBe('Bo');
});

test('a phone can neither lead a local table nor undo at it', async () => {
  const app = await launchTable();
  const bo = await (await turnPhonesOn(app)).joinAs('Bo');
  const notices: string[] = [];
  bo.client.onNotice = (text) => notices.push(text);
  bo.client.sendCommand({ do: 'stop' });
  bo.lcr.play('undo');
  await waitUntil(() => notices.length === 2);
  expect(notices).toEqual(['Only the host can do that.', 'Only the host can do that.']);
});

test('phones are the third way in the form, and "every roll" turns them off between games', async () => {
  const app = await launchTable('');
  await app.click('Set up a table');
  await app.press('down down left');
  expect(app.findLine('Keep score')).toContain('phones');
  await app.press('enter');
  const phone = await joinOverWebSocket(await readPhoneAddress(app), 'Alice', new FakeClock());
  await app.press('enter e down down enter enter');
  await app.wait(2000);
  await app.click('Change table');
  expect(app.findLine('Keep score')).toContain('phones');
  await app.press('down down right enter');
  await waitUntil(() => phone.client.sessionEnd);
  expect(phone.client.sessionEnd?.reason).toBe('The host has turned phones off.');
});

test('a table that is continued has its phones at the same address, unless they were turned off', async () => {
  const app = await launchTable();
  await app.press('space');
  const { address, joinAs } = await turnPhonesOn(app);
  const bo = await joinAs('Bo');
  expect(statSync(join(app.home, 'phones.json')).mode & 0o777).toBe(0o600);
  app.close();
  await waitUntil(() => bo.client.sessionEnd);

  const resumed = await launchApp('resume', { home: app.home });
  await resumed.waitFor(/Phones are on again|new address/);
  await resumed.press('p');
  expect((await readPhoneAddress(resumed)).code).toBe(address.code);
  await resumed.press('x');
  resumed.close();

  const listen = jest.spyOn(Server.prototype, 'listen');
  expect((await launchApp('resume', { home: app.home })).text).toContain('Ann rolled');
  expect(listen).not.toHaveBeenCalled();
});

test('with a damaged phones.json, phones work and the host is told', async () => {
  const app = await launchTable();
  writeFileSync(join(app.home, 'phones.json'), '{"format":');
  await app.press('p');
  await app.waitFor('phones.json is damaged');
  expect((await readPhoneAddress(app)).code).toHaveLength(10);
});

test('a phones.json of version 1 is read', () => {
  const file = new PhonesFile(createTempFolder());
  copyFileSync(join(__dirname, '../samples/phones/1.json'), file.file);
  expect(file.read().table).toMatchObject({ code: 'abcdefghjk', port: 5273 });
});

test('in a room, p turns phones on in the middle of a game, and an ssh guest can show the code too', async () => {
  const ann = await launchApp('--seed 1');
  await ann.click('Host a room');
  await ann.press('down down A n n down 0 enter');
  await ann.waitFor('Ann (you)');
  const [, port, code] = /ssh -p (\d+) (\w+)@127\.0\.0\.1/.exec(ann.text)!;
  const bo = await SshGuest.connect({ port: Number(port), code }, 'Bo');
  await ann.waitFor('In the room: 2');
  await ann.press('s');
  await ann.waitFor('Your turn');
  const { address, joinAs } = await turnPhonesOn(ann);
  expect(address.code).toBe(code);
  expect((await joinAs('Cy')).lcr.game.table.players).toEqual(['Ann', 'Bo']);
  bo.press('p');
  await bo.waitFor('On a phone: Cy', () => ann.clock.advance(20));
  expect(bo.footer).not.toContain('turn off');
});
