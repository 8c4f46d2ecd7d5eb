import { readGameOption, type RoomGame } from '../../../rooms/RoomGame';
import { formatCount } from '../../../text/format';
import { parseStake, worth } from '../ledger/Stake';
import { toOldStakeText } from '../ledger/storedMoney';
import { describeRules } from '../model/houseRules';
import { PLAYERS } from '../model/table';
import { FIRST_ROLLER, RULES, STARTING_CHIPS } from '../settings';
import { DICE, PASS, STAKE } from '../terms';
import {
  moveSchema,
  openingSchema,
  postSchema,
  type TableMove,
  type TableOpening,
  type TablePost,
} from './messages';

/** What both ends of a room know of LCR. */
export const lcrRoom: RoomGame<TableOpening, TablePost, TableMove> = {
  id: 'lcr',
  title: 'LCR',
  // Guests of earlier releases must match this to get in. Each opening names the rules of its own game.
  rulesVersion: 1,
  seats: PLAYERS,
  allowsLocalPlayers: true,
  isRealTime: false,
  isResumable: true,
  options: [STAKE, STARTING_CHIPS, RULES, DICE, PASS, FIRST_ROLLER],
  schemas: { initialState: openingSchema, update: postSchema, move: moveSchema },
  getLegacyValue: ({ key, value }) => (key === STAKE.key ? toOldStakeText(String(value)) : undefined),
  describeOptions(options) {
    const stake = parseStake(readGameOption(options, STAKE));
    return [
      describeRules(readGameOption(options, RULES)).title,
      `${formatCount(readGameOption(options, STARTING_CHIPS), 'chip')} each`,
      stake ? `${worth(1, stake)} a chip` : 'no stake',
      ...(readGameOption(options, DICE) ? ['real dice'] : []),
      `passing ${readGameOption(options, PASS)}`,
    ].join(', ');
  },
};
