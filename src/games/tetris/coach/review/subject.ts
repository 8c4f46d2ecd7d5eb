import { follows, playedBy } from '../../../../core/GameType';
import { goalOf } from '../../bot/sight';
import type { Goal } from '../../bot/types';
import { matchGameType, soloGameType } from '../../gameTypes';
import { roundsOf } from '../../race/raceAgainst';
import type { Rival } from '../../race/Rival';
import { type PlayedPiece, playedPiecesOf, type TetrisReplay } from '../playedPieces';
import { type Timing, timingOf } from './timing';

/** A game under review, with all that is known of it before any search. */
export interface Subject {
  /** The reviewed player's board in each round, as a replay of its own. */
  readonly boards: readonly TetrisReplay[];
  readonly pieces: readonly PlayedPiece[];
  readonly goal: Goal;
  readonly timing: Timing | undefined;
}

/** The part of a match or a race to review. */
export interface ReviewScope {
  /** An index into `playersOf`. The default is the first player. */
  readonly player?: number;
  /** Counted from 1. The default is every round. */
  readonly round?: number;
}

export interface ReplayPlayer {
  /** Different from the other players' names, whatever the letter case. */
  readonly name: string;
  /** False for a bot, and for the recorded rival in a race. */
  readonly isPerson: boolean;
}

/** Lists the seats of a match, both sides of a race, or the one player of a solo game. */
export function playersOf(replay: TetrisReplay): ReplayPlayer[] {
  if (follows(replay, matchGameType))
    return withDistinctNames(replay.setup.seats.map(({ name, bot }) => ({ name, isPerson: !bot })));
  const { rival } = playedBy(replay, soloGameType).setup;
  const you = { name: 'You', isPerson: true };
  return withDistinctNames(rival ? [you, { name: rival.name, isPerson: false }] : [you]);
}

/** Returns a player's board in each round, as a single-board replay. */
export function boardsOf(replay: TetrisReplay, player: number): TetrisReplay[] {
  const replayOf = (board: Rival): TetrisReplay => ({ ...replay, ...board, gameType: soloGameType });
  if (follows(replay, matchGameType)) return roundsOf(replay, player).map(replayOf);
  const { rival } = playedBy(replay, soloGameType).setup;
  return [rival && player > 0 ? replayOf(rival) : replay];
}

export function subjectOf(replay: TetrisReplay, { player = 0, round }: ReviewScope = {}): Subject {
  const boards = boardsOf(replay, player);
  const hasRounds = playersOf(replay).length > 1;
  const played = boards.map(playedPiecesOf);
  const pieces = played
    .flatMap(({ placements }, index) =>
      hasRounds ? placements.map((piece) => ({ ...piece, round: index + 1 })) : placements,
    )
    .filter((piece) => round === undefined || round === (piece.round ?? 1));
  const goal = goalOf(played[0].game);
  return { boards, pieces, goal, timing: timingOf(pieces, goal) };
}

/** Numbers a repeated name by its seat, as when a bot plays itself: `Master` and `Master 2`. */
function withDistinctNames(players: readonly ReplayPlayer[]): ReplayPlayer[] {
  const keys = players.map(({ name }) => name.toLowerCase());
  return players.map((player, seat) =>
    keys.indexOf(keys[seat]) === seat ? player : { ...player, name: `${player.name} ${seat + 1}` },
  );
}
