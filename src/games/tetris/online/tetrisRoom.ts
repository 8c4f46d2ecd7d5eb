import { createIntegerSetting } from '../../../core/Setting';
import { readGameOption, type RoomGame } from '../../../rooms/RoomGame';
import { formatCount } from '../../../text/format';
import { SEAT_RANGE } from '../engine/match/matchSetup';
import { TETRIS_RULES_VERSION } from '../engine/RulesVersion';
import { OPPONENT_LEVELS, OPPONENT_RANGE } from '../modes/opponents';
import { LEVEL_OPTION, ROUNDS_OPTION } from '../modes/options';
import {
  type MatchMove,
  type MatchOpening,
  type MatchPost,
  moveSchema,
  openingSchema,
  postSchema,
} from './messages';

export const FIRST_TO = { ...ROUNDS_OPTION, fallback: 1, help: 'The last board standing wins a round.' };
export const GRAVITY = { ...LEVEL_OPTION, label: 'Level', help: 'How fast pieces fall, on every board.' };
export const BOTS = createIntegerSetting(
  { key: 'opponent', label: 'Bots', help: 'The skill of any bots that have a seat.' },
  2,
  OPPONENT_RANGE,
  (skill) => `${skill} ${OPPONENT_LEVELS[skill - 1].name}`,
);

/** What both ends of a room know of Tetris. */
export const tetrisRoom: RoomGame<MatchOpening, MatchPost, MatchMove> = {
  id: 'tetris',
  title: 'Tetris',
  rulesVersion: TETRIS_RULES_VERSION,
  seats: SEAT_RANGE,
  allowsLocalPlayers: false,
  isRealTime: true,
  isResumable: false,
  options: [FIRST_TO, GRAVITY, BOTS],
  schemas: { initialState: openingSchema, update: postSchema, move: moveSchema },
  describeOptions: (options) =>
    [
      `First to ${formatCount(readGameOption(options, FIRST_TO), 'round')}`,
      `level ${readGameOption(options, GRAVITY)}`,
      `${OPPONENT_LEVELS[readGameOption(options, BOTS) - 1].name} bots`,
    ].join(', '),
};
