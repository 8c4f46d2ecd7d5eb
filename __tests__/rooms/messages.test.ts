import { isMemberConnected } from '../../src/rooms/messages';

test.each([
  ['a guest who is present', true, { kind: 'guest', isPresent: true }],
  ['a guest who is away', false, { kind: 'guest', isPresent: false }],
  ['the host', true, { kind: 'host', isPresent: true }],
  ['a player whose phone is awake', true, { kind: 'local', isPresent: true, phone: 'awake' }],
  ['a player whose phone is asleep', false, { kind: 'local', isPresent: true, phone: 'asleep' }],
  ["a player at the host's keyboard", false, { kind: 'local', isPresent: true }],
  ['a bot', false, { kind: 'bot', isPresent: true }],
] as const)('%s is connected: %s', (_, expected, member) => {
  expect(isMemberConnected(member)).toBe(expected);
});
