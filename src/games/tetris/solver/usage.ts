import { flag, json, text, type Usage, words } from '../../../command/Usage';

export const PC_USAGE: Usage = {
  name: 'pc',
  describe: 'Count or find the perfect clears of a Tetris board',
  repeatable: ['pattern'],
  options: {
    board: text('A fumen or a picture of a board, or a file with one; empty by default'),
    page: text('Which page of that fumen, from 1'),
    pattern: words(
      "Count which of these queues can clear it, as in 'T,*p4'. For several patterns repeat it, put ; between them, or name a file",
    ),
    queue: words('Show how this queue clears it, as in TLIJ'),
    lines: text('Rows to clear, from 1 to 6; 4 by default'),
    'no-hold': flag('Play without hold'),
    'use-hold': flag("Play with hold, although the fumen's comment forbids it"),
    'half-turns': flag('Allow half turns'),
    json,
  },
  examples: [
    ['$0 pc --queue TLIJOSZTLIJ', 'One way to clear, with its fumen'],
    ["$0 pc --board b.txt --pattern '*p4'", 'How often does it clear?'],
  ],
};
