import { sum } from '../../../core/numbers';
import { PIECE_TYPES, type PieceType } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import type { Goal } from '../modes/Mode';
import type { RecordedPlacement, ReviewInput, ReviewPlayer } from '../replays/placements';
import type { TetrioGame } from '../tetrio/TetrioMatch';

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

const MAX_HESITATIONS = 5;
/** A piece is a hesitation if it takes more than this many times the median. */
const HESITATION_FACTOR = 1.5;

/** A piece that took much longer than the median. */
export interface Hesitation {
  /** The index of the placement among those reviewed. */
  readonly index: number;
  /** The time from the previous lock to this piece's lock. */
  readonly ms: number;
}

/** How the time of a game against the clock was spent. */
export interface ReviewTiming {
  /** The median time of a piece. */
  readonly medianMs: number;
  /** The longest hesitations, longest first. */
  readonly hesitations: readonly Hesitation[];
  /** Whether the keys are known. Without them, finesse faults cannot be counted. */
  readonly hasFinesse: boolean;
  /** The number of finesse faults, by piece and by the leftmost column of the placement. */
  readonly faults: Readonly<Record<PieceType, readonly number[]>>;
  /** The number of key presses that those faults took beyond the minimum. */
  readonly wastedKeys: number;
}

/** Returns undefined unless the pieces have times and the game is a race to its finish, as Sprint and Dig are. */
function measureTiming(pieces: readonly RecordedPlacement[], goal: Goal): ReviewTiming | undefined {
  if (goal === 'attack' || (pieces.at(0)?.state.remaining ?? null) === null) return undefined;
  const times = pieces.flatMap(({ ms }, index) => (ms === undefined ? [] : [{ index, ms }]));
  if (times.length === 0) return undefined;
  const slowest = times.toSorted((a, b) => b.ms - a.ms);
  const medianMs = slowest[slowest.length >> 1].ms;
  const faults = pieces.flatMap(({ played, faults = [] }) =>
    faults.map((fault) => ({ ...fault, column: Math.min(...played.cells.map(({ col }) => col)) })),
  );
  const countByColumn = (kind: PieceType): number[] =>
    Array.from(
      { length: Grid.WIDTH },
      (_, column) => faults.filter((fault) => fault.kind === kind && fault.column === column).length,
    );
  return {
    medianMs,
    hasFinesse: pieces.some((piece) => piece.faults),
    hesitations: slowest.slice(0, MAX_HESITATIONS).filter(({ ms }) => ms > HESITATION_FACTOR * medianMs),
    faults: Object.fromEntries(PIECE_TYPES.map((kind) => [kind, countByColumn(kind)])) as Record<
      PieceType,
      number[]
    >,
    wastedKeys: sum(faults.map(({ used, shortest }) => used - shortest.length)),
  };
}
