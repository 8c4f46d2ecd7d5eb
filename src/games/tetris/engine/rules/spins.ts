// Spin detection. The rule is written on bit masks, in which each bit stands for one position of a piece. The move
// generator judges every height of a column at once, and the engine judges the single position where a piece locks.

import {
  type Facing,
  getFacingAfter,
  type Offset,
  type PieceType,
  QUARTER_TURNS,
  rotateOffset,
  type RotationDirection,
} from '../geometry';
import type { Grid } from '../Grid';
import type { Piece } from '../Piece';
import { getTurnName, type Spin, type SpinRules } from './RuleSet';

/** The turn that was a piece's last motion, with the index of the kick that it used. */
export interface LastTurn {
  readonly turn: RotationDirection;
  readonly kick: number;
}

/** What surrounds a piece. Each method returns the mask of the positions at which its answer is yes. */
export interface Surroundings {
  /** Whether the cell at an offset from square[1] is filled. Walls and the floor count as filled. */
  filledAt(offset: Offset): number;
  /** Whether the piece cannot move left, right, up or down. */
  immobile(): number;
}

/** The positions at which a turn ends in a spin. */
export interface SpinMasks {
  /** Where any turn is a spin, mini or full. */
  readonly any: number;
  /** Where any turn is a full spin. */
  readonly full: number;
  /** Where a turn by one of the rule set's `fullSpinKicks` is a full spin. */
  readonly fullAfterKick: number;
}

export const NO_SPINS: SpinMasks = { any: 0, full: 0, fullAfterKick: 0 };

/** For each facing of the T, the four cells diagonal to its centre, starting with the two beside its nub. */
const CORNERS: readonly (readonly Offset[])[] = [0, 1, 2, 3].map((facing) =>
  [0, 1, 2, 3].map((corner) => rotateOffset([-1, -1], (facing + corner) % 4)),
);

const NEIGHBOURS: readonly Offset[] = [0, 1, 2, 3].map((quarters) => rotateOffset([1, 0], quarters));

export function canSpin(rules: SpinRules, kind: PieceType): boolean {
  return usesCorners(rules, kind) || rules.immobilePieces.includes(kind);
}

/** Returns the positions at which a piece that has just turned has made a spin. */
export function findSpins(
  rules: SpinRules,
  kind: PieceType,
  facing: Facing,
  around: Surroundings,
): SpinMasks {
  const immobile = rules.immobilePieces.includes(kind) ? around.immobile() : 0;
  if (!usesCorners(rules, kind)) {
    const full = rules.isImmobileSpinFull ? immobile : 0;
    return { any: immobile, full, fullAfterKick: full };
  }
  const corners = CORNERS[facing];
  const a = around.filledAt(corners[0]);
  const b = around.filledAt(corners[1]);
  const c = around.filledAt(corners[2]);
  const d = around.filledAt(corners[3]);
  const threeCorners = (a & b & (c | d)) | (c & d & (a | b));
  return { any: threeCorners | immobile, full: threeCorners & a & b, fullAfterKick: threeCorners };
}

export function isFullSpinKick(rules: SpinRules, from: Facing, to: Facing, kick: number): boolean {
  return rules.fullSpinKicks[getTurnName(from, to)] === kick;
}

/** Returns the positions at which a turn is a full spin, given the kind of kick that it used. */
export function getFullSpins(masks: SpinMasks, usedFullSpinKick: boolean): number {
  return usedFullSpinKick ? masks.fullAfterKick : masks.full;
}

/** Returns the spin that a turn makes at one position, given as a mask of one bit. */
export function getSpinAt(masks: SpinMasks, position: number, usedFullSpinKick: boolean): Spin {
  if (getFullSpins(masks, usedFullSpinKick) & position) return 'full';
  return masks.any & position ? 'mini' : 'none';
}

/** Returns the spin of a piece that is about to lock. */
export function detectSpin(
  rules: SpinRules,
  piece: Pick<Piece, 'pose' | 'getLocations'>,
  lastTurn: LastTurn | null,
  grid: Pick<Grid, 'isFree'>,
): Spin {
  if (!lastTurn) return 'none';
  const { kind, facing, row, col } = piece.pose;
  const isBlocked = ([rows, cols]: Offset): boolean =>
    piece.getLocations().some((cell) => !grid.isFree(cell.row + rows, cell.col + cols));
  const masks = findSpins(rules, kind, facing, {
    filledAt: ([rows, cols]) => Number(!grid.isFree(row + rows, col + cols)),
    immobile: () => Number(NEIGHBOURS.every(isBlocked)),
  });
  const from = getFacingAfter(facing, 4 - QUARTER_TURNS[lastTurn.turn]);
  return getSpinAt(masks, 1, isFullSpinKick(rules, from, facing, lastTurn.kick));
}

function usesCorners(rules: SpinRules, kind: PieceType): boolean {
  return kind === 'T' && rules.hasThreeCornerRule;
}
