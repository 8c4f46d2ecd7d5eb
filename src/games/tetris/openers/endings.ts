// What a diagram leaves to the player: the spins into its open T-slots, and a perfect clear.

import { PIECE_TYPES, type PieceType } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import { getClearableHeights } from '../solver/findClear';
import { Blueprint, MOST_PARTS } from './Blueprint';
import { ANY_PIECE, type Picture, type Way } from './Opener';
import { bestSpinOn, cleared, fullRowsIn, withPieces } from './pictures';

/** Every solution is worked out before an exercise is dealt, which takes too long for more pieces. */
const MOST_PIECES_TO_CLEAR = 7;
/** As in `SDPC`, `PC 96%`, `8L 93%` and the Japanese term. */
const PERFECT_CLEAR = /PC\b|\bPCs?(?![a-z])|perfect clear|\b\d+L [\d.]+%|パフェ/i;
const NO_PERFECT_CLEAR = /\b(no|non|not|without)[ -](a )?(PC|perfect)/i;

export function boardAfter(way: Way): Picture {
  return cleared(way.at(-1) ?? []);
}

/** Diagrams often leave a T-slot open. These are `way` with every spin that then follows, with one less, and so on. */
export function withPayOffs(way: Way): Way[] {
  const { parts } = new Blueprint(way);
  const spin = parts.length < MOST_PARTS && bestSpinOn(boardAfter(way));
  const spun = spin && withPieces(boardAfter(way), [spin]);
  const count = (kind: PieceType): number => parts.filter((part) => part.kind === kind).length;
  // A stack that has used its T may have a slot for a single by accident.
  const isMeant = spun && (fullRowsIn(spun) > 1 || count('T') < Math.max(...PIECE_TYPES.map(count)));
  return isMeant && spun.length <= Grid.HEIGHT ? [...withPayOffs([...way, spun]), way] : [way];
}

/** Many stacks allow a perfect clear by chance, so only a page's comment can say that one is meant. */
export function mentionsPerfectClear(comment: string): boolean {
  return PERFECT_CLEAR.test(comment) && !NO_PERFECT_CLEAR.test(comment);
}

/** Each way with each perfect clear that its cells allow, lowest first. A way that ends on an empty board has none. */
export function withPerfectClears(ways: readonly Way[]): Way[] {
  return ways.flatMap((way) => {
    const board = boardAfter(way);
    return getClearableHeights(board)
      .filter(({ pieces }) => board.length > 0 && pieces <= MOST_PIECES_TO_CLEAR)
      .map(({ lines }) => {
        const rows = [...Array<string>(lines - board.length).fill('.'.repeat(Grid.WIDTH)), ...board];
        return [...way, rows.map((row) => row.replace(/[^.]/g, '#').replaceAll('.', ANY_PIECE))];
      });
  });
}
