import type { PieceType } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import { hasHold, type RuleSet } from '../engine/rules/RuleSet';
import { clearFullRows, countBits, getStackHeight, toBitboard } from '../movegen/Bitboard';
import { getMoveGenerator, type MoveGenerator } from '../movegen/MoveGenerator';
import { type PackedPlacement, type Placement, placePiece, unpackPlacement } from '../movegen/placement';
import { type ClearMove, ClearSearch, type ClearStatus } from './ClearSearch';
import { countPiecesToFill, getSpace, MAX_CLEAR_LINES } from './space';

/**
 * The number of boards to search before giving up. It takes a few seconds, and no clear of four rows has been seen to
 * need more.
 */
const DEFAULT_LIMIT = 1_500_000;

/** A position in which to look for a perfect clear, as plain data. */
export interface ClearQuery {
  readonly rules: RuleSet;
  /** The stack, top row first, in the format of a `Grid` snapshot. */
  readonly board: readonly string[];
  /** The current piece, followed by all the pieces that are known to come. */
  readonly queue: readonly PieceType[];
  readonly held?: PieceType | null;
  /** Whether the current piece came from a hold, and so must be played. */
  readonly isHoldUsed?: boolean;
  /** The exact number of rows to clear. The default is the fewest that can be cleared. */
  readonly lines?: number;
  /** If given, a clear counts only if the piece left over is one of these. */
  readonly saves?: readonly PieceType[];
  /**
   * The maximum number of boards to search. It is a count and not a time, so that a query always gets the same
   * result.
   */
  readonly limit?: number;
}

/** One piece of a perfect clear. */
export interface ClearStep {
  /** The stack on which the piece is played. */
  readonly board: readonly string[];
  readonly played: Placement;
  /** Whether the player must hold first, because the piece is not the next in the queue. */
  readonly hold: boolean;
}

/** A perfect clear that was found, with its placements in order. */
export interface PerfectClear {
  readonly status: 'found';
  readonly lines: number;
  readonly steps: readonly ClearStep[];
}

/** A perfect clear, or the reason that none was found. */
export type ClearResult = PerfectClear | { readonly status: Exclude<ClearStatus, 'found'> };

/** Searches for a way to empty the board with the known pieces. */
export function findClear(query: ClearQuery): ClearResult {
  const { rules, isHoldUsed = false, limit = DEFAULT_LIMIT } = query;
  const held = (hasHold(rules) && query.held) || null;
  const queue = held ? [held, ...query.queue] : query.queue;
  const board = toBitboard(query.board);
  let status: ClearStatus = 'none';
  let spacesVisited = 0;
  for (const lines of getHeightsToTry(query)) {
    const search = new ClearSearch(getSpace(board, lines), rules, query.saves);
    const result = search.solve(queue, limit - spacesVisited, isHoldUsed && held !== null);
    if (result === 'found') return { status: result, lines, steps: toClearSteps(query, search.moves, lines) };
    if (result === 'unknown') status = result;
    spacesVisited += search.size;
  }
  return { status };
}

/**
 * Returns each number of rows that contains the whole stack and that whole pieces can fill, with the number of
 * pieces.
 */
export function getClearableHeights(board: readonly string[]): { lines: number; pieces: number }[] {
  const stack = toBitboard(board);
  return Array.from({ length: MAX_CLEAR_LINES }, (_, index) => index + 1)
    .map((lines) => ({ lines, pieces: countPiecesToFill(getSpace(stack, lines)) }))
    .filter(({ lines, pieces }) => lines >= getStackHeight(stack) && Number.isInteger(pieces));
}

/** Returns the clearable numbers of rows that the query allows and has enough pieces for. */
export function getHeightsToTry({ rules, board, queue, held, lines: requested }: ClearQuery): number[] {
  const knownPieces = queue.length + (hasHold(rules) && held ? 1 : 0);
  return getClearableHeights(board)
    .filter(({ lines, pieces }) => lines === (requested ?? lines) && pieces <= knownPieces)
    .map(({ lines }) => lines);
}

/**
 * Returns, for each piece of `order`, whether playing it takes a hold. Returns undefined if the query's pieces cannot
 * be played in that order.
 */
function findHolds(order: readonly PieceType[], query: ClearQuery): boolean[] | undefined {
  const upcoming = [...query.queue];
  const holds: boolean[] = [];
  let { held } = query;
  for (const kind of order) {
    const current = upcoming.shift();
    const isHoldLocked = holds.length === 0 && query.isHoldUsed && held;
    holds.push(current !== kind);
    if (current === kind) continue;
    if (isHoldLocked || (held ?? upcoming.shift()) !== kind) return undefined;
    held = current;
  }
  return holds;
}

function toClearSteps(query: ClearQuery, moves: readonly ClearMove[], lines: number): ClearStep[] {
  const generator = getMoveGenerator(query.rules);
  const grid = new Grid(query.board);
  const holds = findHolds(
    moves.map(({ kind }) => kind),
    query,
  );
  if (!holds) throw new Error('The search played pieces in an order that hold does not allow.');
  let linesLeft = lines;
  return moves.map((move, index) => {
    const board = grid.snapshot();
    const played = unpackPlacement(findPlacement(move, board, linesLeft, generator));
    linesLeft -= grid.place(played).clearFullRows().length;
    return { board, played, hold: holds[index] };
  });
}

/** Finds the placement that leaves a move's space. The search records only spaces, not placements. */
function findPlacement(
  { kind, spaceAfter }: ClearMove,
  rows: readonly string[],
  lines: number,
  generator: MoveGenerator,
): PackedPlacement {
  const found = generator.findPlacementsFromSpawn(toBitboard(rows), kind).find((placement) => {
    const board = toBitboard(rows);
    placePiece(board, placement);
    const linesLeft = lines - countBits(clearFullRows(board));
    return getStackHeight(board) <= linesLeft && String(getSpace(board, linesLeft)) === String(spaceAfter);
  });
  if (found === undefined) throw new Error(`The search played a ${kind} where none can go.`);
  return found;
}

/**
 * Returns the steps of a clear that are still to be played, or undefined if the board is not on the way to that clear
 * or the pieces cannot finish it.
 */
export function getRemainingClear(
  { lines, steps }: PerfectClear,
  query: ClearQuery,
): PerfectClear | undefined {
  const reached = steps.findIndex(({ board }) => String(board) === String(query.board));
  if (reached < 0) return undefined;
  const rest = steps.slice(reached);
  const holds = findHolds(
    rest.map(({ played }) => played.kind),
    query,
  );
  return (
    holds && {
      status: 'found',
      lines: lines - steps.slice(0, reached).flatMap(getFilledRows).length,
      steps: rest.map((step, index) => ({ ...step, hold: holds[index] })),
    }
  );
}

/**
 * Returns every placement of a clear as it lies on the first board. A piece that is played after a line clear may be
 * split in two.
 */
export function getClearOverlay(steps: readonly ClearStep[]): Placement[] {
  // For each row of the current board, the row of the first board that it came from.
  let originalRows = Array.from({ length: Grid.HEIGHT }, (_, row) => row);
  return steps.map((step) => {
    const cells = step.played.cells.map(({ row, col }) => ({ row: originalRows[row], col }));
    const filled = getFilledRows(step);
    originalRows = [...filled.map(() => -1), ...originalRows.filter((_, row) => !filled.includes(row))];
    return { ...step.played, cells };
  });
}

function getFilledRows({ board, played }: ClearStep): number[] {
  return new Grid(board).place(played).clearFullRows();
}
