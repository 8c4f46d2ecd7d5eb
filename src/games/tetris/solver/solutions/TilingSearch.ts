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
  /** The ways to fill the region, for each group of pieces that may have been used before it. */
  readonly tilings: Map<PieceGroup, Tilings>;
}

/** The ways to fill a region with the pieces that are left, grouped by their first tile. */
interface Tilings {
  readonly count: number;
  readonly choices: readonly { readonly tile: Tile; readonly rest: Tilings }[];
}

const NO_TILINGS: Tilings = { count: 0, choices: [] };
/** The one way to fill no cells. */
const EMPTY_TILING: Tilings = { count: 1, choices: [] };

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
  private readonly filled: Region = { steps: [], tilings: new Map() };
  /** For each cell, the regions that start there. Their masks start there too, as V8 hashes only a bigint's low bits. */
  private readonly regions: Map<bigint, Region | undefined>[];
  private readonly root: Tilings;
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
    const region = this.getRegion((1n << BigInt(keys.length)) - 1n, 0);
    this.root = region ? this.getTilings(region, index.emptyGroup) : NO_TILINGS;
    this.count = this.isOverLimit ? Infinity : this.root.count;
  }

  /**
   * Calls `visit` with each tiling and the progress so far, from 0 to 1. It skips a tiling if `isRuledOut` rejects one
   * of its tiles, and visits none if the tilings could not be counted.
   */
  forEach(
    visit: (tiles: readonly Tile[], done: number) => void,
    isRuledOut?: (tile: Tile, earlier: readonly Tile[]) => boolean,
  ): void {
    const tiles: Tile[] = [];
    let done = 0;
    const fill = (tilings: Tilings): void => {
      if (tilings === EMPTY_TILING) return visit(tiles.slice(), ++done / this.count);
      for (const { tile, rest } of tilings.choices) {
        if (isRuledOut?.(tile, tiles)) {
          done += rest.count;
          continue;
        }
        tiles.push(tile);
        fill(rest);
        tiles.pop();
      }
    };
    if (!this.isOverLimit) fill(this.root);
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
    const region = steps.length > 0 ? { steps, tilings: new Map<PieceGroup, Tilings>() } : undefined;
    known.set(empty, region);
    return region;
  }

  private getTilings(region: Region, used: PieceGroup): Tilings {
    if (!used.isDealt || this.isOverLimit) return NO_TILINGS;
    if (region === this.filled) return EMPTY_TILING;
    const known = region.tilings.get(used);
    if (known) return known;
    const choices: { tile: Tile; rest: Tilings }[] = [];
    let count = 0;
    for (const step of region.steps) {
      const rest = this.getTilings(step.rest, this.index.addToGroup(used, step.kind));
      if (rest.count > 0) choices.push({ tile: step.tile, rest });
      count += rest.count;
    }
    const tilings = count > 0 ? { count, choices } : NO_TILINGS;
    region.tilings.set(used, tilings);
    this.rememberedCounts++;
    return tilings;
  }
}

/** Returns a number that orders cells from left to right, and then upwards. */
function getCellKey({ x, y }: Point): number {
  return 32 * x + y;
}
