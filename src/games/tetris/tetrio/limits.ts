import { FRAMES_PER_SECOND } from '../engine/time';

const FRAMES_PER_HOUR = FRAMES_PER_SECOND * 3600;
const GAME_HOURS = 4;
const MATCH_HOURS = 24;

/** The limits of the reader. Each is far above any real match, and low enough that a file within them is quick. */
export const TETRIO_LIMITS = {
  fileBytes: 40_000_000,
  /** The objects and lists in a file, which decide how much memory parsing takes. A real one has 30 to a kilobyte. */
  fileObjects: 2_000_000,
  games: 1000,
  gameHours: GAME_HOURS,
  gameFrames: GAME_HOURS * FRAMES_PER_HOUR,
  /** The length of all the games of a match together. */
  matchHours: MATCH_HOURS,
  matchFrames: MATCH_HOURS * FRAMES_PER_HOUR,
  gameEvents: 500_000,
  gamePackets: 10_000,
  packetRows: 10_000,
  targets: 100,
  nameWidth: 32,
  /** How many unknown options, keys and events are named for one game. */
  unknownNames: 10,
} as const;
