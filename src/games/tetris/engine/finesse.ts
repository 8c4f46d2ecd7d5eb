// Judges finesse. These are game rules like any other: they decide the drill's retries, so stored games depend on
// them.

import type { Action } from './commands';
import type { Location, PieceType } from './geometry';
import { Grid } from './Grid';
import type { Piece } from './Piece';
import { getRotationSystem } from './RotationSystem';
import type { RuleSet } from './rules/RuleSet';
import type { RulesVersion } from './RulesVersion';
import { createPieceAt, spawnPiece } from './shapes';

/** The key presses spent on one piece. */
export interface PressCounts {
  /** The number of presses. A run of taps that ends at a wall counts as one. */
  readonly count: number;
  /** The taps that `count` leaves out. */
  readonly repeats: number;
  /** The latest run of taps in one direction, and how many presses it now counts as. */
  readonly run: { readonly side: Action; readonly count: number } | null;
  /** Whether shifts came without releases, which means that the terminal cannot tell a held key from taps. */
  readonly tapsOnly: boolean;
  /** Whether a key that slides to a wall was used. */
  readonly hasSlid: boolean;
  readonly halfTurn: boolean;
  /** Whether gravity had put the piece on the stack, where the route across an empty board may be blocked. */
  readonly isHindered: boolean;
}

/** A placement that took more presses than the shortest route. */
export interface FinesseFault {
  readonly kind: PieceType;
  readonly used: number;
  readonly shortest: readonly FinesseKey[];
}

interface Press {
  readonly action: Action;
  readonly isHeld: boolean;
  readonly isHindered: boolean;
}

export const NO_PRESSES: PressCounts = {
  count: 0,
  repeats: 0,
  run: null,
  tapsOnly: false,
  hasSlid: false,
  halfTurn: false,
  isHindered: false,
};
const FREE_ACTIONS: readonly Action[] = ['softDrop', 'floor', 'hardDrop', 'hold'];

/** Returns the counts after one more press. `piece` is where the press has left it. */
export function addPress(
  presses: PressCounts,
  { action, isHeld, isHindered }: Press,
  piece: Piece,
): PressCounts {
  if (FREE_ACTIONS.includes(action)) return presses;
  const updated = {
    ...presses,
    hasSlid: presses.hasSlid || action === 'wallLeft' || action === 'wallRight',
    halfTurn: presses.halfTurn || action === 'half',
    isHindered: presses.isHindered || isHindered,
  };
  if (isHeld || (action !== 'left' && action !== 'right'))
    return { ...updated, count: presses.count + 1, run: null };
  // Taps that end at a wall may be one held key on auto-repeat, so they count as one press.
  const before = presses.run?.side === action ? presses.run.count : 0;
  const count = piece.canMove(action) ? before + 1 : 1;
  return {
    ...updated,
    tapsOnly: true,
    count: presses.count - before + count,
    repeats: presses.repeats + before + 1 - count,
    run: { side: action, count },
  };
}

/**
 * Compares a placement with the shortest route to it, using only the kinds of key that the player has used. Taps that
 * end at a wall may have been taps or a held key, so the placement is clean if it is clean under either reading.
 */
export function judgeFinesse(
  rules: RuleSet,
  piece: Piece,
  presses: PressCounts,
  grid: Grid,
  { comparesSlidesWithSlides }: RulesVersion,
): FinesseFault | 'clean' | 'exempt' {
  const { count, repeats, tapsOnly, hasSlid, halfTurn } = presses;
  const cells = piece.getLocations();
  if (presses.isHindered || cells.some((cell) => isCovered(cell, grid))) return 'exempt';
  const compare = (used: number, holdToWall: boolean): FinesseFault | 'clean' => {
    const shortest = findShortestKeys(rules, piece.kind, cells, { holdToWall, halfTurn });
    return used > shortest.length ? { kind: piece.kind, used, shortest } : 'clean';
  };
  if (!comparesSlidesWithSlides) return compare(count, !tapsOnly);
  if (hasSlid || !tapsOnly) return compare(count, true);
  const asTaps = compare(count + repeats, false);
  return repeats === 0 || asTaps === 'clean' ? asTaps : compare(count, true);
}

/** Returns whether a cell lies under the stack, where only a tuck or a spin can reach it. */
function isCovered({ row, col }: Location, grid: Grid): boolean {
  for (let above = Grid.HEIGHT - grid.stackHeight; above < row; above++)
    if (!grid.isFree(above, col)) return true;
  return false;
}

export type FinesseKey = Extract<Action, 'left' | 'right' | 'wallLeft' | 'wallRight' | 'cw' | 'ccw' | 'half'>;

/** The keys that a player uses besides taps and quarter turns. */
export interface AllowedKeys {
  readonly holdToWall: boolean;
  readonly halfTurn: boolean;
}

const routeCache = new Map<string, Map<string, FinesseKey[]>>();

/** Returns the fewest presses that bring a new piece over `cells` on an empty board. */
export function findShortestKeys(
  rules: RuleSet,
  kind: PieceType,
  cells: readonly Location[],
  allowedKeys: AllowedKeys,
): FinesseKey[] {
  const cacheKey = `${rules.id} ${kind} ${allowedKeys.holdToWall} ${allowedKeys.halfTurn}`;
  const table = routeCache.get(cacheKey) ?? findAllRoutes(rules, kind, allowedKeys);
  routeCache.set(cacheKey, table);
  return table.get(getFootprint(cells)) ?? [];
}

/**
 * Returns a shortest route to each footprint. The search is breadth first, so the first route found is a shortest
 * one.
 */
function findAllRoutes(
  rules: RuleSet,
  kind: PieceType,
  { holdToWall, halfTurn }: AllowedKeys,
): Map<string, FinesseKey[]> {
  const keys: FinesseKey[] = ['left', 'right', 'cw', 'ccw'];
  if (holdToWall) keys.unshift('wallLeft', 'wallRight');
  if (halfTurn) keys.push('half');
  const allowed = keys.filter((key) => rules.actions.includes(key));
  const grid = new Grid();
  const table = new Map<string, FinesseKey[]>();
  const seen = new Set<string>();
  const queue = [{ piece: spawnPiece(rules, kind, grid), route: [] as FinesseKey[] }];
  for (const { piece, route } of queue) {
    const { pose } = piece;
    if (seen.has(`${pose.facing} ${pose.col}`)) continue;
    seen.add(`${pose.facing} ${pose.col}`);
    const footprint = getFootprint(piece.getLocations());
    if (!table.has(footprint)) table.set(footprint, route);
    for (const key of allowed)
      queue.push({
        piece: applyKey(createPieceAt(pose, grid, getRotationSystem(rules)), key),
        route: [...route, key],
      });
  }
  return table;
}

function applyKey(piece: Piece, key: FinesseKey): Piece {
  if (key === 'left' || key === 'right') piece.move(key);
  else if (key === 'wallLeft' || key === 'wallRight')
    while (piece.move(key === 'wallLeft' ? 'left' : 'right'));
  else piece.rotate(key);
  return piece;
}

/**
 * Returns a key for some cells that ignores their height, so that two facings with the same outline count as one
 * placement.
 */
function getFootprint(cells: readonly Location[]): string {
  const top = Math.min(...cells.map(({ row }) => row));
  return String(cells.map(({ row, col }) => (row - top) * Grid.WIDTH + col).sort((a, b) => a - b));
}
