import { key, once } from '../../ui/bindings';

export const LOBBY_KEYS = [
  once(key('letIn', 'y', 'Give a kept seat to whoever asks for it', 'let in')),
  once(key('keepOut', 'n', 'Keep it for its owner', 'keep out')),
  once(key('start', 's', 'Host: start the game', 'start')),
  once(key('ready', 'r', 'Say that you are ready, or not', 'ready')),
  key('side', 'tab left right', 'Between the people and the actions', 'people'),
  once(key('game', 'g', 'Host: choose the game and its options')),
  once(key('bot', 'b', 'Host: add a bot')),
  once(key('lock', 'l', 'Host: lock the room, or open it')),
  once(key('sitOut', 'w', 'Only watch, or play again')),
  once(key('ascii', 'a', 'Draw with ASCII only, or not', 'ASCII')),
];

export const SEAT_KEYS = [
  key('earlier', '- [', 'Host: move that person to an earlier seat', 'move'),
  key('later', '+ = ]', 'Host: to a later seat', 'move'),
  once(key('remove', 'x delete', 'Host: remove them from the room', 'remove')),
];

export const LEAVE_KEY = once(key('back', 'escape', 'Leave the room', 'leave'));
export const LOBBY_KEY = once(key('back', 'escape', 'To the lobby; the game goes on', 'lobby'));
