import { booleanFlag, JSON_FLAG, stringFlag, type Usage } from '../../../command/Usage';

export const REVIEW_USAGE: Usage = {
  name: 'review',
  positional: '<file>',
  describe: "Find a Tetris game's costliest mistakes",
  options: {
    file: { ...stringFlag('The game, TETR.IO replay or fumen to review'), hidden: true },
    player: stringFlag('Whose board in a match or race; the first by default, or on TETR.IO yours'),
    round: stringFlag('In a match, only this round; all by default'),
    rules: stringFlag('For a fumen, the rule set to judge it by; modern by default'),
    plain: booleanFlag('Print a TETR.IO replay or a fumen too, and open no screen'),
    json: JSON_FLAG,
  },
  examples: [
    ['$0 review game.jsonl', 'What to do better, and why'],
    ['$0 review match.jsonl --player Bo', "Bo's mistakes, in every round"],
    ['$0 review match.ttrm --round 2', 'Where a TETR.IO round went wrong'],
    ['$0 review v115@...', 'A fumen with a page for each piece'],
  ],
};
