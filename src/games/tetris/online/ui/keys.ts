import { key, once } from '../../../../ui/bindings';
import { BOARD_KEY } from '../../keys';

export const ROOM_MATCH_KEYS = [
  once(key('rematch', 'r enter', 'After a match: play again, or say that you are ready to')),
  BOARD_KEY,
];
