import { NoRoomError } from '../../src/rooms/client/Reconnector';
import { ROOM_LIMITS } from '../../src/rooms/limits';
import '../support/cleanUp';
import { FakeConnection } from '../support/FakeConnection';
import { type TestGuest, TestRoom } from '../support/TestRoom';

describe('the lobby', () => {
  test('shows who is in, who is ready, and their delay', async () => {
    const room = new TestRoom();
    const [ann] = await room.joinAll('Ann');
    const bo = await room.join('Bo', { delay: () => 100 });
    bo.client.send({ type: 'ready', isReady: true });
    await room.wait(2500, 5);
    expect(ann.names).toEqual(['Ann', 'Bo']);
    expect(ann.getMember('Bo')).toMatchObject({ isReady: true, delay: 200 });
  });

  test.each(['ann', '  ANN ', 'A\u200bnn', 'Ａnn'])('%j is taken once Ann is in', async (name) => {
    const room = new TestRoom();
    await room.joinAll('Ann');
    const { client } = await room.join(name);
    expect(client.refusal?.reason).toContain('is taken');
    expect(client.seat).toBeUndefined();
  });

  test('a name loses its control characters, but keeps text that looks like markup', async () => {
    const room = new TestRoom();
    const [ann] = await room.joinAll('Ann', 'B\x1b[31mo\n{red-fg}');
    expect(ann.names[1]).toContain('{red-fg}');
    expect(ann.names[1]).not.toMatch(/\p{Cc}/u);
  });

  test.each([
    ['  ', 'Type a name'],
    ['x'.repeat(25), 'at most 24'],
  ])('the name %j is refused', async (name, reason) => {
    const { client } = await new TestRoom().join(name);
    expect(client.refusal?.reason).toContain(reason);
  });

  test('the host can add bots, reorder the seats and remove a guest', async () => {
    const room = new TestRoom();
    const [ann, bo, cy] = await room.joinAll('Ann', 'Bo', 'Cy');
    ann.client.sendCommand({ do: 'addBot' });
    ann.client.sendCommand({ do: 'shift', member: ann.getMember('Cy').id, by: -1 });
    ann.client.sendCommand({ do: 'remove', member: ann.getMember('Bo').id });
    await room.wait();
    expect(cy.names).toEqual(['Ann', 'Cy', 'Bot 1']);
    expect(bo.client.sessionEnd?.reason).toBe('The host has removed you from the room.');
  });

  test('only the leader can send commands', async () => {
    const room = new TestRoom();
    const [ann, bo] = await room.joinAll('Ann', 'Bo');
    bo.client.sendCommand({ do: 'remove', member: ann.getMember('Ann').id });
    bo.client.sendCommand({ do: 'start' });
    await room.wait();
    expect(bo.notices).toEqual(['Only the host can do that.', 'Only the host can do that.']);
    expect(bo.names).toEqual(['Ann', 'Bo']);
    expect(bo.client.subscription).toBeUndefined();
  });

  test('without a host, the earliest guest who is present leads', async () => {
    const room = new TestRoom();
    const [bo, cy] = [await room.join('Bo'), await room.join('Cy')];
    expect(bo.client.isLeader).toBe(true);
    expect(cy.client.isLeader).toBe(false);
    bo.client.leave();
    await room.wait();
    expect(cy.client.isLeader).toBe(true);
    expect(cy.notices).toEqual(['You lead the room now.']);
    expect(bo.notices).toEqual([]);
  });

  test('the automatic start does not wait for more players than the game seats', async () => {
    const room = new TestRoom({ startsAt: 8 });
    const [ann] = await room.joinAll(...'ABCDEF');
    ann.client.sendCommand({ do: 'choose', game: 'tetris', options: [] });
    await room.wait();
    expect(ann.tetris.games).toHaveLength(6);
  });

  test('a member who is away is left out of the next game, and plays again after returning', async () => {
    const room = new TestRoom();
    const [ann, , cy] = await room.joinAll('Ann', 'Bo', 'Cy');
    const playAgain = () => {
      ann.lcr.play({ winner: 0 });
      return room.startGame(ann, 'lcr');
    };
    await room.startGame(ann, 'lcr', { 'lcr.stake': '1' });
    cy.client.leave();
    await playAgain();
    expect(ann.lcr.game.table.players).toEqual(['Ann', 'Bo']);
    expect(ann.notices).toEqual(['Away, and not in this game: Cy.']);
    await room.join('Cy', { key: cy.client.seat!.key });
    await playAgain();
    expect(ann.lcr.game.table.players).toEqual(['Ann', 'Bo', 'Cy']);
  });

  test("a guest's rapid changes are rate-limited, and the last change still arrives", async () => {
    const room = new TestRoom();
    const [ann, bo] = await room.joinAll('Ann', 'Bo');
    for (let count = 1; count <= 401; count++) {
      bo.client.send({ type: 'ready', isReady: count % 2 === 1 });
      await room.wait(5);
    }
    await room.wait(200);
    const { rate, burst } = ROOM_LIMITS.lobbyUpdates;
    const lobbies = ann.connection.serverEnd.sent.filter((line) => line.includes('"lobby"'));
    expect(lobbies.length).toBeLessThanOrEqual(burst + 3 * rate);
    expect(ann.getMember('Bo').isReady).toBe(true);
  });

  test('with a number of seats, the game starts automatically, and bots do not count', async () => {
    const room = new TestRoom({ startsAt: 3 });
    const [ann] = await room.joinAll('Ann', 'Bo');
    ann.client.sendCommand({ do: 'addBot' });
    await room.wait();
    expect(ann.client.subscription).toBeUndefined();
    await room.join('Cy');
    expect(ann.lcr.game.table.players).toEqual(['Ann', 'Bo', 'Bot 1', 'Cy']);
  });

  test('a game does not start with one player', async () => {
    const room = new TestRoom();
    const [ann] = await room.joinAll('Ann');
    await room.startGame(ann, 'tetris');
    expect(ann.notices).toEqual(['Tetris needs 2 players. Invite a friend, or add a bot.']);
  });

  test('a latecomer watches, and has a seat in the next game', async () => {
    const room = new TestRoom();
    const [ann] = await room.joinAll('Ann', 'Bo');
    await room.startGame(ann, 'lcr');
    ann.lcr.play('roll');
    const cy = await room.join('Cy');
    expect(cy.lcr.game.standing).toEqual(ann.lcr.game.standing);
    expect(cy.lcr.game.table.players).toEqual(['Ann', 'Bo']);
    ann.lcr.play({ winner: 0 });
    await room.startGame(ann, 'lcr');
    expect(cy.lcr.game.table.players).toEqual(['Ann', 'Bo', 'Cy']);
  });
});

describe('joining', () => {
  test('is refused to new guests while the room is locked', async () => {
    const room = new TestRoom();
    const [ann, bo] = await room.joinAll('Ann', 'Bo');
    ann.client.sendCommand({ do: 'lock', isLocked: true });
    bo.disconnectFor(1000);
    await room.wait(2000);
    const cy = await room.join('Cy');
    expect(cy.client.sessionEnd).toEqual({ reason: expect.stringContaining('locked'), cause: 'refused' });
    expect(ann.getMember('Bo').isPresent).toBe(true);
  });

  test.each([
    ['leave', 20],
    ['close', ROOM_LIMITS.absenceMs + 1000],
  ] as const)('is allowed again once everyone who could unlock the room has gone (%s)', async (how, ms) => {
    const room = new TestRoom();
    const bo = await room.join('Bo');
    bo.client.sendCommand({ do: 'lock', isLocked: true });
    bo.client[how]();
    await room.wait(ms, 1000);
    const cy = await room.join('Cy');
    expect(cy.client.lobby?.isLocked).toBe(false);
  });

  test('is still refused while the leader of a locked room is only briefly away', async () => {
    const room = new TestRoom();
    const bo = await room.join('Bo');
    bo.client.sendCommand({ do: 'lock', isLocked: true });
    bo.client.close();
    await room.wait();
    expect((await room.join('Cy')).client.sessionEnd?.reason).toContain('locked');
  });

  test('is refused once the room is full', async () => {
    const room = new TestRoom();
    const [ann] = await room.joinAll('Ann');
    for (let count = 1; count < ROOM_LIMITS.members; count++) ann.client.sendCommand({ do: 'addBot' });
    await room.wait();
    expect((await room.join('Bo')).client.sessionEnd?.reason).toBe('The room is full: it holds 64.');
  });

  test.each([
    [{ version: 2, anything: [] }, 'the room has version 1, and you have 2'],
    [{ version: 1, name: 'Bo', rules: 'lcr 1, tetris 9' }, 'tetris 9'],
  ])('is refused to a client of another version: %j', async (hello, reason) => {
    const room = new TestRoom();
    const line = new FakeConnection(room.clock, () => 1);
    room.room.addConnection(line.serverEnd);
    line.clientEnd.send(JSON.stringify({ type: 'hello', ...hello }));
    await room.wait();
    expect(line.serverEnd.sent.map((line) => JSON.parse(line))).toEqual([
      { type: 'bye', isRefusal: true, reason: expect.stringMatching(`^The versions differ.*${reason}`) },
    ]);
  });

  test('times out for a client that gives no name, which learns nothing about the room meanwhile', async () => {
    const room = new TestRoom();
    await room.joinAll('Ann');
    const { client, connection } = await room.join('');
    await room.wait(ROOM_LIMITS.nameEntryMs, 500);
    expect(client.sessionEnd?.reason).toContain('waited too long');
    expect(connection.serverEnd.sent.join()).not.toContain('Ann');
  });
});

describe('a dropped connection', () => {
  async function startLcr() {
    const room = new TestRoom();
    const [ann, bo] = await room.joinAll('Ann', 'Bo');
    await room.startGame(ann, 'lcr', { 'lcr.chips': 20 });
    return { room, ann, bo };
  }

  test('is noticed at both ends within 10 s of silence', async () => {
    const { room, ann, bo } = await startLcr();
    bo.offlineUntil = Infinity;
    bo.connection.isDead = true;
    await room.wait(10_000);
    expect(ann.getMember('Bo').isPresent).toBe(false);
    expect(bo.client.isReconnecting).toBe(true);
  });

  test('is restored automatically, and the client catches up', async () => {
    const { room, ann, bo } = await startLcr();
    bo.disconnectFor(3000);
    for (let roll = 0; roll < 3; roll++) ann.lcr.play('roll');
    await room.wait(4000);
    expect(bo.client.isReconnecting).toBe(false);
    expect(bo.lcr.game.standing.turn?.number).toBe(3);
    expect(bo.lcr.isOwnTurn).toBe(true);
  });

  test('delivers a move made meanwhile exactly once, even from a guest who had left and rejoined', async () => {
    const { room, ann, bo } = await startLcr();
    const roll = async (...guests: TestGuest[]) => {
      for (const guest of guests) {
        guest.lcr.play('roll');
        await room.wait();
      }
    };
    await roll(ann, bo, ann);
    bo.client.close();
    await room.wait();
    const rejoined = await room.join('Bo', { key: bo.client.seat!.key });
    await roll(rejoined, ann);
    rejoined.disconnectFor(1000);
    await roll(rejoined);
    expect(ann.lcr.game.standing.turn?.number).toBe(5);
    await room.wait(2000);
    expect(ann.lcr.game.standing.turn?.number).toBe(6);
    expect(rejoined.connection.clientEnd.sent.filter((line) => line.includes('"move"'))).toHaveLength(1);
  });

  test('is given up after a minute, with a one-line reason', async () => {
    const { room, bo } = await startLcr();
    bo.disconnectFor(Infinity);
    await room.wait(61_000, 250);
    expect(bo.client.sessionEnd?.reason).toBe('The line to the host is dead. Join again to take your seat.');
  });

  test('is given up after the room has refused connections for 10 s', async () => {
    const { room, bo } = await startLcr();
    bo.reconnectError = new NoRoomError();
    bo.disconnectFor(Infinity);
    await room.wait(11_000, 250);
    expect(bo.client.sessionEnd).toEqual({
      reason: 'The host has gone, and the room with them.',
      cause: 'lost',
    });
  });

  test('is not given up for one refusal after a long silence', async () => {
    const { room, bo } = await startLcr();
    bo.disconnectFor(25_000);
    await room.wait(20_000, 250);
    bo.reconnectError = new NoRoomError();
    await room.wait(6000, 250);
    expect(bo.client.sessionEnd).toBeUndefined();
    expect(bo.client.isReconnecting).toBe(false);
  });

  test('keeps the seat for any length of time, and the seat key reclaims it', async () => {
    const { room, ann, bo } = await startLcr();
    bo.client.close();
    await room.wait(2 * ROOM_LIMITS.absenceMs, 500);
    await room.join('Cy');
    const rejoined = await room.join('bo', { key: bo.client.seat!.key.toUpperCase() });
    expect(rejoined.client.me?.id).toBe(ann.getMember('Bo').id);
  });

  test.each([undefined, 'wrongkey'])(
    "needs the host's approval to reclaim the seat with the key %s",
    async (key) => {
      const { room, ann, bo } = await startLcr();
      bo.client.close();
      const stranger = await room.join('Bo', { key });
      expect(stranger.client.refusal?.isKept).toBe(true);
      expect(stranger.client.seat).toBeUndefined();

      const answer = async (isLetIn: boolean) => {
        ann.client.sendCommand({ do: 'answer', knock: ann.client.lobby!.knocks[0].id, isLetIn });
        await room.wait();
      };
      await answer(false);
      expect(stranger.client.refusal?.reason).toContain('The host keeps that seat');
      stranger.client.join('Bo');
      await room.wait();
      await answer(true);
      expect(stranger.client.me?.name).toBe('Bo');
      expect(stranger.client.seat?.key).not.toBe(bo.client.seat?.key);
    },
  );

  test('causes only one request to the host, however often a stranger asks for the seat', async () => {
    const { room, ann, bo } = await startLcr();
    bo.client.close();
    const stranger = await room.join('Bo');
    stranger.client.join('Bo', 'wrongkey');
    await room.wait();
    expect(ann.notices).toEqual(['Someone asks for the seat of "Bo". Answer in the lobby.']);
  });

  test('tells a guest without the seat key if nobody is present to approve', async () => {
    const room = new TestRoom();
    (await room.join('Bo')).client.close();
    expect((await room.join('Bo')).client.refusal?.reason).toContain('Nobody is here to let you in');
  });

  test("no client is sent another member's seat key", async () => {
    const { ann, bo } = await startLcr();
    expect(bo.connection.serverEnd.sent.join()).not.toContain(ann.client.seat!.key);
  });

  test('a guest who stops reading is sent nothing more, and then only the newest lobby', async () => {
    const room = new TestRoom();
    const [ann, bo] = await room.joinAll('Ann', 'Bo');
    const { serverEnd } = bo.connection;
    serverEnd.isBacklogged = true;
    serverEnd.sent.length = 0;
    for (let count = 0; count < 5; count++) {
      ann.client.sendCommand({ do: 'addBot' });
      await room.wait();
    }
    expect(ann.names).toHaveLength(7);
    expect(serverEnd.sent).toHaveLength(0);
    serverEnd.isBacklogged = false;
    await room.wait(100);
    expect(serverEnd.sent).toHaveLength(1);
    expect(bo.names).toHaveLength(7);
  });
});
