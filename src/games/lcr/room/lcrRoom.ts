import { playedBy } from '../../../core/GameType';
import { optionIn, type RoomGame } from '../../../rooms/RoomGame';
import { counted } from '../../../text/format';
import type { Evening } from '../evening/Evening';
import { parseStake, worth } from '../evening/Stake';
import { lcrGameType } from '../gameType';
import { describeRules } from '../model/houseRules';
import { PLAYERS } from '../model/table';
import { FIRST_ROLLER, RULES, STARTING_CHIPS } from '../settings';
import { DICE, PASS, STAKE } from '../terms';
import { moveSchema, postSchema, type TableMove, type TablePost } from './messages';
import { TableCopy } from './TableCopy';
import { TableReferee } from './TableReferee';

export const lcrRoom: RoomGame<Evening, TablePost, TableMove, TableCopy> = {
  id: 'lcr',
  title: 'LCR',
  rulesVersion: lcrGameType.version,
  seats: PLAYERS,
  seatsLocals: true,
  isRealTime: false,
  options: [STAKE, STARTING_CHIPS, RULES, DICE, PASS, FIRST_ROLLER],
  schemas: { opening: lcrGameType.schemas.setup, post: postSchema, move: moveSchema },
  describe(options) {
    const stake = parseStake(optionIn(options, STAKE));
    return [
      describeRules(optionIn(options, RULES)).title,
      `${counted(optionIn(options, STARTING_CHIPS), 'chip')} each`,
      stake ? `${worth(1, stake)} a chip` : 'no stake',
      ...(optionIn(options, DICE) ? ['real dice'] : []),
      `passing ${optionIn(options, PASS)}`,
    ].join(', ');
  },
  referee: (venue) => new TableReferee(venue),
  resume(stored, journal) {
    const replay = playedBy(stored, lcrGameType);
    return {
      names: replay.setup.table.players,
      referee: (venue, players) => new TableReferee(venue).seat(venue.store.play(replay, journal), players),
    };
  },
  follow: (evening, attendance) => new TableCopy(evening, attendance),
};
