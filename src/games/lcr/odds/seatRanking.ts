import { sum } from '../../../core/numbers';
import type { Odds } from './types';

/** Exact chances that differ by less than this are equal within the solver's precision. */
const SOLVER_PRECISION = 1e-8;

/** A comparison of the seats at a table. Seats count from 0. */
export interface SeatRanking {
  readonly best: number;
  readonly worst: number;
  /** The other seats whose chances are within the margin of the best. */
  readonly tiedWithBest: readonly number[];
  /** Whether every seat is tied with the best. */
  readonly areAllTied: boolean;
  /** The chance that each player would have if the seats made no difference. */
  readonly equalShare: number;
  /** Each seat's lead over `equalShare`, as a fraction of it. */
  readonly edges: readonly number[];
}

/** Finds the best and worst seats, and each seat's lead over an equal share. */
export function rankSeats({ win, margin }: Odds): SeatRanking {
  const best = win.indexOf(Math.max(...win));
  const equalShare = sum(win) / win.length;
  // The errors of two estimates are roughly independent, so their squares add.
  const tieMargin = Math.max(Math.SQRT2 * margin, SOLVER_PRECISION);
  const tiedWithBest = win.flatMap((chance, seat) =>
    seat !== best && win[best] - chance < tieMargin ? [seat] : [],
  );
  return {
    best,
    worst: win.indexOf(Math.min(...win)),
    tiedWithBest,
    areAllTied: tiedWithBest.length === win.length - 1,
    equalShare,
    edges: win.map((chance) => (equalShare > 0 ? chance / equalShare - 1 : 0)),
  };
}
