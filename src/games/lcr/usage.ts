import { booleanFlag, stringFlag, type Usage, wordsFlag } from '../../command/Usage';

export const PLAYERS_FLAG = wordsFlag('Names with commas between them, or a count from 2 to 50');
export const HOUSE_RULES_FLAG = wordsFlag('standard, dot-to-win, wild, or both as wild,dot-to-win');

export const LCR_USAGE: Usage = {
  name: 'lcr',
  describe: 'Play LCR, with live odds',
  options: {
    players: PLAYERS_FLAG,
    group: wordsFlag('Seat a group as last time; other flags make it or change it'),
    chips: stringFlag('Chips each, from 1 to 50'),
    rules: HOUSE_RULES_FLAG,
    pass: stringFlag('The dice go left, so L pays the next roller; or right, the default. Real dice ask'),
    'real-dice': booleanFlag('Roll your own dice, and type the faces'),
    stake: stringFlag('The value of a chip, such as 0.25'),
    cash: booleanFlag('The chips are cash on the table, so nobody owes anything'),
    'winners-only': booleanFlag("Play with no typing, and record only each game's winner"),
    'buy-ins': stringFlag('Buy-ins a player may make in a game: off, a number, or any, the default'),
    dice: wordsFlag('Fix the first rolls, as in "R.. CRC"'),
    plain: booleanFlag('Plain lines of text, as for a screen reader'),
  },
  examples: [
    ['$0 lcr --players Ann,Bo,Cy', 'Three friends at a table'],
    ['$0 lcr --real-dice --stake 0.25', 'Keep the score of a real evening'],
    ['$0 lcr --winners-only --stake 1 --cash', 'Real dice and real bills, with one key a game'],
    ['$0 lcr --group Friday', 'The same people and options again'],
  ],
};
