import { json, text, type Usage } from '../../../../command/Usage';

export const DUEL_USAGE: Usage = {
  name: 'duel',
  describe: 'Play two Tetris bots against each other',
  options: {
    against: text("An outside bot's command, or its name in the settings"),
    bot: text('The same for the first bot; ours by default'),
    rounds: text('How many; 10 by default'),
    pieces: text('A round is drawn after this many each; 1,000 by default'),
    ms: text('Milliseconds to think about a piece; 30 by default'),
    out: text("Save each round's replay in this folder"),
    json,
  },
  examples: [['$0 duel --against ./my-bot', 'Is yours stronger than ours?']],
};
