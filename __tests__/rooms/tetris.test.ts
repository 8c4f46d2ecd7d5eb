import { readFileSync } from 'node:fs';
import { findGameType } from '../../src/cli/program';
import { Random } from '../../src/core/Random';
import { planWithHeuristics } from '../../src/games/tetris/bot/search/HeuristicSearch';
import type { Command } from '../../src/games/tetris/engine/commands';
import { getGameState } from '../../src/games/tetris/movegen/GameState';
import { readFinishedGame, verifyGame } from '../../src/storage/gameFile';
import type { GameStore } from '../../src/storage/GameStore';
import '../support/cleanUp';
import { listFiles } from '../support/folders';
import { type Guest, TestRoom } from '../support/TestRoom';

const COUNTDOWN = 1600;

async function match(names = ['Ann', 'Bo'], options = {}) {
  const room = new TestRoom();
  const guests = await room.seat(...names);
  await room.start(guests[0], 'tetris', options);
  await room.wait(COUNTDOWN);
  return { room, guests };
}

const send = ({ copy }: Guest, ...commands: Command[]) =>
  commands.forEach((one) => copy.localSeat!.send(one));

/** One piece, as the bot would place it. */
function place(guest: Guest) {
  const sight = guest.copy.localSeat!.isInPlay() && getGameState(guest.copy.localSeat!.getGame());
  const plan = sight && planWithHeuristics(sight, { goal: 'attack', effort: 100 });
  if (plan) send(guest, ...plan.keys);
}

const topOut = (guest: Guest) => send(guest, ...Array<Command>(25).fill('hardDrop'));
const recordsIn = ({ folder }: GameStore) =>
  listFiles(folder, 'records').filter((file) => file.endsWith('.jsonl'));

test('a key acts at once, however slow the line, and the others see it later', async () => {
  const room = new TestRoom();
  const [ann] = await room.seat('Ann');
  const bo = await room.enter('Bo', { delay: () => 400 });
  await room.start(ann, 'tetris');
  await room.wait(COUNTDOWN + 500);
  send(bo, 'hardDrop');
  expect(bo.copy.games[1].tally.pieces).toBe(1);
  await room.wait(390);
  expect(ann.copy.games[1].tally.pieces).toBe(0);
  await room.wait(20);
  expect(ann.copy.games[1].tally.pieces).toBe(1);
});

test('the room works out the attacks, and sends them to the living opponents in turn', async () => {
  const { room, guests } = await match(['Ann', 'Bo', 'Cy']);
  const [ann, bo, cy] = guests;
  const meters = () => [bo, cy].map(({ copy }) => copy.localSeat!.getGame().incoming);
  const attack = async () => {
    const before = ann.copy.games[0].tally.attack;
    while (ann.copy.games[0].tally.attack === before) place(ann);
    await room.wait();
    return ann.copy.games[0].tally.attack - before;
  };
  const first = await attack();
  expect(meters()).toEqual([first, 0]);
  const second = await attack();
  expect(meters()).toEqual([first, second]);
});

test('the last one standing wins, and a rematch deals other pieces', async () => {
  const { room, guests } = await match(['Ann', 'Bo', 'Cy']);
  const [ann, bo, cy] = guests;
  topOut(ann);
  await room.wait(600);
  expect(cy.copy.match.isOver).toBe(false);
  topOut(cy);
  await room.wait(600);
  expect(cy.copy.match.winner).toBe(1);
  const { seed } = bo.copy.setup;
  await room.start(ann, 'tetris');
  expect(bo.copy.match.isOver).toBe(false);
  expect(bo.copy.setup.seed).not.toBe(seed);
});

test('whoever lasted longer by their own clock wins, though the room hears it the other way round', async () => {
  const { room, guests } = await match();
  const [ann, bo] = guests;
  bo.line.stalledUntil = room.clock.now() + 3000;
  topOut(bo);
  await room.wait(1000);
  topOut(ann);
  await room.wait(1000);
  expect(ann.copy.match.isOver).toBe(false);
  await room.wait(2000);
  expect(ann.copy.match.winner).toBe(0);
});

describe('a dropped line', () => {
  test('of 9 s costs nothing, and what was played meanwhile counts', async () => {
    const { room, guests } = await match();
    const [ann, bo] = guests;
    bo.dropFor(9000);
    send(bo, 'hardDrop', 'hardDrop');
    await room.wait(15_000);
    expect(ann.copy.match.isOver).toBe(false);
    expect(ann.copy.games[1].tally.pieces).toBe(2);
  });

  test('of 12 s forfeits the round, and the player is there for the next', async () => {
    const { room, guests } = await match(['Ann', 'Bo'], { rounds: 2 });
    const [ann, bo] = guests;
    bo.dropFor(12_000);
    await room.wait(12_000);
    expect(ann.copy.state.wins).toEqual([1, 0]);
    expect(ann.copy.games[1].ending).toBe('quit');
    await room.wait(5000);
    expect(bo.copy.localSeat!.isInPlay()).toBe(true);
  });

  test('whoever starts the program again in time goes on with their board', async () => {
    const { room, guests } = await match();
    const [ann, bo] = guests;
    send(bo, '+left', 'hardDrop');
    await room.wait();
    bo.client.close();
    await room.wait(5000);
    const again = await room.enter('Bo', { key: bo.client.seat!.key });
    send(again, 'hardDrop');
    await room.wait(10_000);
    expect(ann.copy.match.isOver).toBe(false);
    expect(ann.copy.games[1].grid.snapshot()).toEqual(again.copy.games[1].grid.snapshot());
    expect(ann.copy.games[1].tally.pieces).toBe(2);
  });
});

describe('a changed client', () => {
  test('forfeits if its clock runs ahead', async () => {
    const { room, guests } = await match();
    guests[1].forge({ round: 0, log: [[COUNTDOWN + 2000, 'left']] });
    await room.wait(600);
    expect(guests[0].copy.match.winner).toBe(0);
  });

  test('forfeits if it does not take its garbage', async () => {
    const { room, guests } = await match();
    const [ann, bo] = guests;
    bo.line.guests.tamper = (line) => line.replace(/,\{"garbage":\d+\}/g, '');
    while (ann.copy.games[0].tally.attack === 0) place(ann);
    await room.wait(10_000);
    expect(ann.copy.match.isOver).toBe(false);
    await room.wait(2000);
    expect(ann.copy.match.winner).toBe(0);
  });

  test('cannot claim an attack, or play another board', async () => {
    const { room, guests } = await match();
    const [ann, bo] = guests;
    const watcher = await room.enter('Cy');
    for (const forger of [bo, watcher])
      forger.forge({
        round: 0,
        seat: 0,
        log: [
          [COUNTDOWN, { garbage: 20, seat: 0 }],
          [COUNTDOWN, 'hardDrop'],
        ],
      });
    await room.wait();
    expect(ann.copy.match.games.map(({ incoming }) => incoming)).toEqual([0, 0]);
    expect(ann.copy.match.games.map(({ tally }) => tally.pieces)).toEqual([0, 1]);
  });

  test.each(['undo', 'hint', { board: [], held: 'I' }])('is let go for sending %j', async (command) => {
    const { room, guests } = await match();
    guests[1].forge({ round: 0, log: [[COUNTDOWN, command]] });
    await room.wait();
    expect(guests[1].client.sessionEnd?.reason).toContain('could not understand');
  });

  test('forfeits if it floods the log', async () => {
    const { room, guests } = await match();
    for (let move = 0; move < 60; move++)
      guests[1].forge({ round: 0, log: Array(64).fill([COUNTDOWN, 'cw']) });
    await room.wait(600);
    expect(guests[0].copy.match.winner).toBe(0);
  });
});

test('a guest who is removed forfeits every round', async () => {
  const { room, guests } = await match(['Ann', 'Bo'], { rounds: 2 });
  const [ann] = guests;
  ann.client.sendCommand({ do: 'remove', member: ann.member('Bo').id });
  await room.wait(5000);
  expect(ann.copy.state.wins).toEqual([2, 0]);
});

test("a bot plays at the room's end", async () => {
  const room = new TestRoom();
  const [ann] = await room.seat('Ann');
  ann.client.sendCommand({ do: 'addBot' });
  await room.start(ann, 'tetris', { opponent: 3 });
  await room.wait(COUNTDOWN);
  while (ann.copy.games[1].tally.pieces < 3) {
    await new Promise((resolve) => setTimeout(resolve, 5));
    await room.wait(20);
  }
  expect(ann.copy.games[1].tally.keys).toBeGreaterThanOrEqual(3);
});

test.each([1, 2, 3, 4])(
  'under delay, stalls and dropped lines, everyone ends with the same replay, and it verifies (seed %i)',
  async (seed) => {
    const random = Random.fromSeed(seed, 'network');
    const room = new TestRoom({ seed });
    const guests: Guest[] = [];
    for (let seat = 0; seat < 2 + (seed % 3); seat++) {
      const usual = random.below(300);
      guests.push(await room.enter(`P${seat}`, { delay: () => usual + random.below(100) }));
    }
    await room.wait(1000);
    await room.start(guests[0], 'tetris', { rounds: 2 });
    await room.wait(1000);
    const KEYS: Command[] = ['+left', '-left', '+right', '-right', 'cw', 'hold', 'hardDrop', 'hardDrop'];
    const boards = new Map<string, unknown>();
    let [garbage, compared] = [0, 0];
    while (room.room.gameManager.isPlaying) {
      for (const guest of guests) {
        const [luck, game] = [random.below(1000), guest.copy.localSeat!.getGame()];
        if (luck < 4) guest.dropFor(random.below(6000));
        else if (luck < 6) guest.line.isDead = true;
        else if (luck < 16) guest.line.stalledUntil = room.clock.now() + random.below(3000);
        else if (luck < 500 && game.tally.pieces < 25) place(guest);
        else if (luck < 500) send(guest, KEYS[random.below(KEYS.length)]);
        garbage += game.incoming;
        // What the room makes of a board is what its player saw.
        const momentOf = ({ setup, tally }: typeof game) =>
          `${guest.client.name} ${setup.seed} ${tally.pieces}`;
        const known = guest.copy.match.games[guest.copy.localSeat!.seat];
        const seen = boards.get(momentOf(known));
        if (seen && ++compared) expect(JSON.stringify(known.grid.snapshot())).toBe(seen);
        if (game !== known) boards.set(momentOf(game), JSON.stringify(game.grid.snapshot()));
      }
      await room.wait(100, 25);
    }
    await room.wait(20_000);

    const [file] = recordsIn(room.store);
    const replay = readFinishedGame(file, findGameType);
    expect(garbage).toBeGreaterThan(0);
    expect(compared).toBeGreaterThan(100);
    expect(verifyGame(file, replay).objection).toBeUndefined();
    for (const guest of guests) {
      expect(guest.client.sessionEnd).toBeUndefined();
      expect(recordsIn(guest.store).map((one) => readFileSync(one, 'utf8'))).toEqual([
        readFileSync(file, 'utf8'),
      ]);
      expect(guest.copy.state.wins).toEqual(replay.finish.result.wins);
    }
  },
);
