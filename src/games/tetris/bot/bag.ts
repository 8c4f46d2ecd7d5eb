import { PIECE_TYPES, type PieceType } from '../engine/geometry';

/** The bag after a piece is drawn from it. An empty one is filled again. */
export function bagWithout(bag: readonly PieceType[], kind: PieceType): readonly PieceType[] {
  const left = bag.filter((one) => one !== kind);
  return left.length > 0 ? left : PIECE_TYPES;
}
