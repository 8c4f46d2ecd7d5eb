import type { InitialView } from '../../../../command/Command';
import type { Flags } from '../../../../command/Flags';
import { readTetrioFile, selectTetrioGames } from '../../tetrio/commands/tetrioFile';
import { MatchView } from '../ui/MatchView';

/** Returns the screen of a TETR.IO replay, which opens at the player and the round that the flags name. */
export function createTetrioReplayView(file: string, flags: Flags): InitialView {
  const match = readTetrioFile(file);
  const [{ player, round }] = selectTetrioGames(match, flags);
  return (context) =>
    new MatchView(context, match, { name: flags.has('player') ? player : undefined, round });
}
