import { readFileSync } from 'node:fs';
import { ledgerOf } from '../../src/games/lcr/ledger/Evening';
import { OddsHistory } from '../../src/games/lcr/odds/OddsHistory';
import { bookOf } from '../../src/games/lcr/season/book';
import '../support/cleanUp';
import { listFiles } from '../support/folders';
import { type Guest, TestRoom } from '../support/TestRoom';

const SEED = 987_654_321;

async function table(options: Record<string, string | number | boolean> = {}) {
  const room = new TestRoom({ seed: SEED });
  const [ann, bo, cy] = await room.seat('Ann', 'Bo', 'Cy');
  await room.start(ann, 'lcr', options);
  const play = async (guest: Guest, command: Parameters<Guest['table']['play']>[0]) => {
    guest.table.play(command);
    await room.wait();
  };
  const playOut = async () => {
    while (!ann.table.game.isOver) await play([ann, bo, cy][ann.table.game.standing.seat], 'roll');
  };
  return { room, ann, bo, cy, play, playOut };
}

const turnOf = ({ table }: Guest) => table.game.standing.turn?.number ?? 0;

test('the room rolls, everyone sees the same game and ledger, and nobody is sent the seed', async () => {
  const { room, ann, bo, cy, playOut } = await table({ 'lcr.stake': '$0.25' });
  await playOut();
  const ledger = ledgerOf(ann.table.evening, ann.table.game);
  expect(ledger.accounts.map(({ money }) => money.$).sort()).toEqual([-750, -750, 1500]);
  for (const { table, line } of [bo, cy]) {
    expect(table.game.standings).toEqual(ann.table.game.standings);
    expect(ledgerOf(table.evening, table.game)).toEqual(ledger);
    expect(line.rooms.sent.join()).not.toMatch(new RegExp(`${SEED}|ticket`));
  }
  expect(room.store.records.list().summaries[0].result.winner).toBe(bo.table.game.winner?.name);
});

test.each([
  ['10 kr', '"value":"10 kr"}', '10.00 kr'],
  ['1 zł', '"value":"1.00","exact":"1 zł"', '1.00 zł'],
  ['¥1,000', '"value":"¥1000.00","exact":"¥1,000"', '¥1,000'],
  ['0.125 KWD', '"value":"","exact":"0.125 KWD"', '0.125 KWD'],
])(
  'the stake %s is sent so that guests of earlier releases can read the lobby',
  async (stake, sent, shown) => {
    const { bo } = await table({ 'lcr.stake': stake });
    expect(bo.line.rooms.sent.join()).toContain(sent);
    expect(bo.client.selection?.optionsSummary).toContain(`${shown} a chip`);
  },
);

test('a guest rolls only on their own turn, and the host for anyone', async () => {
  const { ann, bo, play } = await table();
  await play(bo, 'roll');
  expect(bo.notices).toEqual(["It is Ann's turn."]);
  await play(ann, 'roll');
  await play(bo, 'roll');
  await play(ann, 'roll');
  expect(turnOf(bo)).toBe(3);
});

test('only the host undoes and corrects', async () => {
  const { ann, bo, play } = await table();
  await play(ann, 'roll');
  await play(bo, 'undo');
  await play(bo, { winner: 1 });
  expect(bo.notices).toEqual(['Only the host can do that.', 'Only the host can do that.']);
  expect(turnOf(bo)).toBe(1);
  await play(ann, 'undo');
  expect(turnOf(bo)).toBe(0);
});

test('nobody names their own faces, but for the host with real dice', async () => {
  const rolled = await table();
  await rolled.play(rolled.ann, { faces: '...' });
  expect(rolled.ann.notices).toEqual(['The room rolls the dice.']);

  const { ann, bo, play } = await table({ 'lcr.real-dice': true });
  await play(ann, { faces: 'CC.' });
  await play(bo, { faces: '...' });
  expect(bo.notices).toEqual(['Only the host can do that.']);
  expect(bo.table.game.standing.chips).toEqual([1, 3, 3]);
});

test("a W's victim is chosen by whoever rolled it", async () => {
  const { ann, bo, cy, play } = await table({ 'lcr.real-dice': true, 'lcr.rules': 'wild' });
  await play(ann, { faces: '...' });
  await play(ann, { faces: 'W..' });
  await play(cy, { take: 0 });
  expect(cy.notices).toEqual(["It is Bo's turn."]);
  await play(bo, { take: 2 });
  expect(cy.table.game.standing.chips).toEqual([3, 4, 2]);
});

test('a roll while a W waits is refused to its sender alone', async () => {
  const { room, ann, bo, cy, play } = await table({ 'lcr.real-dice': true, 'lcr.rules': 'wild' });
  await play(ann, { faces: '...' });
  await play(ann, { faces: 'W..' });
  bo.forge({ play: 'roll', seen: 2 });
  await room.wait();
  expect(bo.notices).toEqual(['There is nothing to roll now.']);
  expect(cy.notices).toEqual([]);
});

test('a roll made before the last one was seen is passed over', async () => {
  const room = new TestRoom();
  const [bo] = [await room.enter('Bo', { delay: () => 5 }), await room.enter('Cy')];
  await room.start(bo, 'lcr');
  bo.table.play('roll');
  bo.table.play('roll');
  await room.wait(50);
  expect(turnOf(bo)).toBe(1);
});

test('each roll is on disk before anyone is told of it', async () => {
  const { room, ann, bo, play } = await table();
  let saved = '';
  bo.line.rooms.tamper = (line) => {
    if (line.includes('faces')) saved = readFileSync(listFiles(room.store.folder, 'unfinished')[0], 'utf8');
    return line;
  };
  await play(ann, 'roll');
  expect(saved).toContain('"roll"');
});

test('bots roll by themselves, and an undo goes back past them', async () => {
  const room = new TestRoom();
  const [ann] = await room.seat('Ann');
  ann.client.sendCommand({ do: 'addBot' });
  ann.client.sendCommand({ do: 'addBot' });
  await room.start(ann, 'lcr', { 'lcr.chips': 9 });
  ann.table.play('roll');
  await room.wait(2000);
  expect(turnOf(ann)).toBe(3);
  ann.table.play('undo');
  await room.wait(2000);
  expect(turnOf(ann)).toBe(0);
});

test('a guest who is removed before the first roll takes their chips along', async () => {
  const { room, ann, bo } = await table();
  ann.client.sendCommand({ do: 'remove', member: ann.member('Cy').id });
  await room.wait();
  expect(bo.table.game.standing).toMatchObject({ chips: [3, 3, 0], pot: 0 });
});

test('everyone is told the same odds', async () => {
  const { room, bo, cy } = await table();
  const oddsAt = ({ table }: Guest) => new OddsHistory(table.game, table.odds).getOddsAt(table.game.standing);
  while (oddsAt(cy)?.method !== 'exact') {
    await new Promise((resolve) => setTimeout(resolve, 10));
    await room.wait(10);
  }
  expect(oddsAt(cy)?.win[0]).toBeCloseTo(0.307, 3);
  expect(oddsAt(bo)).toEqual(oddsAt(cy));
});

test('an evening goes on across a match of Tetris, and ends when the host says', async () => {
  const { room, ann, bo, playOut } = await table({ 'lcr.stake': '1' });
  await playOut();
  await room.start(ann, 'tetris');
  ann.client.sendCommand({ do: 'stop' });
  await room.start(ann, 'lcr');
  expect(bo.table.evening.ledger.games).toBe(1);

  bo.table.endEvening('paid');
  await room.wait();
  expect(bo.notices).toEqual(['Only the host can end the evening.']);
  ann.table.endEvening('paid');
  await room.wait();
  expect(bo.client.subscription).toBeUndefined();
  expect(bookOf(room.store).read().payments).toHaveLength(2);
  expect(listFiles(room.store.folder, 'unfinished')).toEqual([]);
});

test("a guest who leads the room can end the evening, but cannot mark the host's debts as paid", async () => {
  const room = new TestRoom();
  const [bo] = [await room.enter('Bo'), await room.enter('Cy')];
  await room.start(bo, 'lcr', { 'lcr.stake': '1' });
  bo.table.play({ winner: 0 });
  await room.wait();
  expect(room.store.records.list().summaries).toHaveLength(1);
  bo.table.endEvening('paid');
  await room.wait();
  expect(bo.notices).toEqual(['The evening has ended.']);
  expect(bookOf(room.store).read().payments).toEqual([]);
});
