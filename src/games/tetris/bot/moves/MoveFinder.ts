import type { Kind } from '../../engine/geometry';
import { Grid } from '../../engine/Grid';
import type { Spin } from '../../engine/rules/RuleSet';
import { type Board, heightOf, rowsBelow, stackHeight } from './board';
import { Clearance, IN_REACH, laneOf, LANES } from './Clearance';
import { FACINGS_OF, type Form, FORMS } from './forms';
import { formOf, type Placement, placementAt, spawnOn, xOf, yOf } from './placement';

const WIDTH = Grid.WIDTH;
/** This far above the stack, a piece can turn and shift into every lane. */
const HEADROOM = 4;

/**
 * Finds every place where a piece can lock, tucks and spins included.
 * It floods the lanes with masks of heights, so one step moves the piece at every height at once.
 */
export class MoveFinder {
  private readonly clearance = new Clearance();
  private readonly reached = new Int32Array(LANES);
  /** Reached, but not yet moved on from. */
  private readonly fresh = new Int32Array(LANES);
  /** Reached by a turn: with its last kick, and with any other. */
  private readonly twisted = new Int32Array(LANES);
  private readonly turned = new Int32Array(LANES);

  constructor(private readonly hasHalfTurns: boolean = true) {}

  /** Each outline comes once for each spin with which it can lock there. */
  find(board: Board, start: Placement): Placement[] {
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
    const found: Placement[] = [];
    for (const form of facings)
      for (let x = 0; x + form.width <= WIDTH; x++) this.collect(found, form, x, start);
    return found;
  }

  /** For a new piece. There are none if the stack is in its way. */
  findFor(board: Board, kind: Kind): Placement[] {
    const start = spawnOn(board, kind);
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
        unexplored |= clearance.rests(lane) & (~open | clearance.cornered[lane]);
      }
    }
    return unexplored !== 0;
  }

  private flood(facings: readonly Form[]): void {
    this.turned.fill(0);
    this.twisted.fill(0);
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
    for (const { turn, to, kicks } of form.turns) {
      if (turn === 'half' && !this.hasHalfTurns) continue;
      let unturned = heights;
      for (let i = 0; i < kicks.length && unturned !== 0; i++) {
        const kick = kicks[i];
        const target = laneOf(FORMS[to], x + kick.x);
        const kicked = raised(unturned, kick.y) & this.clearance.free[target];
        unturned &= ~raised(kicked, -kick.y);
        (kick.isLast ? this.twisted : this.turned)[target] |= kicked;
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

  private collect(found: Placement[], form: Form, x: number, start: Placement): void {
    const { clearance, reached, turned, twisted } = this;
    const lane = laneOf(form, x);
    const known = form.twin === form.id ? 0 : reached[laneOf(FORMS[form.twin], x)];
    const rests = clearance.rests(lane) & reached[lane] & ~known;
    const cornered = rests & clearance.cornered[lane];
    list(found, form, x, rests & ~cornered, 'none');
    if (cornered === 0) return;
    const unmoved = lane === laneOf(formOf(start), xOf(start)) ? 1 << yOf(start) : 0;
    const slidIn = unmoved | (reached[lane] >>> 1) | reached[lane - 1] | reached[lane + 1];
    list(found, form, x, cornered & slidIn, 'none');
    list(found, form, x, cornered & turned[lane] & ~clearance.faced[lane], 'mini');
    list(found, form, x, cornered & (twisted[lane] | (turned[lane] & clearance.faced[lane])), 'full');
  }
}

function raised(heights: number, rows: number): number {
  return rows >= 0 ? heights << rows : heights >> -rows;
}

function list(found: Placement[], form: Form, x: number, heights: number, spin: Spin): void {
  for (let left = heights; left !== 0; left &= left - 1)
    found.push(placementAt(form.twin, x, heightOf(left & -left) - 1, spin));
}
