import type { PieceType } from '../../engine/geometry';
import type { RuleSet, Spin } from '../../engine/rules/RuleSet';
import {
  type Bitboard,
  clearFullRows,
  countBits,
  createBitboard,
  getMaskBelow,
  toBitboard,
} from '../../movegen/Bitboard';
import { getMoveGenerator } from '../../movegen/MoveGenerator';
import {
  getSpin,
  type PackedPlacement,
  type Placement,
  placePiece,
  unpackPlacement,
} from '../../movegen/placement';

/** What a puzzle asks the player to achieve within `pieces` pieces. */
export type PuzzleAim = { readonly pieces: number } & (
  | { readonly type: 'spin'; readonly lines: number }
  /** A combo: every piece must clear a line. */
  | { readonly type: 'clears' }
  /** A dig: all the garbage must be cleared. */
  | { readonly type: 'garbage' }
);

/** A position with an aim. */
export interface PuzzleProblem {
  /** The stack, top row first. Garbage rows are at the bottom. */
  readonly board: readonly string[];
  /** The queue, starting with the piece in play. */
  readonly queue: readonly PieceType[];
  readonly held: PieceType;
  readonly aim: PuzzleAim;
}

/** What one lock cleared, and what remains after it. */
interface LockEffect {
  readonly lines: number;
  readonly spin: Spin;
  readonly garbageRows: number;
  readonly piecesLeft: number;
}

/**
 * Returns whether a lock wins the puzzle, loses it or leaves it open. The player and the search are both judged by
 * this function.
 */
export function getAimStatus(
  aim: PuzzleAim,
  { lines, spin, garbageRows, piecesLeft }: LockEffect,
): 'won' | 'lost' | 'open' {
  if (aim.type === 'clears') return lines === 0 ? 'lost' : piecesLeft === 0 ? 'won' : 'open';
  const isWon = aim.type === 'spin' ? spin === 'full' && lines >= aim.lines : garbageRows === 0;
  return isWon ? 'won' : piecesLeft === 0 ? 'lost' : 'open';
}

export function countGarbageRows(board: readonly string[]): number {
  return board.filter((line) => line.includes('#')).length;
}

const CELLS_PER_PIECE = 4;

/**
 * Returns placements that meet the aim. The search tries every placement, with hold, tucks and spins, so undefined
 * means that there is no solution.
 */
export function solvePuzzle(
  rules: RuleSet,
  { board, queue, held, aim }: PuzzleProblem,
): Placement[] | undefined {
  const moveGenerator = getMoveGenerator(rules);
  const boards = [toBitboard(board), ...queue.map(createBitboard)];

  function search(depth: number, spare: PieceType, garbageRows: number): PackedPlacement[] | undefined {
    const next = queue[depth];
    if (
      aim.type === 'garbage' &&
      countCellsToDig(boards[depth], garbageRows) > CELLS_PER_PIECE * (aim.pieces - depth)
    )
      return undefined;
    return (
      tryPiece(depth, next, spare, garbageRows) ??
      (spare === next ? undefined : tryPiece(depth, spare, next, garbageRows))
    );
  }

  function tryPiece(
    depth: number,
    kind: PieceType,
    spare: PieceType,
    garbageBefore: number,
  ): PackedPlacement[] | undefined {
    const [before, after] = [boards[depth], boards[depth + 1]];
    const piecesLeft = aim.pieces - depth - 1;
    const hasLaterT = piecesLeft > 0 && (spare === 'T' || queue.slice(depth + 1, aim.pieces).includes('T'));
    const isLastChance = aim.type === 'spin' && !hasLaterT;
    if (isLastChance && kind !== 'T') return undefined;
    for (const placement of moveGenerator.findPlacementsFromSpawn(before, kind)) {
      after.set(before);
      placePiece(after, placement);
      const cleared = clearFullRows(after);
      const garbageRows = garbageBefore - countBits(cleared & getMaskBelow(garbageBefore));
      const status = getAimStatus(aim, {
        lines: countBits(cleared),
        spin: getSpin(placement),
        garbageRows,
        piecesLeft,
      });
      if (status === 'won') return [placement];
      const rest = status === 'open' && !isLastChance && search(depth + 1, spare, garbageRows);
      if (rest) return [placement, ...rest];
    }
    return undefined;
  }

  return search(0, held, countGarbageRows(board))?.map(unpackPlacement);
}

/** Returns how many cells of a dig's pieces may lie outside the rows to clear. More slack slows the search steeply. */
export function getDigSlack({ board, aim }: PuzzleProblem): number {
  return CELLS_PER_PIECE * aim.pieces - countCellsToDig(toBitboard(board), countGarbageRows(board));
}

/**
 * Counts the empty cells in the rows that must be cleared: the garbage rows, and every row that covers one of their
 * holes.
 */
function countCellsToDig(board: Bitboard, garbageRows: number): number {
  const garbage = getMaskBelow(garbageRows);
  let rows = garbage;
  for (const column of board) {
    if ((~column & garbage) === 0) continue;
    const above = column >>> garbageRows;
    // Add the run of filled cells that starts directly above the garbage.
    rows |= (above & ~(above + 1)) << garbageRows;
  }
  return board.reduce((cells, column) => cells + countBits(~column & rows), 0);
}
