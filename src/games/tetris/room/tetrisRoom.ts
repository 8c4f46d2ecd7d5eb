import { amount } from '../../../core/Setting';
import type { Options } from '../../../rooms/messages';
import { optionIn, type Player, type Referee, type RoomGame, type Venue } from '../../../rooms/RoomGame';
import { counted } from '../../../text/format';
import { OPPONENT_LEVELS, OPPONENTS } from '../bot/levels';
import { RULES_VERSION } from '../engine/editions';
import { type MatchSetup, SEATS } from '../engine/matchSetup';
import { BOT_MATCH_MODE } from '../modes';
import { LEVEL, ROUNDS } from '../modes/parts/options';
import { MatchCopy } from './MatchCopy';
import {
  type MatchMove,
  type MatchOpening,
  type MatchPost,
  moveSchema,
  openingSchema,
  postSchema,
} from './messages';
import { RoomMatch } from './RoomMatch';

const FIRST_TO = { ...ROUNDS, fallback: 1, help: 'The last board standing wins a round.' };
const GRAVITY = { ...LEVEL, label: 'Level', help: 'How fast pieces fall, on every board.' };
const BOTS = amount(
  { key: 'opponent', label: 'Bots', help: 'The skill of any bots that have a seat.' },
  2,
  OPPONENTS,
  (skill) => `${skill} ${OPPONENT_LEVELS[skill - 1].name}`,
);

function setupFor(players: readonly Player[], options: Options, seed: number): MatchSetup {
  const [level, skill] = [optionIn(options, GRAVITY), optionIn(options, BOTS)];
  const seats = players.map(({ name, kind }) => ({ name, level, ...(kind === 'bot' && { bot: { skill } }) }));
  return { mode: BOT_MATCH_MODE.name, seed, rounds: optionIn(options, FIRST_TO), seats, remote: true };
}

function refereeAt(venue: Venue<MatchOpening, MatchPost>): Referee<MatchMove> {
  let playing: RoomMatch | undefined;
  return {
    get isOver() {
      return playing?.match.isOver ?? true;
    },
    start: (players, options) =>
      void (playing = new RoomMatch(venue, setupFor(players, options, venue.newSeed()))),
    hear: ({ seat }, move) => (seat === undefined ? undefined : playing?.hear(seat, move)),
    vacate: (seat) => playing?.vacate(seat),
    close: () => playing?.close(),
  };
}

export const tetrisRoom: RoomGame<MatchOpening, MatchPost, MatchMove, MatchCopy> = {
  id: 'tetris',
  title: 'Tetris',
  rulesVersion: RULES_VERSION,
  seats: SEATS,
  seatsLocals: false,
  isRealTime: true,
  options: [FIRST_TO, GRAVITY, BOTS],
  schemas: { opening: openingSchema, post: postSchema, move: moveSchema },
  describe: (options) =>
    [
      `First to ${counted(optionIn(options, FIRST_TO), 'round')}`,
      `level ${optionIn(options, GRAVITY)}`,
      `${OPPONENT_LEVELS[optionIn(options, BOTS) - 1].name} bots`,
    ].join(', '),
  referee: refereeAt,
  follow: (opening, attendance) => new MatchCopy(opening, attendance),
};
