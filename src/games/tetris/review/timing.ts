// Measures where the time went in a game against the clock.

import { sum } from '../../../core/numbers';
import { PIECE_TYPES, type PieceType } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import type { Goal } from '../modes/Mode';
import type { RecordedPlacement } from '../replays/placements';

const MAX_HESITATIONS = 5;
/** A piece is a hesitation if it takes more than this many times the median. */
const HESITATION_FACTOR = 1.5;

/** A piece that took much longer than the median. */
interface Hesitation {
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

/**
 * Returns a game's hesitations and finesse faults. Returns undefined unless the pieces have times and the game is a
 * race to its finish, as Sprint and Dig are.
 */
export function measureTiming(pieces: readonly RecordedPlacement[], goal: Goal): ReviewTiming | undefined {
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
