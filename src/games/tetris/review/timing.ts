import { sum } from '../../../core/numbers';
import { PIECE_TYPES, type PieceType } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import type { Goal } from '../modes/Mode';
import type { RecordedPlacement } from '../replays/placements';

const MOST_HESITATIONS = 5;
/** As a multiple of the usual time. */
const SLOW = 1.5;

export interface Hesitation {
  /** Which of the pieces. */
  readonly index: number;
  /** From its appearance to its lock. */
  readonly ms: number;
}

/** Where the time of a game against the clock went. */
export interface Timing {
  /** The median time of a piece. */
  readonly usualMs: number;
  /** The longest first. */
  readonly hesitations: readonly Hesitation[];
  /** Whether the keys are known. Without them no fault can be counted. */
  readonly hasFinesse: boolean;
  /** Finesse faults, by the piece and by the leftmost column of its place. */
  readonly faults: Readonly<Record<PieceType, readonly number[]>>;
  /** The presses that those faults took beyond the fewest. */
  readonly wastedKeys: number;
}

/** Returns undefined unless the pieces have times and the game is a race to its finish, as Sprint and Dig are. */
export function timingOf(pieces: readonly RecordedPlacement[], goal: Goal): Timing | undefined {
  if (goal === 'attack' || (pieces.at(0)?.state.remaining ?? null) === null) return undefined;
  const times = pieces.flatMap(({ ms }, index) => (ms === undefined ? [] : [{ index, ms }]));
  if (times.length === 0) return undefined;
  const slowest = times.toSorted((a, b) => b.ms - a.ms);
  const usualMs = slowest[slowest.length >> 1].ms;
  const faults = pieces.flatMap(({ played, faults = [] }) =>
    faults.map((fault) => ({ ...fault, column: Math.min(...played.cells.map(({ col }) => col)) })),
  );
  const byColumn = (kind: PieceType): number[] =>
    Array.from(
      { length: Grid.WIDTH },
      (_, column) => faults.filter((fault) => fault.kind === kind && fault.column === column).length,
    );
  return {
    usualMs,
    hasFinesse: pieces.some((piece) => piece.faults),
    hesitations: slowest.slice(0, MOST_HESITATIONS).filter(({ ms }) => ms > SLOW * usualMs),
    faults: Object.fromEntries(PIECE_TYPES.map((kind) => [kind, byColumn(kind)])) as Record<
      PieceType,
      number[]
    >,
    wastedKeys: sum(faults.map(({ used, shortest }) => used - shortest.length)),
  };
}
