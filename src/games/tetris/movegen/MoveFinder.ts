import type { PieceType } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import { cacheByRuleSet, type RuleSet, type Spin } from '../engine/rules/RuleSet';
import { getFullSpins } from '../engine/rules/spins';
import { type Board, heightOf, rowsBelow, stackHeight } from './board';
import { Clearance, CLOSED_LANE, IN_REACH, laneOf, LANES } from './Clearance';
import { FACINGS_OF, type Form, FORMS } from './forms';
import { getMoveTables, type MoveTables, spawnOn } from './MoveTables';
import { formOf, type PackedPlacement, placementAt, xOf, yOf } from './placement';

const WIDTH = Grid.WIDTH;
/** This far above the stack, a piece can turn and shift into every lane. */
const HEADROOM = 4;

/**
 * Finds every place where a piece can lock, tucks and spins included.
 * It floods the lanes with masks of heights, so one step moves the piece at every height at once.
 */
export class MoveFinder {
  private readonly clearance: Clearance;
  private readonly turns: MoveTables['turns'];
  private readonly reached = new Int32Array(LANES);
  /** Reached, but not yet moved on from. */
  private readonly fresh = new Int32Array(LANES);
  /** Reached by a turn that is a mini spin, and by one that is a full spin. */
  private readonly miniSpins = new Int32Array(LANES);
  private readonly fullSpins = new Int32Array(LANES);

  constructor(private readonly rules: RuleSet) {
    this.clearance = new Clearance(rules.spins);
    this.turns = getMoveTables(rules).turns;
  }

  /** Each outline comes once for each spin with which it can lock there. */
  find(board: Board, start: PackedPlacement): PackedPlacement[] {
    const facings = FACINGS_OF[formOf(start).id];
    this.clearance.measure(board, facings);
    this.reached.fill(0);
    this.fresh.fill(0);
    if (yOf(start) < stackHeight(board) + HEADROOM) {
      this.arrive(laneOf(formOf(start), xOf(start)), 1 << yOf(start));
      this.flood(facings);
    } else if (this.dropFromAbove(facings)) {
      this.flood(facings);
    }
    const found: PackedPlacement[] = [];
    for (const form of facings)
      for (let x = 0; x + form.width <= WIDTH; x++) this.collect(found, form, x, start);
    return found;
  }

  /** For a new piece. There are none if the stack is in its way. */
  findFor(board: Board, kind: PieceType): PackedPlacement[] {
    const start = spawnOn(this.rules, board, kind);
    return start === undefined ? [] : this.find(board, start);
  }

  /** The short cut for most boards. Says whether a tuck or a spin might find more. */
  private dropFromAbove(facings: readonly Form[]): boolean {
    const { clearance } = this;
    let unexplored = 0;
    for (const form of facings) {
      for (let x = 0; x + form.width <= WIDTH; x++) {
        const lane = laneOf(form, x);
        const open = ~rowsBelow(heightOf(~clearance.free[lane]));
        this.arrive(lane, open);
        unexplored |= clearance.rests(lane) & (~open | clearance.spinsIn(lane).any);
      }
    }
    return unexplored !== 0;
  }

  private flood(facings: readonly Form[]): void {
    this.miniSpins.fill(0);
    this.fullSpins.fill(0);
    for (let isSpreading = true; isSpreading;) {
      isSpreading = false;
      for (const form of facings) {
        for (let x = 0; x + form.width <= WIDTH; x++) {
          if (this.fresh[laneOf(form, x)] === 0) continue;
          this.spread(form, x);
          isSpreading = true;
        }
      }
    }
  }

  private spread(form: Form, x: number): void {
    const lane = laneOf(form, x);
    for (let falling = this.fresh[lane]; falling !== 0;) falling = this.arrive(lane, falling >>> 1);
    const heights = this.fresh[lane];
    this.fresh[lane] = 0;
    this.arrive(lane - 1, heights);
    this.arrive(lane + 1, heights);
    for (const { to, kicks } of this.turns[form.id]) {
      let unturned = heights;
      for (let i = 0; i < kicks.length && unturned !== 0; i++) {
        const kick = kicks[i];
        const target = laneOf(to, x + kick.x);
        const kicked = raised(unturned, kick.y) & this.clearance.free[target];
        if (kicked === 0) continue;
        unturned &= ~raised(kicked, -kick.y);
        const spins = this.clearance.spinsIn(target);
        const full = getFullSpins(spins, kick.isFullSpinKick);
        this.fullSpins[target] |= kicked & full;
        this.miniSpins[target] |= kicked & spins.any & ~full;
        this.arrive(target, kicked);
      }
    }
  }

  /** Gives those of the heights that are free and new. */
  private arrive(lane: number, heights: number): number {
    const added = heights & this.clearance.free[lane] & ~this.reached[lane] & IN_REACH;
    this.reached[lane] |= added;
    this.fresh[lane] |= added;
    return added;
  }

  /** Lists the placements of one lane, except those that an earlier facing with the same cells has listed. */
  private collect(found: PackedPlacement[], form: Form, x: number, start: PackedPlacement): void {
    const lane = laneOf(form, x);
    const twin = form.twin === form.id ? CLOSED_LANE : laneOf(FORMS[form.twin], x);
    const rests = this.clearance.rests(lane) & this.reached[lane];
    const spinnable = rests & this.clearance.spinsIn(lane).any;
    list(found, form, x, rests & ~spinnable & ~this.reached[twin], 'none');
    if (spinnable === 0) return;
    const { miniSpins, fullSpins } = this;
    list(found, form, x, spinnable & this.slidInto(lane, start) & ~this.slidInto(twin, start), 'none');
    list(found, form, x, spinnable & miniSpins[lane] & ~miniSpins[twin], 'mini');
    list(found, form, x, spinnable & fullSpins[lane] & ~fullSpins[twin], 'full');
  }

  /** Returns the heights of a lane that the piece can reach without a turn as its last motion. */
  private slidInto(lane: number, start: PackedPlacement): number {
    const { reached } = this;
    const unmoved = lane === laneOf(formOf(start), xOf(start)) ? 1 << yOf(start) : 0;
    return unmoved | (reached[lane] >>> 1) | reached[lane - 1] | reached[lane + 1];
  }
}

/** Returns the move finder for a rule set. All callers share it, so that its buffers are made once. */
export const getMoveFinder = cacheByRuleSet((rules) => new MoveFinder(rules));

function raised(heights: number, rows: number): number {
  return rows >= 0 ? heights << rows : heights >> -rows;
}

function list(found: PackedPlacement[], form: Form, x: number, heights: number, spin: Spin): void {
  for (let left = heights; left !== 0; left &= left - 1)
    found.push(placementAt(form.twin, x, heightOf(left & -left) - 1, spin));
}
