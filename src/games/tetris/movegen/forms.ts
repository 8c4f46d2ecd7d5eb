import { type Facing, PIECE_TYPES, type PieceType } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import { classicRotation } from '../engine/RotationSystem';
import { createPieceAt } from '../engine/shapes';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A piece in one facing, measured from the bottom left corner of its outline. */
export interface Form {
  /** Its place in `FORMS`. */
  readonly id: number;
  readonly kind: PieceType;
  readonly facing: Facing;
  readonly width: number;
  readonly cells: readonly Point[];
  /** Where square[1] is. */
  readonly pivot: Point;
  /** The first form with the same outline: its own, unless an earlier facing looks alike. */
  readonly twin: number;
}

const FACINGS: readonly Facing[] = [0, 1, 2, 3];

export function formId(kind: PieceType, facing: Facing): number {
  return PIECE_TYPES.indexOf(kind) * FACINGS.length + facing;
}

function outlineOf(kind: PieceType, facing: Facing): Pick<Form, 'cells' | 'pivot'> {
  const squares = createPieceAt({ kind, facing, row: 0, col: 0 }, new Grid(), classicRotation).getLocations();
  const left = Math.min(...squares.map(({ col }) => col));
  const bottom = Math.max(...squares.map(({ row }) => row));
  const cells = squares.map(({ row, col }) => ({ x: col - left, y: bottom - row }));
  return { cells: cells.toSorted((a, b) => a.x - b.x || a.y - b.y), pivot: cells[1] };
}

/** Reads a piece's four forms from its shape class, so that the move generator has no tables to keep in step. */
function formsOf(kind: PieceType): Form[] {
  const outlines = FACINGS.map((facing) => outlineOf(kind, facing));
  const prints = outlines.map(({ cells }) => JSON.stringify(cells));
  return FACINGS.map((facing) => {
    const { cells, pivot } = outlines[facing];
    const width = Math.max(...cells.map(({ x }) => x)) + 1;
    const twin = formId(kind, FACINGS[prints.indexOf(prints[facing])]);
    return { id: formId(kind, facing), kind, facing, width, cells, pivot, twin };
  });
}

/** Every piece in every facing. The cells are the same under every rule set. */
export const FORMS: readonly Form[] = PIECE_TYPES.flatMap(formsOf);

/** For each form's id, the four facings of its piece. */
export const FACINGS_OF: readonly (readonly Form[])[] = FORMS.map(({ kind }) =>
  FORMS.filter((form) => form.kind === kind),
);
