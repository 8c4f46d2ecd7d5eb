import { booleanFlag, JSON_FLAG, stringFlag, type Usage, wordsFlag } from '../../../../command/Usage';
import { declareRulesFlag } from '../../rulesFlag';

export const PC_USAGE: Usage = {
  name: 'pc',
  describe: 'Count, find or study the perfect clears of a Tetris board',
  repeatable: ['pattern'],
  options: {
    board: stringFlag('A fumen or a picture of a board, or a file with one; empty by default'),
    page: stringFlag('Which page of that fumen, from 1'),
    pattern: wordsFlag(
      "Count which of these queues can clear it, as in 'T,*p4'. For several patterns repeat it, put ; between them, or name a file",
    ),
    queue: wordsFlag('Show how this queue clears it, as in TLIJ'),
    lines: stringFlag('Rows to clear, from 1 to 6; 4 by default'),
    rules: declareRulesFlag(),
    'no-hold': booleanFlag('Play without hold'),
    'use-hold': booleanFlag("Play with hold, although the fumen's comment forbids it"),
    'half-turns': booleanFlag('Allow half turns'),
    failing: booleanFlag('List the queues that cannot clear it'),
    solutions: booleanFlag('Draw every solution, most useful first'),
    minimal: booleanFlag('Draw the fewest solutions that cover every solvable queue'),
    save: wordsFlag('Count only the clears that leave one of these pieces over, as in T'),
    json: JSON_FLAG,
  },
  examples: [
    ['$0 pc --queue TLIJOSZTLIJ', 'One way to clear, with its fumen'],
    ["$0 pc --board b.txt --pattern '*p4'", 'How often does it clear?'],
    ["$0 pc --board b.txt --pattern '*p4' --minimal", 'What is there to learn?'],
  ],
};

export const COVER_USAGE: Usage = {
  name: 'cover',
  describe: 'Count the queues that can build a Tetris set-up',
  repeatable: ['pattern'],
  options: {
    board: stringFlag(
      "A fumen with a page for each piece, or a picture in the pieces' colours, or a file with one",
    ),
    page: stringFlag('Which page of that fumen to start from, from 1'),
    pattern: wordsFlag(
      "The queues, as in '*p7'. For several patterns repeat it, put ; between them, or name a file",
    ),
    mirror: booleanFlag('Count the mirror image too'),
    'hard-drop': booleanFlag('Allow only hard drops, with no tucks or spins'),
    rules: declareRulesFlag(),
    'no-hold': booleanFlag('Play without hold'),
    'half-turns': booleanFlag('Allow half turns'),
    json: JSON_FLAG,
  },
  examples: [["$0 cover --board b.txt --pattern '*p7' --mirror", 'How often can I build it?']],
};
