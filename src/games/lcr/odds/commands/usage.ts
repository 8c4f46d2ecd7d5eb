import {
  booleanFlag,
  CSV_FLAG,
  JSON_FLAG,
  stringFlag,
  type Usage,
  wordsFlag,
} from '../../../../command/Usage';
import { HOUSE_RULES_FLAG, PLAYERS_FLAG } from '../../usage';

const POSITION_OPTIONS = {
  players: PLAYERS_FLAG,
  chips: wordsFlag("Everyone's chips, or each seat's, as in 2,0,5"),
  turn: stringFlag('The seat to roll, from 1, or its name'),
  pot: stringFlag('Chips in the pot, which matter under wild'),
  rules: HOUSE_RULES_FLAG,
  json: JSON_FLAG,
  csv: CSV_FLAG,
  svg: stringFlag('Also write the chart to this file'),
};

export const ODDS_USAGE: Usage = {
  name: 'odds',
  describe: "Print each LCR player's chance to win",
  options: {
    ...POSITION_OPTIONS,
    players: wordsFlag(
      'Names with commas between them, a count from 2 to 50, or counts to compare, as in 2-8',
    ),
    exact: booleanFlag('Insist on an exact answer, up to 8 players with 3 chips, or 7 under wild'),
  },
  examples: [
    ['$0 odds --players 6', 'Which seat is best?'],
    ['$0 odds --players 2-8 --svg a.svg', 'Compare table sizes, with a chart'],
    ['$0 odds --chips 2,0,5 --turn 3', 'A game under way'],
  ],
};

export const SIMULATE_USAGE: Usage = {
  name: 'simulate',
  describe: 'Play many games of LCR, beside the computed odds',
  options: {
    ...POSITION_OPTIONS,
    games: stringFlag('How many; 1,000,000 by default'),
    cores: stringFlag('How many cores to use; all by default'),
  },
  examples: [['$0 simulate --games 1000', 'A lesson in probability']],
};
