import { peekText } from '../../../../storage/files';
import { GAME_FILE_FORMAT } from '../../../../storage/gameFile';

/** Matches a key that comes early in a replay of either generation, even if its keys were sorted or it is cut off. */
const EARLY_KEY = /"(gamemode|gametype|endcontext|replays?|leaderboard|events)"\s*:/;

/**
 * Returns whether a file should be read as a TETR.IO replay. Its content decides. Its name counts only if the content
 * is neither that nor one of our games, so that the error is about the format that the user meant.
 */
export function isTetrioFile(file: string): boolean {
  const start = peekText(file);
  return !start.includes(`"${GAME_FILE_FORMAT}"`) && (EARLY_KEY.test(start) || /\.ttrm?$/i.test(file));
}
