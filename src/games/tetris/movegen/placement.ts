import { areSameCells } from '../engine/geometry';
import type { Pose } from '../engine/Piece';
import { type Spin, SPINS } from '../engine/rules/RuleSet';
import { type Board, flipped } from './board';
import { type Form, formId, FORMS } from './forms';
import type { Placement } from './sight';

/** A form, its `x` and `y`, and its spin, packed into one integer so that the search allocates nothing. */
export type PackedPlacement = number;

export function placementAt(form: number, x: number, y: number, spin: Spin = 'none'): PackedPlacement {
  return ((spin === 'none' ? 0 : SPINS.indexOf(spin)) << 14) | (form << 9) | (x << 5) | y;
}

export function spinOf(placement: PackedPlacement): Spin {
  return SPINS[placement >> 14];
}

export function formOf(placement: PackedPlacement): Form {
  return FORMS[(placement >> 9) & 31];
}

export function xOf(placement: PackedPlacement): number {
  return (placement >> 5) & 15;
}

export function yOf(placement: PackedPlacement): number {
  return placement & 31;
}

/** The same place, whichever way the piece came there. */
export function withoutSpin(placement: PackedPlacement): PackedPlacement {
  return placementAt(formOf(placement).id, xOf(placement), yOf(placement));
}

export function placementOfPose({ kind, facing, row, col }: Pose): PackedPlacement {
  const { id, pivot } = FORMS[formId(kind, facing)];
  return placementAt(id, col - pivot.x, flipped(row) - pivot.y);
}

export function landingOf(placement: PackedPlacement): Placement {
  const { kind, cells } = formOf(placement);
  return {
    kind,
    cells: cells.map(({ x, y }) => ({ row: flipped(yOf(placement) + y), col: xOf(placement) + x })),
    spin: spinOf(placement),
  };
}

/** Of two facings that look alike, this gives the first, as the move search does. */
export function placementOfLanding({ kind, cells, spin }: Placement): PackedPlacement | undefined {
  const x = Math.min(...cells.map(({ col }) => col));
  const y = Math.min(...cells.map(({ row }) => flipped(row)));
  return FORMS.filter((form) => form.kind === kind)
    .map(({ id }) => placementAt(id, x, y, spin))
    .find((placement) => areSameCells(landingOf(placement).cells, cells));
}

/** Every placement that counts as this landing: one that asks for no spin may still come by one. */
export function waysToLand(landing: Placement): PackedPlacement[] {
  const spins = landing.spin === 'none' ? SPINS : [landing.spin];
  return spins.flatMap((spin) => placementOfLanding({ ...landing, spin }) ?? []);
}

/** Adds a piece to the stack. */
export function stamp(board: Board, placement: PackedPlacement): void {
  const { cells } = formOf(placement);
  for (let i = 0; i < cells.length; i++)
    board[xOf(placement) + cells[i].x] |= 1 << (yOf(placement) + cells[i].y);
}

export function overlaps(board: Board, placement: PackedPlacement): boolean {
  return formOf(placement).cells.some(({ x, y }) => (board[xOf(placement) + x] >>> (yOf(placement) + y)) & 1);
}
