import type { Flags } from '../../../../command/Flags';
import { InputError } from '../../../../core/errors';
import { readText } from '../../../../storage/files';
import { formatList } from '../../../../text/format';
import { readScopeFlags } from '../../replays/scopeFlags';
import { TETRIO_LIMITS } from '../limits';
import { readTetrioMatch } from '../readMatch';
import type { TetrioGame, TetrioMatch } from '../TetrioMatch';

/** Reads a .ttr or .ttrm file. Throws an `InputError` of one line that names the file and the cause. */
export function readTetrioFile(file: string): TetrioMatch {
  return readTetrioMatch(readText(file, TETRIO_LIMITS.fileBytes), file);
}

/** Returns the games that `--player` and `--round` select, which without those flags are all the games. */
export function selectTetrioGames({ players, rounds, games }: TetrioMatch, flags: Flags): TetrioGame[] {
  const names = players.map(({ name }) => name);
  const { player, round } = readScopeFlags(flags, names, rounds);
  const played = games.filter((game) => player === undefined || game.player === names[player]);
  const selected = played.filter((game) => round === undefined || game.round === round);
  if (selected.length > 0) return selected;
  const choices = formatList([...new Set(played.map((game) => String(game.round)))]);
  const who = player === undefined ? 'Nobody played' : `${names[player]} did not play`;
  throw new InputError(`${who} in round ${round}. --round must be ${choices}.`);
}
