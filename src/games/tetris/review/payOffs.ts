// The search sees six pieces, and a player may build for twenty. What they played next shows what a piece was for.

import { hasCell, type Location } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import { isDifficult } from '../engine/rules/scoring';
import { getLockResult, type RecordedPlacement } from '../replays/placements';
import type { Weighing } from './costs';
import { sizeOf } from './course';
import { afterClear, coveredBy, isHole, rowsRisen, stackAfter } from './stacks';

/** The pieces that it may take to build each, and to cash it in. */
const LONGEST = { perfectClear: 10, spins: 28, combo: 40 };
/** Digging out of a mess makes shorter combos than this by chance. */
const PLANNED_COMBO = 6;
/** The blocks that turn a T into its slot are at most this far from where it ends. */
const ROOF_REACH = 2;

/** Whether the first of `pieces` was part of a set-up that the rest cashed in. */
export function paidOff(pieces: readonly RecordedPlacement[], weighing: Weighing): boolean {
  const run = onOneStack(pieces.slice(0, LONGEST.combo));
  return ledToPerfectClear(run, weighing) || ledToCombo(run) || ledToSpins(run, weighing);
}

function onOneStack(pieces: readonly RecordedPlacement[]): readonly RecordedPlacement[] {
  const stranger = pieces.findIndex((piece, at) => at > 0 && rowsRisen(pieces[at - 1], piece) === undefined);
  return stranger < 0 ? pieces : pieces.slice(0, stranger);
}

/** One that came later than the one in sight is a recovery. */
function ledToPerfectClear(run: readonly RecordedPlacement[], { better }: Weighing): boolean {
  const within = better.steps.findIndex(({ feat }) => feat.perfect) + 1 || LONGEST.perfectClear;
  return run.slice(0, within).some((piece) => getLockResult(piece).clear.perfect);
}

/** The next plain clear belongs to a long combo. */
function ledToCombo(run: readonly RecordedPlacement[]): boolean {
  const first = run.findIndex(isBurn);
  if (first < 0) return false;
  const wanted = Math.max(0, PLANNED_COMBO - getLockResult(run[first]).clear.combo);
  const last = run.at(first + wanted);
  return last !== undefined && getLockResult(last).clear.combo >= PLANNED_COMBO;
}

/**
 * With no plain clear on the way, it had a part in a T-spin or a tetris that was worth the wait, and the cells that it
 * covered were put to use. To dig them out again is a repair, unless the very next clear does it and repays the cost.
 */
function ledToSpins(run: readonly RecordedPlacement[], weighing: Weighing): boolean {
  const least = leastPayOff(run[0], weighing);
  let own = run[0].played.cells;
  let unused = coveredBy(run[0]);
  let [largest, clears] = [0, 0];
  for (const [at, piece] of run.slice(0, LONGEST.spins).entries()) {
    if (isBurn(piece)) return false;
    const { cells } = piece.played;
    const { rows, clear } = getLockResult(piece);
    const isSpin = clear.spin !== 'none' && rows.length > 0;
    const risen = at > 0 ? (rowsRisen(run[at - 1], piece) ?? 0) : 0;
    [own, unused] = [raised(own, risen), raised(unused, risen)];

    const hasPart = own.some((cell) => rows.includes(cell.row) || (isSpin && isNear(cell, cells)));
    if (hasPart) largest = Math.max(largest, sizeOf(piece.state.rules, clear));
    const before = new Grid(piece.state.board);
    if (!isSpin && unused.some((cell) => hasCell(cells, cell) && !isHole(cell, before))) return false;
    const isWayIn = ({ col }: Location): boolean => isSpin && isRoofOver(own, cells, col);
    unused = unused.filter((cell) => !hasCell(cells, cell) && !isWayIn(cell));
    [own, unused] = [afterClear(own, rows), afterClear(unused, rows)];
    if (rows.length === 0) continue;

    const stack = stackAfter(piece);
    const isRepaid =
      ++clears === 1 && largest >= weighing.cost && !unused.some((cell) => isHole(cell, stack));
    if (largest >= least && (unused.length === 0 || isRepaid)) return true;
  }
  return false;
}

/** It must match the best clear that was passed up, and beat it if that was at hand or needed this T. */
function leastPayOff(piece: RecordedPlacement, { better: { steps } }: Weighing): number {
  const { rules } = piece.state;
  const sizes = steps.map(({ feat }) => sizeOf(rules, feat));
  const hasSpentT = piece.played.kind === 'T' && steps.some(({ feat }) => feat.spin !== 'none');
  const isForgone =
    hasSpentT || (isDifficult(rules, steps[0].feat) && sizes[0] > sizeOf(rules, getLockResult(piece).clear));
  return Math.max(1, ...sizes) + Number(isForgone);
}

function isBurn(piece: RecordedPlacement): boolean {
  const { clear } = getLockResult(piece);
  return clear.lines > 0 && !isDifficult(piece.state.rules, clear);
}

function isNear({ row, col }: Location, cells: readonly Location[]): boolean {
  return cells.some((cell) => Math.max(Math.abs(cell.row - row), Math.abs(cell.col - col)) <= ROOF_REACH);
}

function isRoofOver(roof: readonly Location[], below: readonly Location[], col: number): boolean {
  return roof.some((top) => top.col === col && below.some((cell) => cell.col === col && cell.row > top.row));
}

function raised(cells: readonly Location[], rows: number): Location[] {
  return cells.map(({ row, col }) => ({ row: row - rows, col }));
}
