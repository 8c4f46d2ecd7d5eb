import { JSON_FLAG, stringFlag, type Usage } from '../../../command/Usage';

export const REVIEW_USAGE: Usage = {
  name: 'review',
  positional: '<file>',
  describe: "Print a finished Tetris game's costliest mistakes",
  options: {
    file: { ...stringFlag('The game to review'), hidden: true },
    player: stringFlag('Whose board in a match or race; the first by default'),
    round: stringFlag('In a match, only this round; all by default'),
    json: JSON_FLAG,
  },
  examples: [
    ['$0 review game.jsonl', 'What to do better, and why'],
    ['$0 review match.jsonl --player Bo', "Bo's mistakes, in every round"],
  ],
};
