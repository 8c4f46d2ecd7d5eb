import type { Goal } from '../modes/Mode';
import type { RecordedPlacement, ReviewInput, ReviewPlayer } from '../replays/placements';
import type { TetrioGame } from '../tetrio/TetrioMatch';
import { measureTiming, type ReviewTiming } from './timing';

/** Why a round's placements may not be those that were played, or why it has none. Such a round makes no puzzles. */
export interface RoundProblem {
  readonly round: number;
  readonly text: string;
}

/** A player, with what only a match from TETR.IO has. */
export interface ReviewedPlayer extends ReviewPlayer {
  /** The games that ended in a top-out, which the coach plays out against the garbage that came. */
  readonly lostGames?: readonly TetrioGame[];
  readonly problems?: readonly RoundProblem[];
}

export interface ReviewSource extends ReviewInput {
  readonly players: readonly ReviewedPlayer[];
}

/** The placements of one player that are under review, with what is known about them before any search. */
export interface ReviewTarget {
  readonly pieces: readonly RecordedPlacement[];
  readonly goal: Goal;
  readonly timing: ReviewTiming | undefined;
  readonly lostGames: readonly TetrioGame[];
  readonly problems: readonly RoundProblem[];
}

/** The part of a match or a race to review. */
export interface ReviewScope {
  /** The index of the player. The default is the first player. */
  readonly player?: number;
  /** The round, counted from 1. The default is every round. */
  readonly round?: number;
}

/** Selects one player's placements from a game, in one round or in all of them. */
export function selectReviewTarget(
  { players, goal }: ReviewSource,
  { player = 0, round }: ReviewScope = {},
): ReviewTarget {
  const select = <T extends { readonly round?: number }>(items: readonly T[] = []): T[] =>
    items.filter((item) => round === undefined || round === (item.round ?? 1));
  const { lostGames, problems } = players[player];
  const pieces = select(players[player].pieces);
  const timing = measureTiming(pieces, goal);
  return { pieces, goal, timing, lostGames: select(lostGames), problems: select(problems) };
}

/** Returns whether the placement at an index is known to be what was played. */
export function isVerified({ pieces, problems }: ReviewTarget, index: number): boolean {
  return !problems.some(({ round }) => round === (pieces[index].round ?? 1));
}
