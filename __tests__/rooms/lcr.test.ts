import { readFileSync } from 'node:fs';
import { getCurrentLedger } from '../../src/games/lcr/ledger/Evening';
import { OddsHistory } from '../../src/games/lcr/odds/OddsHistory';
import { openPeopleFile } from '../../src/games/lcr/season/peopleFile';
import '../support/cleanUp';
import { listFiles } from '../support/folders';
import { type TestGuest, TestRoom } from '../support/TestRoom';

const SEED = 987_654_321;

async function startLcr(options: Record<string, string | number | boolean> = {}) {
  const room = new TestRoom({ seed: SEED });
  const [ann, bo, cy] = await room.joinAll('Ann', 'Bo', 'Cy');
  await room.startGame(ann, 'lcr', options);
  const play = async (guest: TestGuest, command: Parameters<TestGuest['lcr']['play']>[0]) => {
    guest.lcr.play(command);
    await room.wait();
  };
  const playToEnd = async () => {
    while (!ann.lcr.game.isOver) await play([ann, bo, cy][ann.lcr.game.standing.seat], 'roll');
  };
  return { room, ann, bo, cy, play, playOut: playToEnd };
}

const getTurnNumber = ({ lcr }: TestGuest) => lcr.game.standing.turn?.number ?? 0;

test('the room rolls, everyone sees the same game and ledger, and nobody is sent the seed', async () => {
  const { room, ann, bo, cy, playOut: playToEnd } = await startLcr({ 'lcr.stake': '$0.25' });
  await playToEnd();
  const ledger = getCurrentLedger(ann.lcr.evening, ann.lcr.game);
  expect(ledger.accounts.map(({ money }) => money.$).sort()).toEqual([-750, -750, 1500]);
  for (const { lcr, connection } of [bo, cy]) {
    expect(lcr.game.standings).toEqual(ann.lcr.game.standings);
    expect(getCurrentLedger(lcr.evening, lcr.game)).toEqual(ledger);
    expect(connection.serverEnd.sent.join()).not.toMatch(new RegExp(`${SEED}|ticket|test-room-id`));
  }
  expect(room.store.records.list().summaries[0].result.winner).toBe(bo.lcr.game.winner?.name);
});

test.each([
  ['10 kr', '"value":"10 kr"}', '10.00 kr'],
  ['1 zł', '"value":"1.00","exact":"1 zł"', '1.00 zł'],
  ['¥1,000', '"value":"¥1000.00","exact":"¥1,000"', '¥1,000'],
  ['0.125 KWD', '"value":"","exact":"0.125 KWD"', '0.125 KWD'],
])(
  'the stake %s is sent so that guests of earlier releases can read the lobby',
  async (stake, sent, shown) => {
    const { bo } = await startLcr({ 'lcr.stake': stake });
    expect(bo.connection.serverEnd.sent.join()).toContain(sent);
    expect(bo.client.selection?.optionsSummary).toContain(`${shown} a chip`);
  },
);

test('a guest rolls only on their own turn, but the host can roll for anyone', async () => {
  const { ann, bo, play } = await startLcr();
  await play(bo, 'roll');
  expect(bo.notices).toEqual(["It is Ann's turn."]);
  await play(ann, 'roll');
  await play(bo, 'roll');
  await play(ann, 'roll');
  expect(getTurnNumber(bo)).toBe(3);
});

test('only the host can undo and correct', async () => {
  const { ann, bo, play } = await startLcr();
  await play(ann, 'roll');
  await play(bo, 'undo');
  await play(bo, { winner: 1 });
  expect(bo.notices).toEqual(['Only the host can do that.', 'Only the host can do that.']);
  expect(getTurnNumber(bo)).toBe(1);
  await play(ann, 'undo');
  expect(getTurnNumber(bo)).toBe(0);
});

test('faces can be typed only by the host or the roller, and only with real dice', async () => {
  const roomDice = await startLcr();
  await roomDice.play(roomDice.ann, { faces: '...' });
  expect(roomDice.ann.notices).toEqual(['The room rolls the dice.']);

  const { ann, bo, play } = await startLcr({ 'lcr.real-dice': true });
  await play(ann, { faces: 'CC.' });
  await play(bo, { faces: 'C..' });
  await play(bo, { faces: 'CCC' });
  expect(bo.notices).toEqual(["It is Cy's turn."]);
  expect(bo.lcr.game.standing.chips).toEqual([1, 2, 3]);
});

test('the victim of a wild is chosen by the player who rolled it', async () => {
  const { ann, bo, cy, play } = await startLcr({ 'lcr.real-dice': true, 'lcr.rules': 'wild' });
  await play(ann, { faces: '...' });
  await play(ann, { faces: 'W..' });
  await play(cy, { take: 0 });
  expect(cy.notices).toEqual(["It is Bo's turn."]);
  await play(bo, { take: 2 });
  expect(cy.lcr.game.standing.chips).toEqual([3, 4, 2]);
});

test('a roll while a wild is pending is refused, and only its sender is notified', async () => {
  const { room, ann, bo, cy, play } = await startLcr({ 'lcr.real-dice': true, 'lcr.rules': 'wild' });
  await play(ann, { faces: '...' });
  await play(ann, { faces: 'W..' });
  bo.sendRawMove({ play: 'roll', seen: 2 });
  await room.wait();
  expect(bo.notices).toEqual(['There is nothing to roll now.']);
  expect(cy.notices).toEqual([]);
});

test('a roll that is sent before the previous roll was received is ignored', async () => {
  const room = new TestRoom();
  const [bo] = [await room.join('Bo', { delay: () => 5 }), await room.join('Cy')];
  await room.startGame(bo, 'lcr');
  bo.lcr.play('roll');
  bo.lcr.play('roll');
  await room.wait(50);
  expect(getTurnNumber(bo)).toBe(1);
});

test('each roll is on disk before it is sent to anyone', async () => {
  const { room, ann, bo, play } = await startLcr();
  let saved = '';
  bo.connection.serverEnd.tamper = (line) => {
    if (line.includes('faces')) saved = readFileSync(listFiles(room.store.folder, 'unfinished')[0], 'utf8');
    return line;
  };
  await play(ann, 'roll');
  expect(saved).toContain('"roll"');
});

test('bots roll automatically, and an undo goes back past their rolls', async () => {
  const room = new TestRoom();
  const [ann] = await room.joinAll('Ann');
  ann.client.sendCommand({ do: 'addBot' });
  ann.client.sendCommand({ do: 'addBot' });
  await room.startGame(ann, 'lcr', { 'lcr.chips': 9 });
  ann.lcr.play('roll');
  await room.wait(2000);
  expect(getTurnNumber(ann)).toBe(3);
  ann.lcr.play('undo');
  await room.wait(2000);
  expect(getTurnNumber(ann)).toBe(0);
});

test('a guest who is removed before the first roll takes their chips out of the game', async () => {
  const { room, ann, bo } = await startLcr();
  ann.client.sendCommand({ do: 'remove', member: ann.getMember('Cy').id });
  await room.wait();
  expect(bo.lcr.game.standing).toMatchObject({ chips: [3, 3, 0], pot: 0 });
});

test('everyone receives the same odds', async () => {
  const { room, bo, cy } = await startLcr();
  const getOdds = ({ lcr }: TestGuest) => new OddsHistory(lcr.game, lcr.odds).getOddsAt(lcr.game.standing);
  while (getOdds(cy)?.method !== 'exact') {
    await new Promise((resolve) => setTimeout(resolve, 10));
    await room.wait(10);
  }
  expect(getOdds(cy)?.win[0]).toBeCloseTo(0.307, 3);
  expect(getOdds(bo)).toEqual(getOdds(cy));
});

test('an evening continues across a match of Tetris, until the host ends it', async () => {
  const { room, ann, bo, playOut: playToEnd } = await startLcr({ 'lcr.stake': '1' });
  await playToEnd();
  await room.startGame(ann, 'tetris');
  ann.client.sendCommand({ do: 'stop' });
  await room.startGame(ann, 'lcr');
  expect(bo.lcr.evening.ledger.games).toBe(1);

  bo.lcr.endEvening('paid');
  await room.wait();
  expect(bo.notices).toEqual(['Only the host can end the evening.']);
  ann.lcr.endEvening('paid');
  await room.wait();
  expect(bo.client.subscription).toBeUndefined();
  expect(openPeopleFile(room.store).read().payments).toHaveLength(2);
  expect(listFiles(room.store.folder, 'unfinished')).toEqual([]);
});

test("a guest who leads the room can end the evening, but cannot mark the host's debts as paid", async () => {
  const room = new TestRoom();
  const [bo] = [await room.join('Bo'), await room.join('Cy')];
  await room.startGame(bo, 'lcr', { 'lcr.stake': '1' });
  bo.lcr.play({ winner: 0 });
  await room.wait();
  expect(room.store.records.list().summaries).toHaveLength(1);
  bo.lcr.endEvening('paid');
  await room.wait();
  expect(bo.notices).toEqual(['The evening has ended.']);
  expect(openPeopleFile(room.store).read().payments).toEqual([]);
});
