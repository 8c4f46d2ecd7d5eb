import { csv, flag, json, text, type Usage, words } from '../../command/Usage';

const players = words('Names with commas between them, or a count from 2 to 50');
const rules = words('standard, dot-to-win, wild, or both as wild,dot-to-win');
const position = {
  players,
  chips: words("Everyone's chips, or each seat's, as in 2,0,5"),
  turn: text('The seat to roll, from 1, or its name'),
  pot: text('Chips in the pot, which matter under wild'),
  rules,
  json,
  csv,
  svg: text('Also write the chart to this file'),
};

export const LCR_USAGES: readonly Usage[] = [
  {
    name: 'lcr',
    describe: 'Play LCR, with live odds',
    options: {
      players,
      group: words('Seat a group as last time; other flags make it or change it'),
      chips: text('Chips each, from 1 to 50'),
      rules,
      pass: text('The dice go left, so L pays the next roller; or right, the default. Real dice ask'),
      'real-dice': flag('Roll your own dice, and type the faces'),
      stake: text('The value of a chip, such as 0.25'),
      dice: words('Fix the first rolls, as in "R.. CRC"'),
      plain: flag('Plain lines of text, as for a screen reader'),
    },
    examples: [
      ['$0 lcr --players Ann,Bo,Cy', 'Three friends at a table'],
      ['$0 lcr --real-dice --stake 0.25', 'Keep the score of a real evening'],
      ['$0 lcr --group Friday', 'The same people and options again'],
    ],
  },
  {
    name: 'odds',
    describe: "Print each LCR player's chance to win",
    options: {
      ...position,
      players: words('Names with commas between them, a count from 2 to 50, or counts to compare, as in 2-8'),
      exact: flag('Insist on an exact answer, up to 8 players with 3 chips, or 7 under wild'),
    },
    examples: [
      ['$0 odds --players 6', 'Which seat is best?'],
      ['$0 odds --players 2-8 --svg a.svg', 'Compare table sizes, with a chart'],
      ['$0 odds --chips 2,0,5 --turn 3', 'A game under way'],
    ],
  },
  {
    name: 'simulate',
    describe: 'Play many games of LCR, beside the computed odds',
    options: {
      ...position,
      games: text('How many; 1,000,000 by default'),
      cores: text('How many cores to use; all by default'),
    },
    examples: [['$0 simulate --games 1000', 'A lesson in probability']],
  },
];
