import { JSON_FLAG, stringFlag, type Usage } from '../../../../command/Usage';
import { declareRulesFlag } from '../../rulesFlag';

export const DUEL_USAGE: Usage = {
  name: 'duel',
  describe: 'Play two Tetris bots against each other',
  options: {
    against: stringFlag("An outside bot's command, or its name in the settings"),
    bot: stringFlag('The same for the first bot; ours by default'),
    rules: declareRulesFlag(),
    rounds: stringFlag('How many; 10 by default'),
    pieces: stringFlag('A round is drawn after this many each; 1,000 by default'),
    ms: stringFlag('Milliseconds to think about a piece; 30 by default'),
    out: stringFlag("Save each round's replay in this folder"),
    json: JSON_FLAG,
  },
  examples: [['$0 duel --against ./my-bot', 'Is yours stronger than ours?']],
};
