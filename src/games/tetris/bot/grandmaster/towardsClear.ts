// A perfect clear takes ten pieces and only seven are in sight, so its first pieces are placed on trust.

import { PIECE_TYPES, type PieceType } from '../../engine/geometry';
import { hasHold, type RuleSet } from '../../engine/rules/RuleSet';
import { type Bitboard, clearFullRows, countBits, getStackHeight } from '../../movegen/Bitboard';
import { placePiece } from '../../movegen/placement';
import { compactness, isSplitUnevenly, piecesFor, spaceOf } from '../../solver/space';
import { SpaceGraph } from '../../solver/SpaceGraph';
import type { Move } from '../search/Position';

const ROWS = 4;
const WIDTH = 60;
/** Room is left for so many pieces, since the shape of a smaller space says little of what will fit it. */
const LEFT_OPEN = 4;

/** A line of play, by the index of its first move and what it comes to. */
interface Line {
  readonly first: number;
  readonly space: number;
  readonly spare: PieceType;
  readonly compactness: number;
}

/**
 * The index of the move after which the known pieces leave the most compact space in four rows. There is none if
 * they do not fit, or if they are enough to fill it: then the solver has had the last word.
 */
export function towardsClear(
  rules: RuleSet,
  board: Bitboard,
  moves: readonly Move[],
  queue: readonly PieceType[],
): number | undefined {
  const pieces = piecesFor(spaceOf(board, ROWS));
  if (getStackHeight(board) > ROWS || !Number.isInteger(pieces) || pieces < queue.length + 2)
    return undefined;
  const graph = new SpaceGraph(rules);
  const lineTo = (space: number, spare: PieceType, first: number): Line => ({
    first,
    space,
    spare,
    compactness: compactness(...graph.spaceAt(space)),
  });
  let lines = moves.flatMap(({ placement, spare }, first) => {
    const after = board.slice();
    placePiece(after, placement);
    const rows = ROWS - countBits(clearFullRows(after));
    const space = spaceOf(after, rows);
    const fits = getStackHeight(after) <= rows && !isSplitUnevenly(...space);
    return fits ? [lineTo(graph.numberOf(...space), spare, first)] : [];
  });
  for (const next of queue.slice(0, Math.max(0, pieces - 1 - LEFT_OPEN))) {
    const longer = new Map<string, Line>();
    const play = ({ space, first }: Line, kind: PieceType, spare: PieceType): void => {
      for (const after of graph.spacesAfter(space, PIECE_TYPES.indexOf(kind))) {
        const key = spare + after;
        if (!longer.has(key)) longer.set(key, lineTo(after, spare, first));
      }
    };
    for (const line of bestOf(lines)) {
      if (hasHold(rules)) play(line, next, line.spare);
      play(line, line.spare, next);
    }
    lines = [...longer.values()];
  }
  return bestOf(lines).at(0)?.first;
}

function bestOf(lines: readonly Line[]): Line[] {
  return lines.toSorted((a, b) => b.compactness - a.compactness).slice(0, WIDTH);
}
