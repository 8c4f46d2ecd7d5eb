import { defineKey, withoutRepeat } from '../../../../ui/bindings';
import { NEXT_BOARD_KEY } from '../../keys';

export const ROOM_MATCH_KEYS = [
  withoutRepeat(defineKey('rematch', 'r enter', 'After a match: play again, or say that you are ready to')),
  NEXT_BOARD_KEY,
];
