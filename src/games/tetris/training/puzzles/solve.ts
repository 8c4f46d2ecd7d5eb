import type { PieceType } from '../../engine/geometry';
import type { RuleSet } from '../../engine/rules/RuleSet';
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
import { garbageIn, outcomeOf, type Problem } from './aims';

const CELLS_A_PIECE = 4;

/** A way to meet the aim. It tries every placement, with hold, tucks and spins, so without an answer there is none. */
export function solve(rules: RuleSet, { board, queue, held, aim }: Problem): Placement[] | undefined {
  const finder = getMoveGenerator(rules);
  const boards = [toBitboard(board), ...queue.map(createBitboard)];

  function from(depth: number, spare: PieceType, garbageRows: number): PackedPlacement[] | undefined {
    const next = queue[depth];
    if (
      aim.type === 'garbage' &&
      cellsToDig(boards[depth], garbageRows) > CELLS_A_PIECE * (aim.pieces - depth)
    )
      return undefined;
    return (
      play(depth, next, spare, garbageRows) ??
      (spare === next ? undefined : play(depth, spare, next, garbageRows))
    );
  }

  function play(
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
    for (const placement of finder.findPlacementsFromSpawn(before, kind)) {
      after.set(before);
      placePiece(after, placement);
      const cleared = clearFullRows(after);
      const garbageRows = garbageBefore - countBits(cleared & getMaskBelow(garbageBefore));
      const outcome = outcomeOf(aim, {
        lines: countBits(cleared),
        spin: getSpin(placement),
        garbageRows,
        piecesLeft,
      });
      if (outcome === 'won') return [placement];
      const rest = outcome === 'open' && !isLastChance && from(depth + 1, spare, garbageRows);
      if (rest) return [placement, ...rest];
    }
    return undefined;
  }

  return from(0, held, garbageIn(board))?.map(unpackPlacement);
}

/** How many cells of a dig's pieces may go anywhere. The search for it grows steeply with this. */
export function slackOf({ board, aim }: Problem): number {
  return CELLS_A_PIECE * aim.pieces - cellsToDig(toBitboard(board), garbageIn(board));
}

/** The empty cells of the rows that must be cleared: the garbage, and each row that lies as a lid on one of its holes. */
function cellsToDig(board: Bitboard, garbageRows: number): number {
  const garbage = getMaskBelow(garbageRows);
  let rows = garbage;
  for (const column of board) {
    if ((~column & garbage) === 0) continue;
    const above = column >>> garbageRows;
    // The run of blocks that starts right on the garbage.
    rows |= (above & ~(above + 1)) << garbageRows;
  }
  return board.reduce((cells, column) => cells + countBits(~column & rows), 0);
}
