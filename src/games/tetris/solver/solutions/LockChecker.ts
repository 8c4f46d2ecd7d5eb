import { Grid } from '../../engine/Grid';
import type { RuleSet } from '../../engine/rules/RuleSet';
import type { Bitboard } from '../../movegen/Bitboard';
import { getMoveGenerator } from '../../movegen/MoveGenerator';
import {
  getShape,
  getX,
  getY,
  type PackedPlacement,
  packPlacement,
  withoutSpin,
} from '../../movegen/placement';

/** A piece starts far enough above the tallest stack to turn freely. */
const START_HEIGHT = Grid.HEIGHT + 4;
const MAX_CACHED_STACKS = 100_000;

/** Tells whether a piece can lock at a place. It remembers its searches, because many tilings share their stacks. */
export class LockChecker {
  private readonly cache = new Map<string, readonly PackedPlacement[]>();

  /** With `isHardDropOnly`, a piece must be dropped straight down, with no tuck or spin. */
  constructor(
    readonly rules: RuleSet,
    private readonly isHardDropOnly: boolean = false,
  ) {}

  /** Returns whether a piece can lock at a placement, whose cells must be empty. */
  canLock(stack: Bitboard, placement: PackedPlacement): boolean {
    let isResting = getY(placement) === 0;
    let isCovered = false;
    for (const { x, y } of getShape(placement).cells) {
      // The lowest bit is the cell under this one.
      const column = (stack[getX(placement) + x] << 1) >>> (getY(placement) + y);
      isResting ||= (column & 1) === 1;
      isCovered ||= column > 1;
    }
    if (!isResting || !isCovered) return isResting;
    return !this.isHardDropOnly && this.findReachable(stack, placement).includes(placement);
  }

  /** Returns every placement that the piece of a placement can reach. */
  private findReachable(stack: Bitboard, placement: PackedPlacement): readonly PackedPlacement[] {
    const { id, kind } = getShape(placement);
    const key = kind + stack.join();
    let reachable = this.cache.get(key);
    if (reachable) return reachable;
    reachable = getMoveGenerator(this.rules)
      .findPlacements(stack, packPlacement(id, 0, START_HEIGHT))
      .map(withoutSpin);
    if (this.cache.size === MAX_CACHED_STACKS) this.cache.clear();
    this.cache.set(key, reachable);
    return reachable;
  }
}
