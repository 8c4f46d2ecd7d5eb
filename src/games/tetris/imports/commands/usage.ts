import { JSON_FLAG, stringFlag, type Usage, wordsFlag } from '../../../../command/Usage';

export const IMPORT_USAGE: Usage = {
  name: 'import',
  positional: '<paths..>',
  missingPositionalMessage: 'Name the replays or the folder to import',
  describe: 'Add TETR.IO replays to your records',
  options: {
    paths: { ...wordsFlag('The replays, and folders of replays'), hidden: true },
    player: stringFlag('Your name on TETR.IO, which is remembered'),
    json: JSON_FLAG,
  },
  repeatable: ['paths'],
  examples: [['$0 import ~/Downloads', 'Every TETR.IO replay in a folder']],
};
