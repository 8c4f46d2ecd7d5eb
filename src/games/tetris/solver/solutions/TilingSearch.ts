import { PIECE_TYPES } from '../../engine/geometry';
import type { Point } from '../../movegen/PieceShape';
import type { PieceGroup, QueueIndex } from './QueueIndex';
import type { Tile } from './tiles';

/** The most tiles to try, and counts to remember. The limits keep the refusal of a large problem quick. */
const MAX_TRIES = 2_000_000;
const MAX_COUNTS = 300_000;

/** The cells that are still to be filled, with every tile that covers the first of them and leaves a fillable rest. */
interface Region {
  readonly steps: readonly { readonly tile: Tile; readonly kind: number; readonly rest: Region }[];
  /** The number of ways to fill the region, for each group of pieces that may have been used before it. */
  readonly counts: Map<PieceGroup, number>;
}

/** A tile, with its cells as bits, counted from its first cell. */
interface Candidate {
  readonly tile: Tile;
  readonly mask: bigint;
}

/**
 * Finds the ways to fill some cells exactly, using only pieces that one queue has together. Gravity plays no part.
 * It always fills the first empty cell, from left to right, so each tiling is found once, and few regions arise.
 */
export class TilingSearch {
  /** The number of tilings, or Infinity if there are too many to count. */
  readonly count: number;
  /** For each cell, the tiles whose first cell it is. */
  private readonly candidates: Candidate[][];
  private readonly filled: Region = { steps: [], counts: new Map() };
  /** For each cell, the regions that start there. Their masks start there too, as V8 hashes only a bigint's low bits. */
  private readonly regions: Map<bigint, Region | undefined>[];
  private readonly root: Region | undefined;
  private tries: number = 0;
  private rememberedCounts: number = 0;

  /** `tiles` may include tiles that lie outside `cells`, which are not used. */
  constructor(
    cells: readonly Point[],
    tiles: readonly Tile[],
    private readonly index: QueueIndex,
  ) {
    const keys = cells.map(getCellKey).sort((a, b) => a - b);
    this.candidates = keys.map(() => []);
    this.regions = keys.map(() => new Map<bigint, Region | undefined>());
    for (const tile of tiles) {
      const bits = tile.cells.map((cell) => keys.indexOf(getCellKey(cell)));
      if (bits.includes(-1)) continue;
      this.candidates[bits[0]].push({
        tile,
        mask: bits.reduce((mask, bit) => mask | (1n << BigInt(bit - bits[0])), 0n),
      });
    }
    this.root = this.getRegion((1n << BigInt(keys.length)) - 1n, 0);
    const count = this.root ? this.countTilings(this.root, index.emptyGroup) : 0;
    this.count = this.isOverLimit ? Infinity : count;
  }

  /** Visits every tiling, if they could be counted. */
  forEach(visit: (tiles: readonly Tile[]) => void): void {
    const fill = (region: Region, used: PieceGroup, tiles: readonly Tile[]): void => {
      if (region === this.filled) return visit(tiles);
      for (const { tile, kind, rest } of region.steps) {
        const larger = this.index.addToGroup(used, kind);
        if (this.countTilings(rest, larger) > 0) fill(rest, larger, [...tiles, tile]);
      }
    };
    if (this.root) fill(this.root, this.index.emptyGroup, []);
  }

  private get isOverLimit(): boolean {
    return this.tries > MAX_TRIES || this.rememberedCounts > MAX_COUNTS;
  }

  /**
   * Returns the region of some empty cells, or undefined if no tiles fill it. Bit 0 of `cells` stands for cell number
   * `from`, and the earlier cells are filled.
   */
  private getRegion(cells: bigint, from: number): Region | undefined {
    if (cells === 0n) return this.filled;
    let [empty, first] = [cells, from];
    for (; !(empty & 1n); first++) empty >>= 1n;
    const known = this.regions[first];
    if (known.has(empty) || this.isOverLimit) return known.get(empty);
    this.tries += this.candidates[first].length;
    const steps = this.candidates[first]
      .filter(({ mask }) => (empty & mask) === mask)
      .flatMap(({ tile, mask }) => {
        const rest = this.getRegion(empty ^ mask, first);
        return rest ? [{ tile, kind: PIECE_TYPES.indexOf(tile.kind), rest }] : [];
      });
    const region = steps.length > 0 ? { steps, counts: new Map<PieceGroup, number>() } : undefined;
    known.set(empty, region);
    return region;
  }

  private countTilings(region: Region, used: PieceGroup): number {
    if (!used.isDealt || this.isOverLimit) return 0;
    if (region === this.filled) return 1;
    let count = region.counts.get(used);
    if (count !== undefined) return count;
    count = 0;
    for (const { kind, rest } of region.steps)
      count += this.countTilings(rest, this.index.addToGroup(used, kind));
    region.counts.set(used, count);
    this.rememberedCounts++;
    return count;
  }
}

/** Returns a number that orders cells from left to right, and then upwards. */
function getCellKey({ x, y }: Point): number {
  return 32 * x + y;
}
