import { stringFlag, type Usage, wordsFlag } from '../../command/Usage';
import { MENU_EXTRAS } from './menuExtras';
import { declareModeFlag, declareModeOptions, MODES_BY_PREFERENCE } from './modeFlags';
import { MODES } from './modes';
import { declareRulesFlag } from './rulesFlag';
import { TRAINERS } from './training/all';

export const TETRIS_USAGE: Usage = {
  name: 'tetris',
  describe: 'Play Tetris',
  options: {
    mode: declareModeFlag([...MODES_BY_PREFERENCE, ...TRAINERS, MENU_EXTRAS.lab]),
    rules: declareRulesFlag('the one in your settings'),
    topic: stringFlag('Trainers: deal only this kind; with --board, a new opener'),
    ...declareModeOptions(MODES),
    race: stringFlag('Play beside this replay, on the same pieces'),
    queue: wordsFlag('Fix the first pieces, as in TSZ'),
    board: stringFlag('Start from a fumen or a picture of a board, or a file with one'),
    page: stringFlag('Which page of that fumen, from 1'),
    hold: stringFlag('Start with this piece in hold'),
    das: stringFlag('Wait before repeats: ms, or frames as 7.5f'),
    arr: stringFlag('Time between repeats; 0 goes to the wall'),
    dcd: stringFlag('Pause at a wall after a turn or a new piece'),
    'soft-drop': stringFlag('Soft drop as a multiple of gravity; 0 goes to the floor'),
  },
  examples: [
    ['$0 tetris --mode sprint', '40 lines on the clock'],
    ['$0 tetris --opponent 3', 'Against the computer'],
  ],
};
