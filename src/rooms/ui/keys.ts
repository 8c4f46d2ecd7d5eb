import { defineKey, withoutRepeat } from '../../ui/bindings';

const SEAT_REQUEST_KEYS = [
  withoutRepeat(defineKey('letIn', 'y', 'Give a kept seat to whoever asks for it', 'let in')),
  withoutRepeat(defineKey('keepOut', 'n', 'Keep it for its owner', 'keep out')),
];

/** The key that shows the QR code, in the lobby and at any table. */
export const PHONES_KEY = withoutRepeat(defineKey('phones', 'p', 'Show the QR code for phones', 'phones'));

export const PHONES_VIEW_KEYS = [
  ...SEAT_REQUEST_KEYS,
  withoutRepeat(defineKey('network', 'o', 'Let phones on this network in', 'open to the network')),
  withoutRepeat(defineKey('done', 'enter p', 'Go back, and leave phones on', 'done')),
  withoutRepeat(defineKey('off', 'x', 'Turn phones off', 'turn off')),
];

export const LOBBY_KEYS = [
  ...SEAT_REQUEST_KEYS,
  withoutRepeat(defineKey('start', 's', 'Host: start the game', 'start')),
  withoutRepeat(defineKey('ready', 'r', 'Say that you are ready, or not', 'ready')),
  defineKey('side', 'tab left right', 'Between the people and the actions', 'people'),
  PHONES_KEY,
  withoutRepeat(defineKey('game', 'g', 'Host: choose the game and its options')),
  withoutRepeat(defineKey('bot', 'b', 'Host: add a bot')),
  withoutRepeat(defineKey('lock', 'l', 'Host: lock the room, or open it')),
  withoutRepeat(defineKey('sitOut', 'w', 'Only watch, or play again')),
  withoutRepeat(defineKey('ascii', 'a', 'Draw with ASCII only, or not', 'ASCII')),
];

export const SEAT_KEYS = [
  defineKey('earlier', '- [', 'Host: move that person to an earlier seat', 'move'),
  defineKey('later', '+ = ]', 'Host: to a later seat', 'move'),
  withoutRepeat(defineKey('remove', 'x delete', 'Host: remove them from the room', 'remove')),
];

export const LEAVE_ROOM_KEY = withoutRepeat(defineKey('back', 'escape', 'Leave the room', 'leave'));
export const BACK_TO_LOBBY_KEY = withoutRepeat(
  defineKey('back', 'escape', 'To the lobby; the game goes on', 'lobby'),
);
