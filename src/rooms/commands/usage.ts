import { flag, text, type Usage, words } from '../../command/Usage';

const name = words('What the others in the room will see');

export const HOST_USAGE: Usage = {
  name: 'host',
  describe: 'Open a room that friends can join, with ssh or lcr-tui',
  options: {
    game: text('lcr (the default) or tetris; the lobby can change it'),
    listen: text('127.0.0.1 for this machine, the default; 0.0.0.0 for the network'),
    port: text('5272 by default; 0 takes any that is free'),
    code: text('Your own code for the room, of 8 characters or more'),
    seats: text('Start the first game once this many people have a seat'),
    headless: flag('Print the invitation, and run with no screen and no seat'),
    name,
    stake: text('LCR: the value of a chip, such as 0.25'),
    chips: text('LCR: chips each, from 1 to 50'),
    rules: words('LCR: standard, dot-to-win, wild, or both as wild,dot-to-win'),
    pass: text('LCR: the dice go right, the default, or left'),
    'real-dice': flag('LCR: the host may type the faces of real dice'),
    rounds: text('Tetris: the rounds needed to win, from 1 to 9'),
    level: text('Tetris: gravity, from 1 to 20'),
    opponent: text("Tetris: the bots' skill"),
  },
  examples: [
    ['$0 host --listen 0.0.0.0', 'A room for friends on your network'],
    ['$0 host --game tetris --seats 3', 'A match as soon as three are in'],
  ],
};

export const JOIN_USAGE: Usage = {
  name: 'join',
  positional: '<room..>',
  lacking: 'Name the room, as CODE@HOST:PORT',
  describe: "Join a friend's room",
  options: {
    room: { ...words('CODE@HOST[:PORT], as the lobby shows it'), hidden: true },
    name,
    'new-key': flag('Trust the host although their key has changed'),
  },
  examples: [['$0 join CODE@HOST --name Ann', 'With the line that the host sent']],
};
