import type { Finish, Replay } from '../../../core/GameType';
import type { LogEntry } from '../../../core/Model';
import type { Match, MatchCommand } from '../engine/match/Match';
import type { MatchSetup } from '../engine/match/matchSetup';
import { matchGameType } from '../replays/gameTypes';
import type { MatchOpening } from './messages';

/** A finished match. Everyone makes it from what the room has told them, so that their files are the same. */
export function replayOf(
  { setup, startedAt }: MatchOpening,
  match: Match,
  log: readonly LogEntry<MatchCommand>[],
  finishedAt: string,
): Replay<MatchSetup, Match> & { readonly finish: Finish } {
  const gameType = matchGameType;
  const finish = { finishedAt, result: gameType.getResult(match, setup) };
  return { gameType, rulesVersion: gameType.version, setup, startedAt, practice: false, log, finish };
}
