import '../support/cleanUp';
import { type TestGuest, TestRoom } from '../support/TestRoom';

const PRECISE = { das: 116.667, arr: 8.333, softDrop: 20, dcd: 33.333 };
const WHOLE = { das: 117, arr: 8, softDrop: 20 };

const getHandling = ({ tetris }: TestGuest, seat: number) => tetris.games[seat].snapshot().controls.handling;

async function startMatch({ isEarlierRelease = false } = {}) {
  const room = new TestRoom();
  const [ann] = await room.joinAll('Ann');
  const bo = await room.join('Bo', { isEarlierRelease });
  await room.startGame(ann, 'tetris');
  await room.wait(1600);
  return { room, ann, bo };
}

test('decimals and a DCD reach every copy of the board', async () => {
  const { room, ann, bo } = await startMatch();
  ann.tetris.localSeat!.send(PRECISE);
  await room.wait(600);
  expect(getHandling(ann, 0)).toEqual(PRECISE);
  expect(getHandling(bo, 0)).toEqual(PRECISE);
});

describe('with a guest of an earlier release', () => {
  test('every copy of a board has whole milliseconds and no DCD', async () => {
    const { room, ann, bo } = await startMatch({ isEarlierRelease: true });
    ann.tetris.localSeat!.send(PRECISE);
    await room.wait(600);
    expect(getHandling(ann, 0)).toEqual(WHOLE);
    expect(getHandling(bo, 0)).toEqual(WHOLE);
  });

  test('the room rounds a handling that a client has failed to round', async () => {
    const { room, ann, bo } = await startMatch({ isEarlierRelease: true });
    ann.sendRawMove({ round: 0, log: [[1600, PRECISE]] });
    await room.wait();
    expect(getHandling(bo, 0)).toEqual(WHOLE);
  });

  test('the next match is precise again once that guest has left', async () => {
    const { room, ann, bo } = await startMatch({ isEarlierRelease: true });
    bo.client.leave();
    ann.client.sendCommand({ do: 'stop' });
    await room.join('Cy');
    await room.startGame(ann, 'tetris');
    expect(ann.tetris.localSeat!.hasPreciseHandling).toBe(true);
  });
});

describe('a latecomer of an earlier release', () => {
  test('watches until someone uses a precise handling, and is then told why the match is gone', async () => {
    const { room, ann } = await startMatch();
    const cy = await room.join('Cy', { isEarlierRelease: true });
    expect(cy.client.subscription).toBeDefined();
    ann.tetris.localSeat!.send(PRECISE);
    await room.wait(2000);
    expect(cy.client.subscription).toBeUndefined();
    expect(cy.notices).toEqual([expect.stringContaining('needs a newer lcr-tui')]);
    expect(cy.connection.serverEnd.sent.join()).not.toContain('dcd');
  });

  test('waits in the lobby, and plays in the next match', async () => {
    const { room, ann } = await startMatch();
    ann.tetris.localSeat!.send(PRECISE);
    await room.wait(600);
    const cy = await room.join('Cy', { isEarlierRelease: true });
    expect(cy.client.subscription).toBeUndefined();
    ann.client.sendCommand({ do: 'stop' });
    await room.startGame(ann, 'tetris');
    expect(cy.tetris.localSeat!.isInPlay()).toBe(true);
  });
});

test('a host of an earlier release is sent whole milliseconds and no DCD', async () => {
  const room = new TestRoom();
  const [ann, bo] = await room.joinAll('Ann', 'Bo');
  bo.connection.serverEnd.tamper = (line) => line.replace(',"hasPreciseHandling":true', '');
  await room.startGame(ann, 'tetris');
  bo.tetris.localSeat!.send(PRECISE);
  await room.wait(600);
  expect(getHandling(bo, 1)).toEqual(WHOLE);
  expect(getHandling(ann, 1)).toEqual(WHOLE);
});
