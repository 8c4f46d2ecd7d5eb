import { planWithHeuristics } from '../../src/games/tetris/bot/search/HeuristicSearch';
import { getGameState } from '../../src/games/tetris/movegen/GameState';
import '../support/cleanUp';
import { type TestGuest, TestRoom } from '../support/TestRoom';

const TETRIO = { 'tetris.rules': 'tetrio' };
const OUTDATED = 'Bo must update lcr-tui, or join with ssh, to play by the tetrio rules.';

const getOwnGame = ({ tetris }: TestGuest) => tetris.localSeat!.getGame();

/** Lets the bot place a guest's pieces until it has sent more than `rows` in all, and returns how many it has sent. */
function sendMoreThan(guest: TestGuest, rows: number) {
  const game = getOwnGame(guest);
  while (game.tally.sent <= rows) {
    const { keys } = planWithHeuristics(getGameState(game)!, { goal: 'attack', effort: 100 })!;
    for (const key of keys) guest.tetris.localSeat!.send(key);
  }
  return game.tally.sent;
}

async function startMatch(options: Record<string, string>) {
  const room = new TestRoom();
  const ann = await room.join('Ann', { isHost: true, delay: () => 30 });
  const bo = await room.join('Bo', { delay: () => 80 });
  await room.startGame(ann, 'tetris', options);
  await room.wait(1900);
  return { room, ann, bo };
}

test('everyone plays by the rule set that the host chose, and the lobby names it', async () => {
  const { ann, bo } = await startMatch(TETRIO);
  expect(getOwnGame(ann).rules.id).toBe('tetrio');
  expect(getOwnGame(bo).rules.id).toBe('tetrio');
  expect(bo.client.selection!.optionsSummary).toContain('tetrio rules');
});

describe('attacks that cross on the network', () => {
  async function crossAttacks(options: Record<string, string>) {
    const { room, ann, bo } = await startMatch(options);
    const bosRows = sendMoreThan(bo, 0);
    const annsRows = sendMoreThan(ann, bosRows);
    await room.wait(400);
    return { room, ann, bo, annsRows, bosRows };
  }

  test('cancel under the tetrio rules, on every copy of each board', async () => {
    const { ann, bo, annsRows, bosRows } = await crossAttacks(TETRIO);
    for (const { tetris } of [ann, bo]) {
      expect(tetris.games[0].incoming).toBe(0);
      expect(tetris.games[1].incoming).toBe(annsRows - bosRows);
    }
  });

  test('cancel only once, so the next attack arrives whole', async () => {
    const { room, ann, bo, annsRows, bosRows } = await crossAttacks(TETRIO);
    const total = sendMoreThan(ann, annsRows);
    await room.wait(400);
    expect(getOwnGame(bo).incoming).toBe(total - bosRows);
  });

  test('both arrive under the modern rules', async () => {
    const { ann, bo, annsRows, bosRows } = await crossAttacks({});
    expect(getOwnGame(ann).incoming).toBe(bosRows);
    expect(getOwnGame(bo).incoming).toBe(annsRows);
  });
});

test('an attack that has arrived does not also cancel the reply on its way back', async () => {
  const { room, ann, bo } = await startMatch(TETRIO);
  sendMoreThan(ann, 0);
  await room.wait(400);
  const reply = sendMoreThan(bo, 0);
  await room.wait(400);
  expect(getOwnGame(ann).incoming).toBe(reply);
});

describe('a guest of an earlier release', () => {
  async function chooseTetrio(room = new TestRoom()) {
    const [ann] = await room.joinAll('Ann');
    ann.client.sendCommand({
      do: 'choose',
      game: 'tetris',
      options: [{ key: 'tetris.rules', value: 'tetrio' }],
    });
    await room.wait();
    const bo = await room.join('Bo', { isEarlierRelease: true });
    return { room, ann, bo };
  }

  test('is told what to do, and so is the host, who cannot start the match', async () => {
    const { room, ann, bo } = await chooseTetrio();
    expect(bo.notices).toContain(OUTDATED);
    ann.notices.length = 0;
    await room.startGame(ann, 'tetris');
    expect(ann.notices).toEqual([OUTDATED]);
    expect(ann.client.lobby!.isPlaying).toBe(false);
  });

  test('holds back an automatic start until the host chooses the modern rules', async () => {
    const { room, ann, bo } = await chooseTetrio(new TestRoom({ startsAt: 2 }));
    expect(ann.client.lobby!.isPlaying).toBe(false);
    ann.client.sendCommand({
      do: 'choose',
      game: 'tetris',
      options: [{ key: 'tetris.rules', value: 'modern' }],
    });
    await room.wait();
    expect(getOwnGame(bo).rules.id).toBe('modern');
  });

  test('who sits out is sent nothing of the match, and is told why', async () => {
    const { room, ann, bo } = await chooseTetrio();
    bo.connection.clientEnd.send(JSON.stringify({ type: 'sitOut', isWatching: true }));
    await room.join('Cy');
    await room.startGame(ann, 'tetris');
    expect(getOwnGame(ann).rules.id).toBe('tetrio');
    expect(bo.connection.serverEnd.sent.join()).not.toContain('"opening"');
    expect(bo.notices.at(-1)).toContain('needs a newer lcr-tui');
  });
});
