// These are rules like any other: they decide the drill's retries, so stored games depend on them.

import type { Action } from './commands';
import type { Edition } from './editions';
import type { Location, PieceType } from './geometry';
import { Grid } from './Grid';
import type { Piece } from './Piece';
import type { RuleSet } from './rules/RuleSet';
import { type FinesseKey, shortestKeys } from './shortestKeys';

/** The presses spent on one piece. */
export interface Presses {
  /** With a run of taps that ends at a wall counted as one. */
  readonly count: number;
  /** The taps that this leaves out. */
  readonly repeats: number;
  /** The latest run of taps in one direction, and how many presses it now counts as. */
  readonly run: { readonly side: Action; readonly count: number } | null;
  /** Shifts came without releases, so this terminal cannot tell a held key from taps. */
  readonly tapsOnly: boolean;
  /** A key that slides to a wall was used. */
  readonly hasSlid: boolean;
  readonly halfTurn: boolean;
  /** Gravity had put the piece on the stack, where the way across an empty board may be shut. */
  readonly isHindered: boolean;
}

export interface Fault {
  readonly kind: PieceType;
  readonly used: number;
  readonly shortest: readonly FinesseKey[];
}

interface Press {
  readonly action: Action;
  readonly isHeld: boolean;
  readonly isHindered: boolean;
}

export const NO_PRESSES: Presses = {
  count: 0,
  repeats: 0,
  run: null,
  tapsOnly: false,
  hasSlid: false,
  halfTurn: false,
  isHindered: false,
};
const FREE_ACTIONS: readonly Action[] = ['softDrop', 'floor', 'hardDrop', 'hold'];

/** `piece` is where the press has left it. */
export function withPress(presses: Presses, { action, isHeld, isHindered }: Press, piece: Piece): Presses {
  if (FREE_ACTIONS.includes(action)) return presses;
  const noted = {
    ...presses,
    hasSlid: presses.hasSlid || action === 'wallLeft' || action === 'wallRight',
    halfTurn: presses.halfTurn || action === 'half',
    isHindered: presses.isHindered || isHindered,
  };
  if (isHeld || (action !== 'left' && action !== 'right'))
    return { ...noted, count: presses.count + 1, run: null };
  // Taps that end at a wall may be one held key on auto-repeat, so they count as one press.
  const before = presses.run?.side === action ? presses.run.count : 0;
  const count = piece.canMove(action) ? before + 1 : 1;
  return {
    ...noted,
    tapsOnly: true,
    count: presses.count - before + count,
    repeats: presses.repeats + before + 1 - count,
    run: { side: action, count },
  };
}

/**
 * Compares a placement with the shortest way there, using only means that the player has shown to have.
 * Taps that end at a wall may have been taps or a held key, and it is clean if it is so either way.
 */
export function judge(
  rules: RuleSet,
  piece: Piece,
  presses: Presses,
  grid: Grid,
  { weighsSlides }: Edition,
): Fault | 'clean' | 'exempt' {
  const { count, repeats, tapsOnly, hasSlid, halfTurn } = presses;
  const cells = piece.getLocations();
  if (presses.isHindered || cells.some((cell) => isCovered(cell, grid))) return 'exempt';
  const weigh = (used: number, holdToWall: boolean): Fault | 'clean' => {
    const shortest = shortestKeys(rules, piece.kind, cells, { holdToWall, halfTurn });
    return used > shortest.length ? { kind: piece.kind, used, shortest } : 'clean';
  };
  if (!weighsSlides) return weigh(count, !tapsOnly);
  if (hasSlid || !tapsOnly) return weigh(count, true);
  const asTaps = weigh(count + repeats, false);
  return repeats === 0 || asTaps === 'clean' ? asTaps : weigh(count, true);
}

/** A cell under the stack can only be reached by a tuck or a spin. */
function isCovered({ row, col }: Location, grid: Grid): boolean {
  for (let above = Grid.HEIGHT - grid.stackHeight; above < row; above++)
    if (!grid.isFree(above, col)) return true;
  return false;
}
