import type { PieceType } from '../../engine/geometry';
import { hasHold, type RuleSet } from '../../engine/rules/RuleSet';
import { getStackHeight } from '../../movegen/Bitboard';
import { getMoveGenerator } from '../../movegen/MoveGenerator';
import type { PackedPlacement } from '../../movegen/placement';
import { Beam } from '../search/Beam';
import type { Move, Position } from '../search/Position';
import { DISCOUNT, isLost, type Judge, LOST } from './Judge';
import type { Prospect } from './prospect';

/** With fewer positions than this at each depth, a shallower search plays better. */
const LEAST_A_DEPTH = 200;
/** A host may show many more previews, which would spread the effort too thin. */
const DEEPEST = 6;
/** About the fewest positions that follow from one, which bounds how many a depth can use. */
const LEAST_BRANCHING = 12;
/** A placement this many lines of attack behind the best of its piece is not tried again on the next turn. */
const HOPELESS = 2.5;
/**
 * The search imagines no new attacks, so it would put off digging for as long as it sees a way down.
 * From this height a row of garbage earns a bonus, of which only a part is kept for each piece that it waits.
 */
const PRESSED_HEIGHT = 15;
const ROW_BONUS = 5;
const ROW_BONUS_KEPT = 0.5;
/** Its own rows lie on the garbage and must go first, so each earns this share of the bonus. */
const OWN_ROW = 0.5;

/** A beam search that remembers, from one piece to the next, which placements were worth a second look. */
export class Lookahead {
  positions: number = 0;
  private readonly beam = new Beam();
  /** By position and piece. Two may share a key, which can mislead the search, but never about its first move. */
  private shortlists = new Map<number, readonly PackedPlacement[]>();
  private earlierShortlists = new Map<number, readonly PackedPlacement[]>();
  private readonly values: number[] = [];
  /** What is earned at the present depth counts this much. */
  private weight: number = 1;
  private isPressed: boolean = false;
  private rowBonus: number = 0;

  constructor(
    private readonly judge: Judge,
    private readonly rules: RuleSet,
  ) {}

  /** The index of the best of `moves`, of which there must be one. */
  choose(present: Position, moves: readonly Move[], prospect: Prospect, effort: number): number {
    const { beam } = this;
    const depths = Math.min(prospect.queue.length, Math.floor(effort / LEAST_A_DEPTH), DEEPEST);
    this.positions = 0;
    this.isPressed = present.garbageRows > 0 && getStackHeight(present.board) >= PRESSED_HEIGHT;
    this.earlierShortlists = this.shortlists;
    this.shortlists = new Map();
    this.open(0, prospect, depths > 0 ? moves.length : 1);
    moves.forEach(({ placement, spare }, index) => {
      present.opening = index;
      this.consider(present, placement, spare);
    });
    let best = beam.close();
    for (let depth = 0; depth < depths; depth++) {
      const share = (effort - this.positions) / (depths - depth);
      this.open(depth + 1, prospect, Math.max(1, Math.ceil(share / LEAST_BRANCHING)));
      const deeper = this.deepen(best, prospect.queue[depth], this.positions + share);
      if (deeper.length === 0) break;
      beam.recycle(best);
      best = deeper;
    }
    beam.recycle(best);
    return best[0].opening;
  }

  private open(depth: number, { queue, bag }: Prospect, width: number): void {
    this.judge.expect({ queue: queue.slice(depth), bag });
    this.weight = DISCOUNT ** depth;
    this.rowBonus = this.isPressed ? ROW_BONUS * ROW_BONUS_KEPT ** depth : 0;
    this.beam.open(width);
  }

  private deepen(parents: readonly Position[], next: PieceType, limit: number): Position[] {
    const canSwap = hasHold(this.rules);
    for (const parent of parents) {
      if (this.positions >= limit) break;
      if (isLost(parent)) continue;
      if (canSwap && parent.spare !== next) this.branch(parent, next, parent.spare);
      this.branch(parent, parent.spare, next);
    }
    return this.beam.close();
  }

  private branch(parent: Position, kind: PieceType, spare: PieceType): void {
    const { values } = this;
    const key = parent.hash ^ (kind.charCodeAt(0) << 8) ^ (parent.incoming << 16);
    const placements =
      this.earlierShortlists.get(key) ??
      getMoveGenerator(this.rules).findPlacementsFromSpawn(parent.board, kind);
    let best = -Infinity;
    for (let i = 0; i < placements.length; i++) {
      values[i] = this.consider(parent, placements[i], spare);
      best = Math.max(best, values[i]);
    }
    this.shortlists.set(
      key,
      placements.filter((_, i) => values[i] >= best - HOPELESS),
    );
  }

  private consider(parent: Position, placement: PackedPlacement, spare: PieceType): number {
    const position = this.beam.draft.follow(this.rules, parent, placement, spare);
    const outlook = isLost(position) ? LOST : this.judge.outlookOf(position);
    const dug = position.progress + OWN_ROW * (position.lines - position.progress);
    position.earned = parent.earned + this.weight * (position.attack + this.rowBonus * dug);
    const value = (position.value = position.earned + this.weight * DISCOUNT * outlook);
    this.positions++;
    this.beam.offer();
    return value;
  }
}
