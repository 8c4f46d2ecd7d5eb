import { booleanFlag, JSON_FLAG, stringFlag, type Usage } from '../../../command/Usage';
import { BOT_MODES, declareModeFlag, declareModeOptions } from '../modeFlags';
import { DRILL_OPTION } from '../modes/options';
import { declareRulesFlag } from '../rulesFlag';

export const BOT_USAGE: Usage = {
  name: 'bot',
  describe: 'Let the computer play Tetris, without a screen',
  options: {
    mode: declareModeFlag(BOT_MODES),
    rules: declareRulesFlag(),
    pieces: stringFlag('At most this many; 500 by default in Zen'),
    ...declareModeOptions(BOT_MODES, (option) => option.isAsked === true && option !== DRILL_OPTION),
    out: stringFlag('Save its replay to this file'),
    json: JSON_FLAG,
    tbp: booleanFlag('Speak the Tetris Bot Protocol, for another program to host'),
  },
  examples: [['$0 bot --mode sprint --out b.jsonl', 'A replay to learn from']],
};
