import { json, text, type Usage } from '../../../command/Usage';

export const REVIEW_USAGE: Usage = {
  name: 'review',
  positional: '<file>',
  describe: "Print a finished Tetris game's costliest mistakes",
  options: {
    file: { ...text('The game to review'), hidden: true },
    player: text('Whose board in a match or race; the first by default'),
    round: text('In a match, only this round; all by default'),
    json,
  },
  examples: [
    ['$0 review game.jsonl', 'What to do better, and why'],
    ['$0 review match.jsonl --player Bo', "Bo's mistakes, in every round"],
  ],
};
