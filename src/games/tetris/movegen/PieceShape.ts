import { type Facing, PIECE_TYPES, type PieceType } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import { classicRotation } from '../engine/RotationSystem';
import { createPieceAt } from '../engine/shapes';

/** A position or an offset on a bitboard: `x` grows to the right and `y` grows upwards. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** One piece in one facing. Its points are relative to the bottom left corner of its bounding box. */
export interface PieceShape {
  /** The shape's index in `PIECE_SHAPES`. */
  readonly id: number;
  readonly kind: PieceType;
  readonly facing: Facing;
  readonly width: number;
  readonly cells: readonly Point[];
  /** The position of the piece's second square, by which the engine locates and rotates a piece. */
  readonly pivot: Point;
  /** The id of the first facing of this piece that has the same cells. It differs from `id` only for I, O, S and Z. */
  readonly canonicalId: number;
}

const FACINGS: readonly Facing[] = [0, 1, 2, 3];

export function getShapeId(kind: PieceType, facing: Facing): number {
  return PIECE_TYPES.indexOf(kind) * FACINGS.length + facing;
}

function getOutline(kind: PieceType, facing: Facing): Pick<PieceShape, 'cells' | 'pivot'> {
  const squares = createPieceAt({ kind, facing, row: 0, col: 0 }, new Grid(), classicRotation).getLocations();
  const left = Math.min(...squares.map(({ col }) => col));
  const bottom = Math.max(...squares.map(({ row }) => row));
  const cells = squares.map(({ row, col }) => ({ x: col - left, y: bottom - row }));
  return { cells: cells.toSorted((a, b) => a.x - b.x || a.y - b.y), pivot: cells[1] };
}

/** Reads a piece's four shapes from its class in the engine, so that the move generator has no copy to maintain. */
function createShapes(kind: PieceType): PieceShape[] {
  const outlines = FACINGS.map((facing) => getOutline(kind, facing));
  const outlineKeys = outlines.map(({ cells }) => JSON.stringify(cells));
  return FACINGS.map((facing) => {
    const { cells, pivot } = outlines[facing];
    const width = Math.max(...cells.map(({ x }) => x)) + 1;
    const canonicalId = getShapeId(kind, FACINGS[outlineKeys.indexOf(outlineKeys[facing])]);
    return { id: getShapeId(kind, facing), kind, facing, width, cells, pivot, canonicalId };
  });
}

/** Every piece in every facing. The cells are the same under every rule set. */
export const PIECE_SHAPES: readonly PieceShape[] = PIECE_TYPES.flatMap(createShapes);

/** The four facings of each shape's piece, indexed by shape id. */
export const ROTATIONS_BY_SHAPE_ID: readonly (readonly PieceShape[])[] = PIECE_SHAPES.map(({ kind }) =>
  PIECE_SHAPES.filter((shape) => shape.kind === kind),
);
