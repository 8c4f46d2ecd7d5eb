// The code check and the limits, through a transport that is not SSH.

import { ROOM_LIMITS, type RoomLimits } from '../../src/rooms/limits';
import { AccessControl } from '../../src/rooms/server/AccessControl';
import { FakeClock } from '../support/FakeClock';
import { FakeConnection } from '../support/FakeConnection';

function room(limits: Partial<RoomLimits> = {}) {
  const clock = new FakeClock();
  const admission = new AccessControl('rightcode', clock, { ...ROOM_LIMITS, ...limits });
  const connect = () => {
    const peer = {
      address: 'one',
      getUnreadBytes: () => 0,
      pause: jest.fn(),
      resume: jest.fn(),
      disconnect: jest.fn(),
    };
    return { peer, guard: admission.connect(peer)! };
  };
  const give = (code: string, guard = connect().guard) => {
    const onVerdict = jest.fn();
    guard.checkCode(code, onVerdict);
    return onVerdict;
  };
  return { clock, connect, give };
}

test('the code is checked, and waits after three wrong ones from any connections of an address', () => {
  const { clock, give } = room();
  for (let tries = 0; tries < 3; tries++) expect(give('wrongcode')).toHaveBeenCalledWith('wrong');
  const onVerdict = give('RightCode');
  expect(onVerdict).not.toHaveBeenCalled();
  clock.advance(1000);
  expect(onVerdict).toHaveBeenCalledWith('right');
});

test('a connection has one try', () => {
  const { connect, give } = room();
  const { guard } = connect();
  give('wrongcode', guard);
  expect(give('rightcode', guard)).toHaveBeenCalledWith('wrong');
});

test('a connection beyond the limit is ended, until another has closed', () => {
  const { connect } = room({ connections: 1 });
  const first = connect();
  expect(connect().peer.disconnect).toHaveBeenCalled();
  first.guard.onClose();
  expect(connect().peer.disconnect).not.toHaveBeenCalled();
});

test('a connection that closes while its code waits leaves no timer', () => {
  const { clock, connect, give } = room();
  for (let tries = 0; tries < 4; tries++) {
    const { guard } = connect();
    give('wrongcode', guard);
    guard.onClose();
  }
  expect(clock.pendingTimers).toBe(0);
});

test('a connection that sends too many bytes is ended', () => {
  const { peer, guard } = room().connect();
  guard.onBytes(ROOM_LIMITS.connectionBytes.burst);
  expect(peer.disconnect).not.toHaveBeenCalled();
  guard.onBytes(1);
  expect(peer.disconnect).toHaveBeenCalled();
});

test.each([
  ['size', ['é'.repeat(ROOM_LIMITS.guestMessageBytes / 2 + 1)], 0, 'too long'],
  ['rate', Array(ROOM_LIMITS.messages.burst + 9).fill('{}'), ROOM_LIMITS.messages.burst, 'too fast'],
])('messages are limited in %s', (_, messages, passed, reason) => {
  const { clock, connect } = room();
  const line = new FakeConnection(clock, () => 1);
  const [onLine, onEnd] = [jest.fn(), jest.fn()];
  connect().guard.openMessageSession(line.rooms).listen(onLine, onEnd);
  for (const message of messages) line.guests.send(message);
  clock.advance(1);
  expect(onLine).toHaveBeenCalledTimes(passed);
  expect(onEnd).toHaveBeenCalledTimes(1);
  expect(line.rooms.sent).toEqual([expect.stringContaining(reason)]);
});
