import type { PieceType } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import { cacheByRuleSet, type RuleSet, type Spin } from '../engine/rules/RuleSet';
import { getFullSpins } from '../engine/rules/spins';
import { type Bitboard, getMaskBelow, getMaskHeight, getStackHeight } from './Bitboard';
import { BLOCKED_LANE, CollisionMap, getLane, LANE_COUNT, REACHABLE_HEIGHTS } from './CollisionMap';
import { findSpawn, getMoveTables, type MoveTables } from './MoveTables';
import { PIECE_SHAPES, type PieceShape, ROTATIONS_BY_SHAPE_ID } from './PieceShape';
import { getShape, getX, getY, type PackedPlacement, packPlacement } from './placement';

const WIDTH = Grid.WIDTH;
/** The number of rows above the stack at which a piece can rotate and shift into every lane. */
const HEADROOM = 4;

/**
 * Finds every placement where a piece can lock, including tucks and spins.
 * It flood-fills the lanes with masks of heights, so one step moves the piece at every height at once.
 */
export class MoveGenerator {
  private readonly collisions: CollisionMap;
  private readonly rotations: MoveTables['rotations'];
  private readonly reached = new Int32Array(LANE_COUNT);
  /** The heights that have been reached but not yet expanded. */
  private readonly frontier = new Int32Array(LANE_COUNT);
  /** The heights reached by a rotation that is a mini spin, and by one that is a full spin. */
  private readonly miniSpins = new Int32Array(LANE_COUNT);
  private readonly fullSpins = new Int32Array(LANE_COUNT);

  constructor(private readonly rules: RuleSet) {
    this.collisions = new CollisionMap(rules.spins);
    this.rotations = getMoveTables(rules).rotations;
  }

  /** Returns the placements that a piece can reach from `start`. The same cells appear once for each possible spin. */
  findPlacements(board: Bitboard, start: PackedPlacement): PackedPlacement[] {
    const shapes = ROTATIONS_BY_SHAPE_ID[getShape(start).id];
    this.collisions.update(board, shapes);
    this.reached.fill(0);
    this.frontier.fill(0);
    if (getY(start) < getStackHeight(board) + HEADROOM) {
      this.markReached(getLane(getShape(start), getX(start)), 1 << getY(start));
      this.floodFill(shapes);
    } else if (this.dropFromAbove(shapes)) {
      this.floodFill(shapes);
    }
    const placements: PackedPlacement[] = [];
    for (const shape of shapes)
      for (let x = 0; x + shape.width <= WIDTH; x++) this.collectPlacements(placements, shape, x, start);
    return placements;
  }

  /** Returns the placements of a newly spawned piece, or none if the stack blocks the spawn. */
  findPlacementsFromSpawn(board: Bitboard, kind: PieceType, isAfterClear?: boolean): PackedPlacement[] {
    const start = findSpawn(this.rules, board, kind, isAfterClear);
    return start === undefined ? [] : this.findPlacements(board, start);
  }

  /**
   * Marks every height that a straight drop reaches, which is all that most boards need. Returns whether a tuck or a
   * spin might find more placements.
   */
  private dropFromAbove(shapes: readonly PieceShape[]): boolean {
    const { collisions } = this;
    let unexplored = 0;
    for (const shape of shapes) {
      for (let x = 0; x + shape.width <= WIDTH; x++) {
        const lane = getLane(shape, x);
        const openHeights = ~getMaskBelow(getMaskHeight(~collisions.freeHeights[lane]));
        this.markReached(lane, openHeights);
        unexplored |= collisions.getRestingHeights(lane) & (~openHeights | collisions.getSpinMasks(lane).any);
      }
    }
    return unexplored !== 0;
  }

  private floodFill(shapes: readonly PieceShape[]): void {
    this.miniSpins.fill(0);
    this.fullSpins.fill(0);
    for (let isExpanding = true; isExpanding;) {
      isExpanding = false;
      for (const shape of shapes) {
        for (let x = 0; x + shape.width <= WIDTH; x++) {
          if (this.frontier[getLane(shape, x)] === 0) continue;
          this.expandLane(shape, x);
          isExpanding = true;
        }
      }
    }
  }

  /** Tries every drop, shift and rotation from the frontier of one lane. */
  private expandLane(shape: PieceShape, x: number): void {
    const lane = getLane(shape, x);
    for (let falling = this.frontier[lane]; falling !== 0;) falling = this.markReached(lane, falling >>> 1);
    const heights = this.frontier[lane];
    this.frontier[lane] = 0;
    this.markReached(lane - 1, heights);
    this.markReached(lane + 1, heights);
    for (const { to, kicks } of this.rotations[shape.id]) {
      let unrotated = heights;
      for (let i = 0; i < kicks.length && unrotated !== 0; i++) {
        const kick = kicks[i];
        const target = getLane(to, x + kick.x);
        const kicked = shiftHeights(unrotated, kick.y) & this.collisions.freeHeights[target];
        if (kicked === 0) continue;
        unrotated &= ~shiftHeights(kicked, -kick.y);
        const spins = this.collisions.getSpinMasks(target);
        const full = getFullSpins(spins, kick.isFullSpinKick);
        this.fullSpins[target] |= kicked & full;
        this.miniSpins[target] |= kicked & spins.any & ~full;
        this.markReached(target, kicked);
      }
    }
  }

  /** Marks the heights that are free and not yet reached, and returns them. */
  private markReached(lane: number, heights: number): number {
    const added = heights & this.collisions.freeHeights[lane] & ~this.reached[lane] & REACHABLE_HEIGHTS;
    this.reached[lane] |= added;
    this.frontier[lane] |= added;
    return added;
  }

  /** Adds the placements of one lane, except those that an earlier facing with the same cells has added. */
  private collectPlacements(
    placements: PackedPlacement[],
    shape: PieceShape,
    x: number,
    start: PackedPlacement,
  ): void {
    const lane = getLane(shape, x);
    const canonicalLane =
      shape.canonicalId === shape.id ? BLOCKED_LANE : getLane(PIECE_SHAPES[shape.canonicalId], x);
    const resting = this.collisions.getRestingHeights(lane) & this.reached[lane];
    const spinnable = resting & this.collisions.getSpinMasks(lane).any;
    pushPlacements(placements, shape, x, resting & ~spinnable & ~this.reached[canonicalLane], 'none');
    if (spinnable === 0) return;
    const { miniSpins, fullSpins } = this;
    pushPlacements(
      placements,
      shape,
      x,
      spinnable &
        this.getHeightsWithoutRotation(lane, start) &
        ~this.getHeightsWithoutRotation(canonicalLane, start),
      'none',
    );
    pushPlacements(placements, shape, x, spinnable & miniSpins[lane] & ~miniSpins[canonicalLane], 'mini');
    pushPlacements(placements, shape, x, spinnable & fullSpins[lane] & ~fullSpins[canonicalLane], 'full');
  }

  /** Returns the heights of a lane that the piece can reach without a rotation as its last move. */
  private getHeightsWithoutRotation(lane: number, start: PackedPlacement): number {
    const { reached } = this;
    const unmoved = lane === getLane(getShape(start), getX(start)) ? 1 << getY(start) : 0;
    return unmoved | (reached[lane] >>> 1) | reached[lane - 1] | reached[lane + 1];
  }
}

/** Returns the move generator for a rule set. All callers share it, so that its buffers are allocated once. */
export const getMoveGenerator = cacheByRuleSet((rules) => new MoveGenerator(rules));

function shiftHeights(heights: number, rows: number): number {
  return rows >= 0 ? heights << rows : heights >> -rows;
}

function pushPlacements(
  placements: PackedPlacement[],
  shape: PieceShape,
  x: number,
  heights: number,
  spin: Spin,
): void {
  for (let remaining = heights; remaining !== 0; remaining &= remaining - 1)
    placements.push(packPlacement(shape.canonicalId, x, getMaskHeight(remaining & -remaining) - 1, spin));
}
