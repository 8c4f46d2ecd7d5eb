import { readFileSync } from 'node:fs';
import { getCurrentLedger } from '../../src/games/lcr/ledger/Evening';
import { createLeaverSettlement } from '../../src/games/lcr/ledger/ledgerCommands';
import { formatSettlement } from '../../src/games/lcr/ledger/ledgerText';
import type { LCRCommand } from '../../src/games/lcr/model/commands';
import '../support/cleanUp';
import { listFiles } from '../support/folders';
import { type TestGuest, TestRoom } from '../support/TestRoom';

async function startLcr(
  options: Record<string, string | number | boolean>,
  { isCyEarlierRelease = false } = {},
) {
  const room = new TestRoom();
  const [ann, bo] = await room.joinAll('Ann', 'Bo');
  const cy = await room.join('Cy', { isEarlierRelease: isCyEarlierRelease });
  await room.startGame(ann, 'lcr', { 'lcr.stake': '$1', ...options });
  const play = async (command: LCRCommand, guest = ann) => {
    guest.lcr.play(command);
    await room.wait();
  };
  return { room, ann, bo, cy, play, startNextGame: () => room.startGame(ann, 'lcr') };
}

const getSettlement = ({ lcr }: TestGuest) => formatSettlement(getCurrentLedger(lcr.evening, lcr.game), null);

test('everyone sees winners, buy-ins and a changed winner, which only the host can enter', async () => {
  const { bo, play, startNextGame } = await startLcr({ 'lcr.winners-only': true });
  await play({ winner: 1 });
  await startNextGame();
  await play({ buy: 1 }, bo);
  expect(bo.notices).toEqual(['Only the host can do that.']);
  await play({ buy: 1 });
  await play({ game: 1, wonBy: 'Ann' });
  await play({ winner: 2 });
  expect(getSettlement(bo)).toEqual(['Bo pays Cy $6.00', 'Bo pays Ann $3.00']);
});

test('a guest who arrives during a game is bought in, and rolls on their own turn', async () => {
  const { room, ann, play, startNextGame } = await startLcr({ 'lcr.real-dice': true });
  const di = await room.join('Di');
  await play({ join: 'di', after: 0 });
  await play({ faces: '...' });
  expect(di.lcr.isOwnTurn).toBe(true);
  await play('roll', di);
  expect(ann.lcr.game.standing.turn).toMatchObject({ number: 2, seat: 3 });
  await play({ winner: 0 });
  await startNextGame();
  expect(di.lcr.game.table.players).toEqual(['Ann', 'Di', 'Bo', 'Cy']);
});

test("a latecomer who is not in the room plays at the host's keyboard, and undo takes them out of the next game", async () => {
  const { ann, play } = await startLcr({});
  await play({ join: 'Ed', after: 2 });
  expect(ann.getMember('Ed')).toMatchObject({ kind: 'local', isSeated: true });
  await play('undo');
  expect(ann.getMember('Ed').isSeated).toBe(false);
});

test('a leaver settles, and watches the next game', async () => {
  const { ann, cy, play, startNextGame } = await startLcr({ 'lcr.winners-only': true });
  await play({ winner: 0 });
  await play(createLeaverSettlement(ann.lcr.evening, ann.lcr.game, 'Cy', true));
  await startNextGame();
  expect(cy.lcr.game.table.players).toEqual(['Ann', 'Bo']);
  expect(getSettlement(cy)).toEqual(['Cy pays Ann $3.00 (paid)', 'Bo pays Ann $3.00']);
});

test.each([
  ['paid', 'Cy pays Bo $3.00 (paid)'],
  ['owing', 'Cy pays Bo $3.00'],
] as const)("after an evening that ends %s, a guest's summary says so", async (ending, line) => {
  const { room, ann, cy, play } = await startLcr({ 'lcr.winners-only': true });
  await play({ winner: 1 });
  const { lcr } = cy;
  ann.lcr.endEvening(ending);
  await room.wait();
  expect(lcr.formatSummary()).toContain(line);
});

test('bots do not roll at a winners-only table', async () => {
  const room = new TestRoom();
  const [ann] = await room.joinAll('Ann');
  ann.client.sendCommand({ do: 'addBot' });
  ann.client.sendCommand({ do: 'shift', member: ann.getMember('Ann').id, by: 1 });
  await room.startGame(ann, 'lcr', { 'lcr.winners-only': true });
  await room.wait(2000);
  ann.lcr.play({ winner: 0 });
  await room.wait();
  expect(readFileSync(listFiles(room.store.folder, 'unfinished')[0], 'utf8')).not.toContain('"roll"');
});

describe('a guest of an earlier release', () => {
  test.each(['lcr.cash', 'lcr.winners-only'])(
    'is kept out of a game with %s, and told why',
    async (option) => {
      const { cy } = await startLcr({ [option]: true }, { isCyEarlierRelease: true });
      expect(cy.client.subscription).toBeUndefined();
      expect(cy.notices.at(-1)).toContain('needs a newer lcr-tui');
    },
  );

  test('follows a game until a buy-in, is never sent it, and follows the next game', async () => {
    const { cy, play, startNextGame } = await startLcr(
      { 'lcr.real-dice': true },
      { isCyEarlierRelease: true },
    );
    await play({ faces: 'CCC' });
    expect(cy.lcr.game.standing.chips).toEqual([0, 3, 3]);
    await play({ buy: 0 });
    expect(cy.client.subscription).toBeUndefined();
    expect(cy.connection.serverEnd.sent.join()).not.toContain('"buy"');
    await play({ winner: 1 });
    await startNextGame();
    expect(cy.lcr.evening.ledger.accounts.map(({ net }) => net)).toEqual([-6, 9, -3]);
  });

  test('is kept out of a game on credit that follows a game for cash', async () => {
    const { room, ann, cy, play } = await startLcr({ 'lcr.cash': true }, { isCyEarlierRelease: true });
    await play({ winner: 0 });
    await room.startGame(ann, 'lcr', { 'lcr.cash': false });
    expect(cy.client.subscription).toBeUndefined();
  });
});
