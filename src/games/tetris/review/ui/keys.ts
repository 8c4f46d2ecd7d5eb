import { defineKey, withoutRepeat } from '../../../../ui/bindings';
import { FUMEN_LINK_KEY } from '../../ui/fumenView';

export const REVIEW_KEYS = [
  defineKey('backward', 'left h', 'A step back through the follow-up', 'step'),
  defineKey('forward', 'right l space', 'A step on through the follow-up', 'step'),
  withoutRepeat(defineKey('retry', 'r', 'Retry from this piece')),
  withoutRepeat(defineKey('player', 'p', 'The next player of a match or a race', 'player')),
  withoutRepeat(defineKey('round', 'n', 'The next round alone, or all rounds', 'round')),
  withoutRepeat(defineKey('time', 't', 'Where the time went (Sprint, Dig)', 'time')),
  withoutRepeat(defineKey('mistakes', 't', 'Back to the mistakes', 'mistakes')),
  FUMEN_LINK_KEY,
];
