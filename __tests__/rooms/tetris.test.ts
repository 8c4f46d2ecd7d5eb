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
import { type TestGuest, TestRoom } from '../support/TestRoom';

const COUNTDOWN_MS = 1600;

async function startMatch(names = ['Ann', 'Bo'], options = {}) {
  const room = new TestRoom();
  const guests = await room.joinAll(...names);
  await room.startGame(guests[0], 'tetris', options);
  await room.wait(COUNTDOWN_MS);
  return { room, guests };
}

const send = ({ tetris }: TestGuest, ...commands: Command[]) =>
  commands.forEach((command) => tetris.localSeat!.send(command));

/** Places one piece where the bot would. */
function placePiece(guest: TestGuest) {
  const state = guest.tetris.localSeat!.isInPlay() && getGameState(guest.tetris.localSeat!.getGame());
  const plan = state && planWithHeuristics(state, { goal: 'attack', effort: 100 });
  if (plan) send(guest, ...plan.keys);
}

const topOut = (guest: TestGuest) => send(guest, ...Array<Command>(25).fill('hardDrop'));
const listRecords = ({ folder }: GameStore) =>
  listFiles(folder, 'records').filter((file) => file.endsWith('.jsonl'));

test('a key acts at once however slow the connection is, and the others see it later', async () => {
  const room = new TestRoom();
  const [ann] = await room.joinAll('Ann');
  const bo = await room.join('Bo', { delay: () => 400 });
  await room.startGame(ann, 'tetris');
  await room.wait(COUNTDOWN_MS + 500);
  send(bo, 'hardDrop');
  expect(bo.tetris.games[1].tally.pieces).toBe(1);
  await room.wait(390);
  expect(ann.tetris.games[1].tally.pieces).toBe(0);
  await room.wait(20);
  expect(ann.tetris.games[1].tally.pieces).toBe(1);
});

test('the room computes the attacks, and sends them to the surviving opponents in turn', async () => {
  const { room, guests } = await startMatch(['Ann', 'Bo', 'Cy']);
  const [ann, bo, cy] = guests;
  const getIncoming = () => [bo, cy].map(({ tetris }) => tetris.localSeat!.getGame().incoming);
  const attack = async () => {
    const before = ann.tetris.games[0].tally.attack;
    while (ann.tetris.games[0].tally.attack === before) placePiece(ann);
    await room.wait();
    return ann.tetris.games[0].tally.attack - before;
  };
  const first = await attack();
  expect(getIncoming()).toEqual([first, 0]);
  const second = await attack();
  expect(getIncoming()).toEqual([first, second]);
});

test('the last player standing wins, and a rematch deals different pieces', async () => {
  const { room, guests } = await startMatch(['Ann', 'Bo', 'Cy']);
  const [ann, bo, cy] = guests;
  topOut(ann);
  await room.wait(600);
  expect(cy.tetris.match.isOver).toBe(false);
  topOut(cy);
  await room.wait(600);
  expect(cy.tetris.match.winner).toBe(1);
  const { seed } = bo.tetris.setup;
  await room.startGame(ann, 'tetris');
  expect(bo.tetris.match.isOver).toBe(false);
  expect(bo.tetris.setup.seed).not.toBe(seed);
});

test('the player who lasted longer by their own clock wins, even if the reports arrive in the other order', async () => {
  const { room, guests } = await startMatch();
  const [ann, bo] = guests;
  bo.connection.stalledUntil = room.clock.now() + 3000;
  topOut(bo);
  await room.wait(1000);
  topOut(ann);
  await room.wait(1000);
  expect(ann.tetris.match.isOver).toBe(false);
  await room.wait(2000);
  expect(ann.tetris.match.winner).toBe(0);
});

describe('a dropped connection', () => {
  test('of 9 s has no penalty, and moves made meanwhile count', async () => {
    const { room, guests } = await startMatch();
    const [ann, bo] = guests;
    bo.disconnectFor(9000);
    send(bo, 'hardDrop', 'hardDrop');
    await room.wait(15_000);
    expect(ann.tetris.match.isOver).toBe(false);
    expect(ann.tetris.games[1].tally.pieces).toBe(2);
  });

  test('of 12 s forfeits the round, and the player is back for the next round', async () => {
    const { room, guests } = await startMatch(['Ann', 'Bo'], { rounds: 2 });
    const [ann, bo] = guests;
    bo.disconnectFor(12_000);
    await room.wait(12_000);
    expect(ann.tetris.state.wins).toEqual([1, 0]);
    expect(ann.tetris.games[1].ending).toBe('quit');
    await room.wait(5000);
    expect(bo.tetris.localSeat!.isInPlay()).toBe(true);
  });

  test('lets a player who restarts the program in time continue their board', async () => {
    const { room, guests } = await startMatch();
    const [ann, bo] = guests;
    send(bo, '+left', 'hardDrop');
    await room.wait();
    bo.client.close();
    await room.wait(5000);
    const rejoined = await room.join('Bo', { key: bo.client.seat!.key });
    send(rejoined, 'hardDrop');
    await room.wait(10_000);
    expect(ann.tetris.match.isOver).toBe(false);
    expect(ann.tetris.games[1].grid.snapshot()).toEqual(rejoined.tetris.games[1].grid.snapshot());
    expect(ann.tetris.games[1].tally.pieces).toBe(2);
  });
});

describe('a modified client', () => {
  test('forfeits if its clock runs ahead', async () => {
    const { room, guests } = await startMatch();
    guests[1].sendRawMove({ round: 0, log: [[COUNTDOWN_MS + 2000, 'left']] });
    await room.wait(600);
    expect(guests[0].tetris.match.winner).toBe(0);
  });

  test('forfeits if it does not take its garbage', async () => {
    const { room, guests } = await startMatch();
    const [ann, bo] = guests;
    bo.connection.clientEnd.tamper = (line) => line.replace(/,\{"garbage":\d+\}/g, '');
    while (ann.tetris.games[0].tally.attack === 0) placePiece(ann);
    await room.wait(10_000);
    expect(ann.tetris.match.isOver).toBe(false);
    await room.wait(2000);
    expect(ann.tetris.match.winner).toBe(0);
  });

  test('cannot claim an attack, or play another board', async () => {
    const { room, guests } = await startMatch();
    const [ann, bo] = guests;
    const watcher = await room.join('Cy');
    for (const forger of [bo, watcher])
      forger.sendRawMove({
        round: 0,
        seat: 0,
        log: [
          [COUNTDOWN_MS, { garbage: 20, seat: 0 }],
          [COUNTDOWN_MS, 'hardDrop'],
        ],
      });
    await room.wait();
    expect(ann.tetris.match.games.map(({ incoming }) => incoming)).toEqual([0, 0]);
    expect(ann.tetris.match.games.map(({ tally }) => tally.pieces)).toEqual([0, 1]);
  });

  test.each(['undo', 'hint', { board: [], held: 'I' }])('is disconnected for sending %j', async (command) => {
    const { room, guests } = await startMatch();
    guests[1].sendRawMove({ round: 0, log: [[COUNTDOWN_MS, command]] });
    await room.wait();
    expect(guests[1].client.sessionEnd?.reason).toContain('could not understand');
  });

  test('forfeits if it floods the log', async () => {
    const { room, guests } = await startMatch();
    for (let move = 0; move < 60; move++)
      guests[1].sendRawMove({ round: 0, log: Array(64).fill([COUNTDOWN_MS, 'cw']) });
    await room.wait(600);
    expect(guests[0].tetris.match.winner).toBe(0);
  });
});

test('a guest who is removed forfeits every round', async () => {
  const { room, guests } = await startMatch(['Ann', 'Bo'], { rounds: 2 });
  const [ann] = guests;
  ann.client.sendCommand({ do: 'remove', member: ann.getMember('Bo').id });
  await room.wait(5000);
  expect(ann.tetris.state.wins).toEqual([2, 0]);
});

test('a bot plays on the server', async () => {
  const room = new TestRoom();
  const [ann] = await room.joinAll('Ann');
  ann.client.sendCommand({ do: 'addBot' });
  await room.startGame(ann, 'tetris', { opponent: 3 });
  await room.wait(COUNTDOWN_MS);
  while (ann.tetris.games[1].tally.pieces < 3) {
    await new Promise((resolve) => setTimeout(resolve, 5));
    await room.wait(20);
  }
  expect(ann.tetris.games[1].tally.keys).toBeGreaterThanOrEqual(3);
});

test.each([1, 2, 3, 4])(
  'with delays, stalls and dropped connections, everyone ends with the same valid replay (seed %i)',
  async (seed) => {
    const random = Random.fromSeed(seed, 'network');
    const room = new TestRoom({ seed });
    const guests: TestGuest[] = [];
    for (let seat = 0; seat < 2 + (seed % 3); seat++) {
      const baseDelayMs = random.below(300);
      guests.push(await room.join(`P${seat}`, { delay: () => baseDelayMs + random.below(100) }));
    }
    await room.wait(1000);
    await room.startGame(guests[0], 'tetris', { rounds: 2 });
    await room.wait(1000);
    const KEYS: Command[] = ['+left', '-left', '+right', '-right', 'cw', 'hold', 'hardDrop', 'hardDrop'];
    const boards = new Map<string, unknown>();
    let [garbage, compared] = [0, 0];
    while (room.room.gameManager.isPlaying) {
      for (const guest of guests) {
        const [roll, game] = [random.below(1000), guest.tetris.localSeat!.getGame()];
        if (roll < 4) guest.disconnectFor(random.below(6000));
        else if (roll < 6) guest.connection.isDead = true;
        else if (roll < 16) guest.connection.stalledUntil = room.clock.now() + random.below(3000);
        else if (roll < 500 && game.tally.pieces < 25) placePiece(guest);
        else if (roll < 500) send(guest, KEYS[random.below(KEYS.length)]);
        garbage += game.incoming;
        // The server's version of a board must match what its player saw.
        const getBoardKey = ({ setup, tally }: typeof game) =>
          `${guest.client.name} ${setup.seed} ${tally.pieces}`;
        const serverGame = guest.tetris.match.games[guest.tetris.localSeat!.seat];
        const localGrid = boards.get(getBoardKey(serverGame));
        if (localGrid && ++compared) expect(JSON.stringify(serverGame.grid.snapshot())).toBe(localGrid);
        if (game !== serverGame) boards.set(getBoardKey(game), JSON.stringify(game.grid.snapshot()));
      }
      await room.wait(100, 25);
    }
    await room.wait(20_000);

    const [file] = listRecords(room.store);
    const replay = readFinishedGame(file, findGameType);
    expect(garbage).toBeGreaterThan(0);
    expect(compared).toBeGreaterThan(100);
    expect(verifyGame(file, replay).objection).toBeUndefined();
    for (const guest of guests) {
      expect(guest.client.sessionEnd).toBeUndefined();
      expect(listRecords(guest.store).map((command) => readFileSync(command, 'utf8'))).toEqual([
        readFileSync(file, 'utf8'),
      ]);
      expect(guest.tetris.state.wins).toEqual(replay.finish.result.wins);
    }
  },
);
