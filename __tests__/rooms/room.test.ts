import { NoRoomError } from '../../src/rooms/client/Reconnector';
import { ROOM_LIMITS } from '../../src/rooms/limits';
import '../support/cleanUp';
import { FakeConnection } from '../support/FakeConnection';
import { type Guest, TestRoom } from '../support/TestRoom';

describe('the lobby', () => {
  test('shows who is in, who is ready, and their delay', async () => {
    const room = new TestRoom();
    const [ann] = await room.seat('Ann');
    const bo = await room.enter('Bo', { delay: () => 100 });
    bo.client.send({ type: 'ready', isReady: true });
    await room.wait(2500, 5);
    expect(ann.names).toEqual(['Ann', 'Bo']);
    expect(ann.member('Bo')).toMatchObject({ isReady: true, delay: 200 });
  });

  test.each(['ann', '  ANN ', 'A\u200bnn', 'Ａnn'])('%j is taken once Ann is in', async (name) => {
    const room = new TestRoom();
    await room.seat('Ann');
    const { client } = await room.enter(name);
    expect(client.refusal?.reason).toContain('is taken');
    expect(client.seat).toBeUndefined();
  });

  test('a name stays text', async () => {
    const room = new TestRoom();
    const [ann] = await room.seat('Ann', 'B\x1b[31mo\n{red-fg}');
    expect(ann.names[1]).toContain('{red-fg}');
    expect(ann.names[1]).not.toMatch(/\p{Cc}/u);
  });

  test.each([
    ['  ', 'Type a name'],
    ['x'.repeat(25), 'at most 24'],
  ])('the name %j is refused', async (name, reason) => {
    const { client } = await new TestRoom().enter(name);
    expect(client.refusal?.reason).toContain(reason);
  });

  test('the host adds bots, orders the seats and removes a guest', async () => {
    const room = new TestRoom();
    const [ann, bo, cy] = await room.seat('Ann', 'Bo', 'Cy');
    ann.client.sendCommand({ do: 'addBot' });
    ann.client.sendCommand({ do: 'shift', member: ann.member('Cy').id, by: -1 });
    ann.client.sendCommand({ do: 'remove', member: ann.member('Bo').id });
    await room.wait();
    expect(cy.names).toEqual(['Ann', 'Cy', 'Bot 1']);
    expect(bo.client.sessionEnd?.reason).toBe('The host has removed you from the room.');
  });

  test('nobody else gives orders', async () => {
    const room = new TestRoom();
    const [ann, bo] = await room.seat('Ann', 'Bo');
    bo.client.sendCommand({ do: 'remove', member: ann.member('Ann').id });
    bo.client.sendCommand({ do: 'start' });
    await room.wait();
    expect(bo.notices).toEqual(['Only the host can do that.', 'Only the host can do that.']);
    expect(bo.names).toEqual(['Ann', 'Bo']);
    expect(bo.client.subscription).toBeUndefined();
  });

  test('without a host, the earliest guest who is here leads', async () => {
    const room = new TestRoom();
    const [bo, cy] = [await room.enter('Bo'), await room.enter('Cy')];
    expect(bo.client.isLeader).toBe(true);
    expect(cy.client.isLeader).toBe(false);
    bo.client.leave();
    await room.wait();
    expect(cy.client.isLeader).toBe(true);
    expect(cy.notices).toEqual(['You lead the room now.']);
    expect(bo.notices).toEqual([]);
  });

  test('more seats than a game has are not waited for', async () => {
    const room = new TestRoom({ startsAt: 8 });
    const [ann] = await room.seat(...'ABCDEF');
    ann.client.sendCommand({ do: 'choose', game: 'tetris', options: [] });
    await room.wait();
    expect(ann.copy.games).toHaveLength(6);
  });

  test('somebody who is away is not dealt into the next game, and is into the one after they are back', async () => {
    const room = new TestRoom();
    const [ann, , cy] = await room.seat('Ann', 'Bo', 'Cy');
    const playAgain = () => {
      ann.table.play({ winner: 0 });
      return room.start(ann, 'lcr');
    };
    await room.start(ann, 'lcr', { 'lcr.stake': '1' });
    cy.client.leave();
    await playAgain();
    expect(ann.table.game.table.players).toEqual(['Ann', 'Bo']);
    expect(ann.notices).toEqual(['Away, and not in this game: Cy.']);
    await room.enter('Cy', { key: cy.client.seat!.key });
    await playAgain();
    expect(ann.table.game.table.players).toEqual(['Ann', 'Bo', 'Cy']);
  });

  test('a guest who keeps changing it redraws the others only so often, and the last change is told', async () => {
    const room = new TestRoom();
    const [ann, bo] = await room.seat('Ann', 'Bo');
    for (let count = 1; count <= 401; count++) {
      bo.client.send({ type: 'ready', isReady: count % 2 === 1 });
      await room.wait(5);
    }
    await room.wait(200);
    const { rate, burst } = ROOM_LIMITS.lobbyUpdates;
    const lobbies = ann.line.rooms.sent.filter((line) => line.includes('"lobby"'));
    expect(lobbies.length).toBeLessThanOrEqual(burst + 3 * rate);
    expect(ann.member('Bo').isReady).toBe(true);
  });

  test('with a number of seats, the game starts by itself, and bots do not count', async () => {
    const room = new TestRoom({ startsAt: 3 });
    const [ann] = await room.seat('Ann', 'Bo');
    ann.client.sendCommand({ do: 'addBot' });
    await room.wait();
    expect(ann.client.subscription).toBeUndefined();
    await room.enter('Cy');
    expect(ann.table.game.table.players).toEqual(['Ann', 'Bo', 'Bot 1', 'Cy']);
  });

  test('one player is too few', async () => {
    const room = new TestRoom();
    const [ann] = await room.seat('Ann');
    await room.start(ann, 'tetris');
    expect(ann.notices).toEqual(['Tetris needs 2 players. Invite a friend, or add a bot.']);
  });

  test('a latecomer watches, and has a seat in the next game', async () => {
    const room = new TestRoom();
    const [ann] = await room.seat('Ann', 'Bo');
    await room.start(ann, 'lcr');
    ann.table.play('roll');
    const cy = await room.enter('Cy');
    expect(cy.table.game.standing).toEqual(ann.table.game.standing);
    expect(cy.table.game.table.players).toEqual(['Ann', 'Bo']);
    ann.table.play({ winner: 0 });
    await room.start(ann, 'lcr');
    expect(cy.table.game.table.players).toEqual(['Ann', 'Bo', 'Cy']);
  });
});

describe('who is turned away', () => {
  test('anyone new, while the room is locked', async () => {
    const room = new TestRoom();
    const [ann, bo] = await room.seat('Ann', 'Bo');
    ann.client.sendCommand({ do: 'lock', isLocked: true });
    bo.dropFor(1000);
    await room.wait(2000);
    const cy = await room.enter('Cy');
    expect(cy.client.sessionEnd).toEqual({ reason: expect.stringContaining('locked'), cause: 'refused' });
    expect(ann.member('Bo').isPresent).toBe(true);
  });

  test.each([
    ['leave', 20],
    ['close', ROOM_LIMITS.absenceMs + 1000],
  ] as const)('nobody, once all who could open a locked room have gone (%s)', async (how, ms) => {
    const room = new TestRoom();
    const bo = await room.enter('Bo');
    bo.client.sendCommand({ do: 'lock', isLocked: true });
    bo.client[how]();
    await room.wait(ms, 1000);
    const cy = await room.enter('Cy');
    expect(cy.client.lobby?.isLocked).toBe(false);
  });

  test('anyone new, while the leader of a locked room is only briefly away', async () => {
    const room = new TestRoom();
    const bo = await room.enter('Bo');
    bo.client.sendCommand({ do: 'lock', isLocked: true });
    bo.client.close();
    await room.wait();
    expect((await room.enter('Cy')).client.sessionEnd?.reason).toContain('locked');
  });

  test('anyone, once it is full', async () => {
    const room = new TestRoom();
    const [ann] = await room.seat('Ann');
    for (let count = 1; count < ROOM_LIMITS.members; count++) ann.client.sendCommand({ do: 'addBot' });
    await room.wait();
    expect((await room.enter('Bo')).client.sessionEnd?.reason).toBe('The room is full: it holds 64.');
  });

  test.each([
    [{ version: 2, anything: [] }, 'the room has version 1, and you have 2'],
    [{ version: 1, name: 'Bo', rules: 'lcr 1, tetris 9' }, 'tetris 9'],
  ])('another version: %j', async (hello, reason) => {
    const room = new TestRoom();
    const line = new FakeConnection(room.clock, () => 1);
    room.room.addConnection(line.rooms);
    line.guests.send(JSON.stringify({ type: 'hello', ...hello }));
    await room.wait();
    expect(line.rooms.sent.map((one) => JSON.parse(one))).toEqual([
      { type: 'bye', isRefusal: true, reason: expect.stringMatching(`^The versions differ.*${reason}`) },
    ]);
  });

  test('somebody who never gives a name, and who hears nothing of the room meanwhile', async () => {
    const room = new TestRoom();
    await room.seat('Ann');
    const { client, line } = await room.enter('');
    await room.wait(ROOM_LIMITS.nameEntryMs, 500);
    expect(client.sessionEnd?.reason).toContain('waited too long');
    expect(line.rooms.sent.join()).not.toContain('Ann');
  });
});

describe('a dropped line', () => {
  async function playing() {
    const room = new TestRoom();
    const [ann, bo] = await room.seat('Ann', 'Bo');
    await room.start(ann, 'lcr', { 'lcr.chips': 20 });
    return { room, ann, bo };
  }

  test('silence is noticed at both ends within 10 s', async () => {
    const { room, ann, bo } = await playing();
    bo.isOffUntil = Infinity;
    bo.line.isDead = true;
    await room.wait(10_000);
    expect(ann.member('Bo').isPresent).toBe(false);
    expect(bo.client.isReconnecting).toBe(true);
  });

  test('join comes back by itself, and catches up', async () => {
    const { room, ann, bo } = await playing();
    bo.dropFor(3000);
    for (let roll = 0; roll < 3; roll++) ann.table.play('roll');
    await room.wait(4000);
    expect(bo.client.isReconnecting).toBe(false);
    expect(bo.table.game.standing.turn?.number).toBe(3);
    expect(bo.table.isOwnTurn).toBe(true);
  });

  test('a move made on a dropped line arrives once, also from a guest who had left and joined again', async () => {
    const { room, ann, bo } = await playing();
    const roll = async (...guests: Guest[]) => {
      for (const guest of guests) {
        guest.table.play('roll');
        await room.wait();
      }
    };
    await roll(ann, bo, ann);
    bo.client.close();
    await room.wait();
    const again = await room.enter('Bo', { key: bo.client.seat!.key });
    await roll(again, ann);
    again.dropFor(1000);
    await roll(again);
    expect(ann.table.game.standing.turn?.number).toBe(5);
    await room.wait(2000);
    expect(ann.table.game.standing.turn?.number).toBe(6);
    expect(again.line.guests.sent.filter((line) => line.includes('"move"'))).toHaveLength(1);
  });

  test('it gives up after a minute, in one line', async () => {
    const { room, bo } = await playing();
    bo.dropFor(Infinity);
    await room.wait(61_000, 250);
    expect(bo.client.sessionEnd?.reason).toBe('The line to the host is dead. Join again to take your seat.');
  });

  test('a room that refuses its calls for 10 s has gone', async () => {
    const { room, bo } = await playing();
    bo.failure = new NoRoomError();
    bo.dropFor(Infinity);
    await room.wait(11_000, 250);
    expect(bo.client.sessionEnd).toEqual({
      reason: 'The host has gone, and the room with them.',
      cause: 'lost',
    });
  });

  test('one refusal after a long silence is not taken for that', async () => {
    const { room, bo } = await playing();
    bo.dropFor(25_000);
    await room.wait(20_000, 250);
    bo.failure = new NoRoomError();
    await room.wait(6000, 250);
    expect(bo.client.sessionEnd).toBeUndefined();
    expect(bo.client.isReconnecting).toBe(false);
  });

  test('the seat is kept, however long, and its key opens it', async () => {
    const { room, ann, bo } = await playing();
    bo.client.close();
    await room.wait(2 * ROOM_LIMITS.absenceMs, 500);
    await room.enter('Cy');
    const again = await room.enter('bo', { key: bo.client.seat!.key.toUpperCase() });
    expect(again.client.me?.id).toBe(ann.member('Bo').id);
  });

  test.each([undefined, 'wrongkey'])("with the key %s, it takes the host's word", async (key) => {
    const { room, ann, bo } = await playing();
    bo.client.close();
    const stranger = await room.enter('Bo', { key });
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
  });

  test('the host is asked once, however often a stranger tries', async () => {
    const { room, ann, bo } = await playing();
    bo.client.close();
    const stranger = await room.enter('Bo');
    stranger.client.join('Bo', 'wrongkey');
    await room.wait();
    expect(ann.notices).toEqual(['Someone asks for the seat of "Bo". Answer in the lobby.']);
  });

  test('nobody is left to wait for a word that nobody is there to give', async () => {
    const room = new TestRoom();
    (await room.enter('Bo')).client.close();
    expect((await room.enter('Bo')).client.refusal?.reason).toContain('Nobody is here to let you in');
  });

  test("nobody is told another's key", async () => {
    const { ann, bo } = await playing();
    expect(bo.line.rooms.sent.join()).not.toContain(ann.client.seat!.key);
  });

  test('a guest who stops reading is sent nothing more, and then only the newest lobby', async () => {
    const room = new TestRoom();
    const [ann, bo] = await room.seat('Ann', 'Bo');
    const { rooms } = bo.line;
    rooms.isBacklogged = true;
    rooms.sent.length = 0;
    for (let count = 0; count < 5; count++) {
      ann.client.sendCommand({ do: 'addBot' });
      await room.wait();
    }
    expect(ann.names).toHaveLength(7);
    expect(rooms.sent).toHaveLength(0);
    rooms.isBacklogged = false;
    await room.wait(100);
    expect(rooms.sent).toHaveLength(1);
    expect(bo.names).toHaveLength(7);
  });
});
