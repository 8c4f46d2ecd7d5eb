import type { PieceType } from '../../engine/geometry';
import { Grid } from '../../engine/Grid';
import type { RuleSet } from '../../engine/rules/RuleSet';
import { describeClear, getAttack, getStreaksWithoutClear, type Streaks } from '../../engine/rules/scoring';
import type { Goal } from '../../modes/Mode';
import {
  type Bitboard,
  clearFullRows,
  countBits,
  createBitboard,
  getMaskBelow,
  getStackHeight,
  toBitboard,
} from '../../movegen/Bitboard';
import type { GameState } from '../../movegen/GameState';
import { getShape, getSpin, type PackedPlacement, placePiece } from '../../movegen/placement';

const WIDTH = Grid.WIDTH;
/** More lines than any search clears. */
const ENDLESS = 1000;

/** One piece of a line of play. */
export interface Move {
  readonly placement: PackedPlacement;
  /** The piece that is left over for the next turn. */
  readonly spare: PieceType;
}

/** A game as the search imagines it. It imagines millions, so it writes over old ones. */
export class Position implements Streaks {
  readonly board: Bitboard = createBitboard();
  /** The piece that can be played in place of the queue's next: the held one, or else the one in the air. */
  spare: PieceType = 'I';
  combo: number = -1;
  backToBackChain: number = 0;
  incoming: number = 0;
  /** Garbage that has risen. Where its holes are is not known, so it counts as a higher floor. */
  risen: number = 0;
  /** Lines to the finish. */
  left: number = 0;
  /** In Dig only the rows of garbage count as lines; elsewhere this is -1. */
  garbageRows: number = -1;

  /** What the last placement achieved. */
  lines: number = 0;
  attack: number = 0;
  progress: number = 0;

  /** The search's notes: the opening that leads here, what was earned on the way, and that plus the outlook. */
  opening: number = 0;
  earned: number = 0;
  value: number = 0;
  /** The placement that led here, and the moves before it. */
  placement: PackedPlacement = 0;
  earlier: readonly Move[] = [];

  static of(sight: GameState, goal: Goal): Position {
    const position = new Position();
    position.board.set(toBitboard(sight.board));
    position.spare = sight.held ?? sight.pose.kind;
    position.combo = sight.combo;
    position.backToBackChain = sight.backToBackChain;
    position.incoming = sight.incoming;
    position.left = goal === 'attack' ? ENDLESS : (sight.remaining ?? ENDLESS);
    if (goal === 'garbage') position.garbageRows = sight.board.filter((line) => line.includes('#')).length;
    return position;
  }

  /** The moves that led here. */
  get line(): Move[] {
    return [...this.earlier, { placement: this.placement, spare: this.spare }];
  }

  /** Whether the next difficult clear would be back-to-back. */
  get chained(): boolean {
    return this.backToBackChain > 0;
  }

  /** A number that almost always differs between different positions. It ignores the length of a chain. */
  get hash(): number {
    let hash =
      this.spare.charCodeAt(0) + ((this.combo + 1) << 8) + (this.chained ? 128 : 0) + (this.risen << 16);
    for (let x = 0; x < WIDTH; x++) {
      hash = Math.imul(hash, 0x9e3779b1);
      hash = (hash ^ (hash >>> 15)) + this.board[x];
    }
    return Math.imul(hash, 0x85ebca6b);
  }

  /** Becomes `parent` after one more piece. */
  follow(rules: RuleSet, parent: Position, placement: PackedPlacement, spare: PieceType): this {
    const { board } = this;
    for (let x = 0; x < WIDTH; x++) board[x] = parent.board[x];
    placePiece(board, placement);
    const cleared = clearFullRows(board);
    this.spare = spare;
    this.placement = placement;
    this.opening = parent.opening;
    if (cleared === 0) this.followStacking(parent);
    else this.followClear(rules, parent, placement, cleared);
    this.left = parent.left - this.progress;
    this.garbageRows = parent.garbageRows < 0 ? -1 : parent.garbageRows - this.progress;
    return this;
  }

  private followStacking(parent: Position): void {
    this.lines = this.attack = this.progress = this.incoming = 0;
    this.setStreaks(getStreaksWithoutClear(parent));
    this.risen = parent.risen + parent.incoming;
  }

  private followClear(rules: RuleSet, parent: Position, placement: PackedPlacement, cleared: number): void {
    const lines = countBits(cleared);
    const spin = getSpin(placement);
    const perfect = parent.risen === 0 && getStackHeight(this.board) === 0;
    this.lines = lines;
    const clear = describeClear(rules, parent, { kind: getShape(placement).kind, lines, spin, perfect });
    this.setStreaks(clear);
    this.attack = getAttack(rules, clear);
    this.progress = parent.garbageRows < 0 ? lines : countBits(cleared & getMaskBelow(parent.garbageRows));
    this.incoming = Math.max(0, parent.incoming - this.attack);
    this.risen = parent.risen;
  }

  private setStreaks({ combo, backToBackChain }: Streaks): void {
    this.combo = combo;
    this.backToBackChain = backToBackChain;
  }
}
