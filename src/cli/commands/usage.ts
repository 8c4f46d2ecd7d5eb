import { booleanFlag, CSV_FLAG, JSON_FLAG, stringFlag, type Usage } from '../../command/Usage';

export const RESUME_USAGE: Usage = {
  name: 'resume',
  describe: 'Go on with the game last left unfinished',
  options: {
    plain: booleanFlag('LCR as plain lines of text'),
    listen: stringFlag('For a room: another address than it had'),
    port: stringFlag('For a room: another port than it had'),
    'web-port': stringFlag('For a room with phones: another port than they had'),
    'public-url': stringFlag('For a room with phones: another tunnel than it had'),
    headless: booleanFlag('For a room: print the invitation, and show no screen'),
  },
  examples: [['$0 resume', 'Pick up where you stopped']],
};

export const RECORDS_USAGE: Usage = {
  name: 'records',
  describe: 'Print your bests and finished games',
  options: {
    json: JSON_FLAG,
    csv: CSV_FLAG,
    ledger: booleanFlag("Print the last LCR evening's ledger as CSV"),
    season: booleanFlag('Print the LCR season table, and who owes whom'),
    summary: booleanFlag("Print the last LCR evening's summary, to paste into a chat"),
  },
  examples: [['$0 records --csv', 'Every game, for a spreadsheet']],
};

export const REPLAY_USAGE: Usage = {
  name: 'replay',
  positional: '<file>',
  describe: 'Watch a finished game, or a TETR.IO replay',
  options: {
    file: { ...stringFlag('The game to watch'), hidden: true },
    json: booleanFlag('Play it through, check it and print its result'),
    fumen: booleanFlag('Print a Tetris game as a fumen, a page for each piece'),
    player: stringFlag('In a TETR.IO replay, only this player'),
    round: stringFlag('In a TETR.IO replay, only this round'),
  },
  examples: [
    ['$0 replay game.jsonl', 'Watch a game from a friend'],
    ['$0 replay match.ttrm --json', 'Check a match from TETR.IO'],
  ],
};
