import { defineKey, withoutRepeat } from '../../../../ui/bindings';

const HANDLING_KEY = withoutRepeat(
  defineKey('handling', 'h', 'Copy the handling into Settings, after asking', 'handling'),
);

export const TETRIO_MATCH_KEYS = [
  withoutRepeat(defineKey('review', 'v', 'Review this round', 'review')),
  withoutRepeat(defineKey('reviewAll', 'a', 'Review all rounds', 'all')),
  withoutRepeat(defineKey('player', 'tab p', "The next player's rounds", 'player')),
  HANDLING_KEY,
  withoutRepeat(defineKey('me', 'm', 'Remember that you are this player', 'this is me')),
];

export const TETRIO_RECORDS_KEYS = [
  withoutRepeat(defineKey('import', 'i', 'Import replays', 'import')),
  defineKey('figure', 'f', 'Chart the next figure', 'figure'),
  { ...HANDLING_KEY, hint: undefined },
  withoutRepeat(defineKey('delete', 'd delete', 'Delete this match, after asking', 'delete')),
];

export const OPPONENT_KEY = defineKey('opponent', 'tab', "The next opponent's board", 'other');
