import { key, once } from '../../../../ui/bindings';

export const REVIEW_KEYS = [
  key('backward', 'left h', 'A step back through the follow-up', 'step'),
  key('forward', 'right l space', 'A step on through the follow-up', 'step'),
  once(key('retry', 'r', 'Retry from this piece')),
  once(key('player', 'p', 'The next player of a match or a race', 'player')),
  once(key('round', 'n', 'The next round alone, or all rounds', 'round')),
  once(key('time', 't', 'Where the time went (Sprint, Dig)', 'time')),
  once(key('mistakes', 't', 'Back to the mistakes', 'mistakes')),
];
