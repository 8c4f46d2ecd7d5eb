// A phone's seat in a room, on a fake clock and with no browser.

import '../support/cleanUp';
import { ROOM_LIMITS } from '../../src/rooms/limits';
import { type TestGuest, TestRoom } from '../support/TestRoom';

/** Opens a room with the host Ann, and with Bo and Cy seated at her keyboard. */
async function seatTable() {
  const room = new TestRoom({ seed: 987_654_321 });
  const [ann] = await room.joinAll('Ann');
  for (const name of ['Bo', 'Cy']) ann.client.sendCommand({ do: 'addLocal', name });
  await room.wait();
  const joinByPhone = (name: string, key?: string) => room.join(name, { isPhone: true, key });
  const putToSleep = async (phone: TestGuest) => {
    phone.client.close();
    await room.wait();
  };
  return { room, ann, joinByPhone, putToSleep };
}

test('a phone sees the names before it joins, but no game', async () => {
  const { room, ann } = await seatTable();
  await room.startGame(ann, 'lcr');
  const phone = await room.connectPhone();
  expect(phone.names).toEqual(['Ann', 'Bo', 'Cy']);
  expect(phone.client.subscription).toBeUndefined();
});

test('a phone takes a seat at the keyboard in the middle of a game, and rolls only on its turn', async () => {
  const { room, ann, joinByPhone } = await seatTable();
  await room.startGame(ann, 'lcr', { 'lcr.chips': 9 });
  const bo = await joinByPhone(' bo ');
  expect(ann.getMember('Bo').phone).toBe('awake');
  bo.lcr.play('roll');
  await room.wait();
  expect(bo.notices).toEqual(["It is Ann's turn."]);

  ann.lcr.play('roll');
  await room.wait();
  bo.lcr.play('roll');
  bo.lcr.play('roll');
  await room.wait();
  expect(ann.lcr.game.standing.turn).toMatchObject({ number: 2, seat: 1 });
});

test('a phone gives the faces of real dice on its own turn only', async () => {
  const { room, ann, joinByPhone } = await seatTable();
  const [bo, cy] = [await joinByPhone('Bo'), await joinByPhone('Cy')];
  await room.startGame(ann, 'lcr', { 'lcr.real-dice': true });
  ann.lcr.play({ faces: '...' });
  await room.wait();
  cy.lcr.play({ faces: 'CCC' });
  bo.lcr.play({ faces: 'C..' });
  await room.wait();
  expect(cy.notices).toEqual(["It is Bo's turn."]);
  expect(ann.lcr.game.standing.chips).toEqual([3, 2, 3]);
});

test("neither the host's seat, nor a seat at the keyboard for a terminal, can be taken", async () => {
  const { room, joinByPhone } = await seatTable();
  expect((await joinByPhone('Ann')).client.refusal?.reason).toContain('is taken');
  expect((await room.join('Bo')).client.refusal?.reason).toContain('is taken');
});

test("a seat that a phone holds needs its key or the host's word", async () => {
  const { room, ann, joinByPhone, putToSleep } = await seatTable();
  const first = await joinByPhone('Bo');
  expect((await joinByPhone('Bo')).client.refusal?.reason).toContain('is taken');

  await putToSleep(first);
  const second = await joinByPhone('Bo');
  expect(second.client.refusal?.isKept).toBe(true);
  ann.client.sendCommand({ do: 'answer', knock: ann.client.lobby!.knocks[0].id, isLetIn: true });
  await room.wait();
  expect(second.client.me?.name).toBe('Bo');
  expect((await joinByPhone('Bo', first.client.seat!.key)).client.seat).toBeUndefined();
});

test('a page that reloads is back in its seat before the room has noticed that it was gone', async () => {
  const { joinByPhone } = await seatTable();
  const before = await joinByPhone('Bo');
  const after = await joinByPhone('Bo', before.client.seat!.key);
  expect(after.client.me?.name).toBe('Bo');
});

test('a phone that sleeps for longer than a guest may be away is in the next game', async () => {
  const { room, ann, joinByPhone, putToSleep } = await seatTable();
  await putToSleep(await joinByPhone('Di'));
  await room.wait(2 * ROOM_LIMITS.absenceMs, 1000);
  await room.startGame(ann, 'lcr');
  expect(ann.getMember('Di').phone).toBe('asleep');
  expect(ann.lcr.game.table.players).toEqual(['Ann', 'Bo', 'Cy', 'Di']);
});

test('a phone that was removed while it slept does not come back by itself', async () => {
  const { room, ann, joinByPhone, putToSleep } = await seatTable();
  const di = await joinByPhone('Di');
  await putToSleep(di);
  ann.client.sendCommand({ do: 'remove', member: ann.getMember('Di').id });
  await room.wait();
  const woken = await joinByPhone('Di', di.client.seat!.key);
  expect(woken.client.sessionEnd?.reason).toContain('removed you');
  expect(ann.names).not.toContain('Di');
});

test("a phone that leaves gives the host's seat back to the keyboard, and takes its own name away", async () => {
  const { room, ann, joinByPhone } = await seatTable();
  for (const name of ['Bo', 'Typo']) (await joinByPhone(name)).client.leave();
  await room.wait();
  expect(ann.names).toEqual(['Ann', 'Bo', 'Cy']);
  expect((await joinByPhone('Bo')).client.me?.name).toBe('Bo');
});

test('a locked room lets a sleeping phone back, and no other phone in', async () => {
  const { room, ann, joinByPhone, putToSleep } = await seatTable();
  const bo = await joinByPhone('Bo');
  await putToSleep(bo);
  ann.client.sendCommand({ do: 'lock', isLocked: true });
  await room.wait();
  expect((await joinByPhone('Cy')).client.sessionEnd?.reason).toContain('locked');
  expect((await joinByPhone('Bo', bo.client.seat!.key)).client.me?.name).toBe('Bo');
});

test('a phone leads only while no terminal is in the room', async () => {
  const room = new TestRoom();
  const phone = await room.join('Bo', { isPhone: true });
  expect(phone.client.isLeader).toBe(true);
  const guest = await room.join('Cy');
  expect(guest.client.isLeader).toBe(true);
});

test('a phone is sent no seed, and neither plays in nor hears of a match of Tetris', async () => {
  const { room, ann } = await seatTable();
  const phone = await room.connectPhone();
  const send = jest.spyOn(phone.connection.serverEnd, 'send');
  phone.client.join('Bo');
  await room.startGame(ann, 'lcr');
  expect(phone.lcr.game.table.seed).toBe(0);

  await room.join('Di');
  ann.client.sendCommand({ do: 'stop' });
  await room.startGame(ann, 'tetris');
  expect(ann.client.subscription?.seats).toHaveLength(2);
  expect(phone.client.selection?.game.title).toBe('Tetris');
  expect(phone.client.subscription).toBeUndefined();
  expect(send.mock.calls.join()).not.toMatch(/"seed":[1-9]/);
});

test.each(['Smith, Jo', 'Di;Eli', 'Di,', '大、小'])(
  'a phone cannot join as %s, which a list of names would not read back',
  async (name) => {
    const { ann, joinByPhone } = await seatTable();
    expect((await joinByPhone(name)).client.refusal?.reason).toContain('Type one name');
    expect(ann.names).toEqual(['Ann', 'Bo', 'Cy']);
  },
);
