import { areSameCells, type Location, type PieceType } from '../engine/geometry';
import type { Pose } from '../engine/Piece';
import { type Spin, SPINS } from '../engine/rules/RuleSet';
import { type Bitboard, flipRow } from './Bitboard';
import { getShapeId, PIECE_SHAPES, type PieceShape } from './PieceShape';

/** The cells where a piece locks, and the spin with which it locks. */
export interface Placement {
  readonly kind: PieceType;
  readonly cells: readonly Location[];
  readonly spin: Spin;
}

/** A shape id, `x`, `y` and spin, packed into one integer so that the search allocates nothing. */
export type PackedPlacement = number;

export function packPlacement(shapeId: number, x: number, y: number, spin: Spin = 'none'): PackedPlacement {
  return ((spin === 'none' ? 0 : SPINS.indexOf(spin)) << 14) | (shapeId << 9) | (x << 5) | y;
}

export function getSpin(placement: PackedPlacement): Spin {
  return SPINS[placement >> 14];
}

export function getShape(placement: PackedPlacement): PieceShape {
  return PIECE_SHAPES[(placement >> 9) & 31];
}

export function getX(placement: PackedPlacement): number {
  return (placement >> 5) & 15;
}

export function getY(placement: PackedPlacement): number {
  return placement & 31;
}

/** Returns the same shape and position with no spin. */
export function withoutSpin(placement: PackedPlacement): PackedPlacement {
  return packPlacement(getShape(placement).id, getX(placement), getY(placement));
}

/** Converts the engine's pose of a piece to a packed placement with no spin. */
export function packPose({ kind, facing, row, col }: Pose): PackedPlacement {
  const { id, pivot } = PIECE_SHAPES[getShapeId(kind, facing)];
  return packPlacement(id, col - pivot.x, flipRow(row) - pivot.y);
}

/** Converts a packed placement to cells on the grid. */
export function unpackPlacement(placement: PackedPlacement): Placement {
  const { kind, cells } = getShape(placement);
  return {
    kind,
    cells: cells.map(({ x, y }) => ({ row: flipRow(getY(placement) + y), col: getX(placement) + x })),
    spin: getSpin(placement),
  };
}

/**
 * Packs a placement that is given as cells, or returns undefined if the cells are not a shape of that piece. If two
 * facings have the same cells it uses the first, as the move generator does.
 */
export function toPackedPlacement({ kind, cells, spin }: Placement): PackedPlacement | undefined {
  const x = Math.min(...cells.map(({ col }) => col));
  const y = Math.min(...cells.map(({ row }) => flipRow(row)));
  return PIECE_SHAPES.filter((shape) => shape.kind === kind)
    .map(({ id }) => packPlacement(id, x, y, spin))
    .find((packed) => areSameCells(unpackPlacement(packed).cells, cells));
}

/**
 * Returns every packed placement that satisfies a placement. One that asks for no spin may be reached with a spin
 * too.
 */
export function getSpinVariants(placement: Placement): PackedPlacement[] {
  const spins = placement.spin === 'none' ? SPINS : [placement.spin];
  return spins.flatMap((spin) => toPackedPlacement({ ...placement, spin }) ?? []);
}

/** Adds a piece's cells to the board, without clearing rows. */
export function placePiece(board: Bitboard, placement: PackedPlacement): void {
  const { cells } = getShape(placement);
  for (let i = 0; i < cells.length; i++)
    board[getX(placement) + cells[i].x] |= 1 << (getY(placement) + cells[i].y);
}

export function overlapsStack(board: Bitboard, placement: PackedPlacement): boolean {
  return getShape(placement).cells.some(
    ({ x, y }) => (board[getX(placement) + x] >>> (getY(placement) + y)) & 1,
  );
}
