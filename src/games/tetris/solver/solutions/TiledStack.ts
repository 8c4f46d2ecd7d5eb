import type { PieceType } from '../../engine/geometry';
import { hasHold } from '../../engine/rules/RuleSet';
import {
  type Bitboard,
  clearFullRows,
  countBits,
  createBitboard,
  getMaskBelow,
} from '../../movegen/Bitboard';
import {
  type PackedPlacement,
  packPlacement,
  type Placement,
  unpackPlacement,
} from '../../movegen/placement';
import type { LockChecker } from './LockChecker';
import type { Buildable } from './QueueIndex';
import type { Tile } from './tiles';

/** The most tiles in a stack, so that a set of them fits in one integer. */
export const MAX_TILES = 30;

/** Holds the stack that is being examined. All instances share it, because a search creates very many of them. */
const stack = createBitboard();

/** Tiles to be placed on a board, in any order that works. A state is the mask of the tiles that have been placed. */
export class TiledStack implements Buildable<number> {
  readonly start: number = 0;
  readonly pieceCount: number;

  constructor(
    private readonly board: Bitboard,
    private readonly tiles: readonly Tile[],
    private readonly checker: LockChecker,
  ) {
    this.pieceCount = tiles.length;
  }

  getNextStates(placed: number, kind: PieceType): number[] {
    const states: number[] = [];
    for (let index = 0; index < this.tiles.length; index++) {
      const isCandidate = this.tiles[index].kind === kind && !(placed & (1 << index));
      if (isCandidate && this.findPlacement(placed, index) !== undefined) states.push(placed | (1 << index));
    }
    return states;
  }

  /**
   * Returns the placements with which a queue builds the stack, each on the board that the earlier ones leave, or
   * undefined if it cannot. Hold is used as late as possible.
   */
  findMoves(queue: readonly PieceType[]): Placement[] | undefined {
    // The placed tiles determine the remaining queue, so they are enough as a key.
    const deadEnds = new Set<number>();
    const play = (placed: number, remaining: readonly PieceType[]): Placement[] | undefined => {
      if (placed === getMaskBelow(this.pieceCount)) return [];
      if (deadEnds.has(placed)) return undefined;
      for (const [place, kind] of remaining.slice(0, hasHold(this.checker.rules) ? 2 : 1).entries()) {
        for (const [index, tile] of this.tiles.entries()) {
          const isCandidate = tile.kind === kind && !(placed & (1 << index));
          const placement = isCandidate ? this.findPlacement(placed, index) : undefined;
          if (placement === undefined) continue;
          const later = play(placed | (1 << index), remaining.toSpliced(place, 1));
          if (later) return [unpackPlacement(placement), ...later];
        }
      }
      deadEnds.add(placed);
      return undefined;
    };
    return play(0, queue);
  }

  /** Returns where a tile goes once the full rows are cleared, or undefined if its piece cannot lock there yet. */
  private findPlacement(placed: number, index: number): PackedPlacement | undefined {
    const { shapeId, corner, skippedRows } = this.tiles[index];
    const cleared = this.writeStack(placed);
    if (skippedRows & ~cleared) return undefined;
    const placement = packPlacement(
      shapeId,
      corner.x,
      corner.y - countBits(cleared & getMaskBelow(corner.y)),
    );
    return this.checker.canLock(stack, placement) ? placement : undefined;
  }

  /** Sets `stack` to the board with some tiles placed and its full rows cleared, and returns the mask of those rows. */
  private writeStack(placed: number): number {
    stack.set(this.board);
    for (let index = 0; index < this.tiles.length; index++)
      if (placed & (1 << index)) for (const { x, y } of this.tiles[index].cells) stack[x] |= 1 << y;
    return clearFullRows(stack);
  }
}
