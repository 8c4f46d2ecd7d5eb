// Tests the code check and the limits through a transport that is not SSH.

import { ROOM_LIMITS, type RoomLimits } from '../../src/rooms/limits';
import { AccessControl } from '../../src/rooms/server/AccessControl';
import { FakeClock } from '../support/FakeClock';
import { FakeConnection } from '../support/FakeConnection';

function setUp(limits: Partial<RoomLimits> = {}) {
  const clock = new FakeClock();
  const accessControl = new AccessControl('rightcode', clock, { ...ROOM_LIMITS, ...limits });
  const connect = () => {
    const peer = {
      address: 'one',
      getUnreadBytes: () => 0,
      pause: jest.fn(),
      resume: jest.fn(),
      disconnect: jest.fn(),
    };
    return { peer, guard: accessControl.connect(peer)! };
  };
  const submitCode = (code: string, guard = connect().guard) => {
    const onResult = jest.fn();
    guard.checkCode(code, onResult);
    return onResult;
  };
  return { clock, connect, give: submitCode };
}

test('after three wrong codes from one address, on any connections, the next check is delayed', () => {
  const { clock, give: submitCode } = setUp();
  for (let tries = 0; tries < 3; tries++) expect(submitCode('wrongcode')).toHaveBeenCalledWith('wrong');
  const onResult = submitCode('RightCode');
  expect(onResult).not.toHaveBeenCalled();
  clock.advance(1000);
  expect(onResult).toHaveBeenCalledWith('right');
});

test('a connection has only one try at the code', () => {
  const { connect, give: submitCode } = setUp();
  const { guard } = connect();
  submitCode('wrongcode', guard);
  expect(submitCode('rightcode', guard)).toHaveBeenCalledWith('wrong');
});

test('connections beyond the limit are closed until a slot is free', () => {
  const { connect } = setUp({ connections: 1 });
  const first = connect();
  expect(connect().peer.disconnect).toHaveBeenCalled();
  first.guard.onClose();
  expect(connect().peer.disconnect).not.toHaveBeenCalled();
});

test('a connection that closes while its code waits leaves no timer', () => {
  const { clock, connect, give: submitCode } = setUp();
  for (let tries = 0; tries < 4; tries++) {
    const { guard } = connect();
    submitCode('wrongcode', guard);
    guard.onClose();
  }
  expect(clock.pendingTimers).toBe(0);
});

test('a connection that sends too many bytes is closed', () => {
  const { peer, guard } = setUp().connect();
  guard.onBytes(ROOM_LIMITS.connectionBytes.burst);
  expect(peer.disconnect).not.toHaveBeenCalled();
  guard.onBytes(1);
  expect(peer.disconnect).toHaveBeenCalled();
});

test.each([
  ['size', ['é'.repeat(ROOM_LIMITS.guestMessageBytes / 2 + 1)], 0, 'too long'],
  ['rate', Array(ROOM_LIMITS.messages.burst + 9).fill('{}'), ROOM_LIMITS.messages.burst, 'too fast'],
])('messages are limited in %s', (_, messages, passed, reason) => {
  const { clock, connect } = setUp();
  const connection = new FakeConnection(clock, () => 1);
  const [onLine, onEnd] = [jest.fn(), jest.fn()];
  connect().guard.openMessageSession(connection.serverEnd).listen(onLine, onEnd);
  for (const message of messages) connection.clientEnd.send(message);
  clock.advance(1);
  expect(onLine).toHaveBeenCalledTimes(passed);
  expect(onEnd).toHaveBeenCalledTimes(1);
  expect(connection.serverEnd.sent).toEqual([expect.stringContaining(reason)]);
});
