// The search sees six pieces, but a player may plan twenty ahead. The moves that followed show what a piece was for.

import { hasCell, type Location } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import { isDifficult } from '../engine/rules/scoring';
import { getLockResult, type RecordedPlacement } from '../replays/placements';
import type { MoveComparison } from './costs';
import { countRisenRows, findCoveredCells, getCellsAfterClear, getStackAfter, isHole } from './stackMeasures';
import { getBaseAttack } from './Variation';

/** The maximum number of pieces that each kind of set-up may take to build and use. */
const MAX_SET_UP_PIECES = { perfectClear: 10, spins: 28, combo: 40 };
/** The shortest combo that counts as planned. Digging out of a mess makes shorter combos by chance. */
const MIN_PLANNED_COMBO = 6;
/** The blocks that kick a T into its slot are at most this many cells from where the T locks. */
const MAX_ROOF_DISTANCE = 2;

/** Returns whether the first of `pieces` was part of a set-up that the later pieces used. */
export function isPartOfSetUp(pieces: readonly RecordedPlacement[], comparison: MoveComparison): boolean {
  const sequence = takeWhileSameStack(pieces.slice(0, MAX_SET_UP_PIECES.combo));
  return ledToPerfectClear(sequence, comparison) || ledToCombo(sequence) || ledToSpins(sequence, comparison);
}

function takeWhileSameStack(pieces: readonly RecordedPlacement[]): readonly RecordedPlacement[] {
  const breakIndex = pieces.findIndex(
    (piece, index) => index > 0 && countRisenRows(pieces[index - 1], piece) === undefined,
  );
  return breakIndex < 0 ? pieces : pieces.slice(0, breakIndex);
}

/** Returns whether a perfect clear followed. If the coach saw one, a later perfect clear is only a recovery. */
function ledToPerfectClear(sequence: readonly RecordedPlacement[], { better }: MoveComparison): boolean {
  const maxPieces =
    better.steps.findIndex(({ clear }) => clear.perfect) + 1 || MAX_SET_UP_PIECES.perfectClear;
  return sequence.slice(0, maxPieces).some((piece) => getLockResult(piece).clear.perfect);
}

/** Returns whether the next plain clear belongs to a long combo. */
function ledToCombo(sequence: readonly RecordedPlacement[]): boolean {
  const first = sequence.findIndex(isBurn);
  if (first < 0) return false;
  const clearsNeeded = Math.max(0, MIN_PLANNED_COMBO - getLockResult(sequence[first]).clear.combo);
  const last = sequence.at(first + clearsNeeded);
  return last !== undefined && getLockResult(last).clear.combo >= MIN_PLANNED_COMBO;
}

/**
 * Returns whether the first piece contributed to a spin or a tetris that was worth the wait, with no plain clear
 * before it. The cells that the piece covered must also be put to use. Uncovering them again is only a repair, unless
 * the very next clear does it and repays the cost.
 */
function ledToSpins(sequence: readonly RecordedPlacement[], comparison: MoveComparison): boolean {
  const minAttack = getMinPayOff(sequence[0], comparison);
  let ownCells = sequence[0].played.cells;
  let unusedCells = findCoveredCells(sequence[0]);
  let [largestAttack, clears] = [0, 0];
  for (const [index, piece] of sequence.slice(0, MAX_SET_UP_PIECES.spins).entries()) {
    if (isBurn(piece)) return false;
    const { cells } = piece.played;
    const { rows, clear } = getLockResult(piece);
    const isSpin = clear.spin !== 'none' && rows.length > 0;
    const risen = index > 0 ? (countRisenRows(sequence[index - 1], piece) ?? 0) : 0;
    [ownCells, unusedCells] = [raiseCells(ownCells, risen), raiseCells(unusedCells, risen)];

    const contributes = ownCells.some((cell) => rows.includes(cell.row) || (isSpin && isNear(cell, cells)));
    if (contributes) largestAttack = Math.max(largestAttack, getBaseAttack(piece.state.rules, clear));
    const before = new Grid(piece.state.board);
    if (!isSpin && unusedCells.some((cell) => hasCell(cells, cell) && !isHole(cell, before))) return false;
    if (isRepairBySpin(piece, unusedCells, comparison.cost)) return false;
    const isEntryColumn = ({ col }: Location): boolean => isSpin && isRoofOver(ownCells, cells, col);
    unusedCells = unusedCells.filter((cell) => !hasCell(cells, cell) && !isEntryColumn(cell));
    [ownCells, unusedCells] = [getCellsAfterClear(ownCells, rows), getCellsAfterClear(unusedCells, rows)];
    if (rows.length === 0) continue;

    const stack = getStackAfter(piece);
    const isRepaid =
      ++clears === 1 && largestAttack >= comparison.cost && !unusedCells.some((cell) => isHole(cell, stack));
    if (largestAttack >= minAttack && (unusedCells.length === 0 || isRepaid)) return true;
  }
  return false;
}

/**
 * Returns the attack that a set-up must reach. It must match the best clear that was passed up, and beat that clear
 * if it was available at once or needed this T.
 */
function getMinPayOff(piece: RecordedPlacement, { better: { steps } }: MoveComparison): number {
  const { rules } = piece.state;
  const attacks = steps.map(({ clear }) => getBaseAttack(rules, clear));
  const hasSpentT =
    piece.played.kind === 'T' && steps.some(({ clear }) => clear.kind === 'T' && clear.spin !== 'none');
  const mustExceed =
    hasSpentT ||
    (isDifficult(rules, steps[0].clear) && attacks[0] > getBaseAttack(rules, getLockResult(piece).clear));
  return Math.max(1, ...attacks) + Number(mustExceed);
}

/**
 * Returns whether a piece other than the T spins into covered cells, and earns less than covering them cost. Where
 * every piece can spin, that is how a good player mends any hole, so it does not show that the hole was planned.
 */
function isRepairBySpin(piece: RecordedPlacement, covered: readonly Location[], cost: number): boolean {
  const { kind, spin, cells } = piece.played;
  if (kind === 'T' || spin === 'none' || !covered.some((cell) => hasCell(cells, cell))) return false;
  return getBaseAttack(piece.state.rules, getLockResult(piece).clear) < cost;
}

/** Returns whether a piece made a plain clear: one that is neither a tetris nor a spin. */
function isBurn(piece: RecordedPlacement): boolean {
  const { clear } = getLockResult(piece);
  return clear.lines > 0 && !isDifficult(piece.state.rules, clear);
}

function isNear({ row, col }: Location, cells: readonly Location[]): boolean {
  return cells.some(
    (cell) => Math.max(Math.abs(cell.row - row), Math.abs(cell.col - col)) <= MAX_ROOF_DISTANCE,
  );
}

function isRoofOver(roof: readonly Location[], below: readonly Location[], col: number): boolean {
  return roof.some((top) => top.col === col && below.some((cell) => cell.col === col && cell.row > top.row));
}

function raiseCells(cells: readonly Location[], rows: number): Location[] {
  return cells.map(({ row, col }) => ({ row: row - rows, col }));
}
