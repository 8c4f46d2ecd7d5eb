import { booleanFlag, stringFlag, type Usage, wordsFlag } from '../../command/Usage';

const nameOption = wordsFlag('What the others in the room will see');

export const HOST_USAGE: Usage = {
  name: 'host',
  describe: 'Open a room that friends can join, with ssh or lcr-tui',
  options: {
    game: stringFlag('lcr (the default) or tetris; the lobby can change it'),
    listen: stringFlag('127.0.0.1 for this machine, the default; 0.0.0.0 for the network'),
    port: stringFlag('5272 by default; 0 takes any that is free'),
    code: stringFlag('Your own code for the room, of 8 characters or more'),
    seats: stringFlag('Start the first game once this many people have a seat'),
    headless: booleanFlag('Print the invitation, and run with no screen and no seat'),
    phones: booleanFlag('LCR: show a QR code, so that players can roll on their phones'),
    'web-port': stringFlag("The port for phones; by default the room's port plus one"),
    'public-url': stringFlag('The address of your HTTPS tunnel or proxy to that port'),
    name: nameOption,
    group: wordsFlag('LCR: seat a saved group, with its options'),
    stake: stringFlag('LCR: the value of a chip, such as 0.25'),
    chips: stringFlag('LCR: chips each, from 1 to 50'),
    rules: wordsFlag(
      'LCR: standard, dot-to-win, wild, or both as wild,dot-to-win. Tetris: a rule set, such as tetrio',
    ),
    pass: stringFlag('LCR: the dice go right, the default, or left'),
    'real-dice': booleanFlag('LCR: the host may type the faces of real dice'),
    cash: booleanFlag('LCR: the chips are cash on the table'),
    'winners-only': booleanFlag("LCR: record only each game's winner"),
    'buy-ins': stringFlag('LCR: buy-ins a player may make in a game: off, a number, or any'),
    rounds: stringFlag('Tetris: the rounds needed to win, from 1 to 9'),
    level: stringFlag('Tetris: gravity, from 1 to 20'),
    opponent: stringFlag("Tetris: the bots' skill"),
  },
  examples: [
    ['$0 host --listen 0.0.0.0', 'A room for friends on your network'],
    ['$0 host --phones --listen 0.0.0.0', 'LCR on the phones in your home'],
    ['$0 host --game tetris --seats 3', 'A match as soon as three are in'],
  ],
};

export const JOIN_USAGE: Usage = {
  name: 'join',
  positional: '<room..>',
  missingPositionalMessage: 'Name the room, as CODE@HOST:PORT',
  describe: "Join a friend's room",
  options: {
    room: { ...wordsFlag('CODE@HOST[:PORT], as the lobby shows it'), hidden: true },
    name: nameOption,
    'new-key': booleanFlag('Trust the host although their key has changed'),
  },
  examples: [['$0 join CODE@HOST --name Ann', 'With the line that the host sent']],
};
