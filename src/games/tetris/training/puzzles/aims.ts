import type { PieceType } from '../../engine/geometry';
import type { Spin } from '../../engine/rules/RuleSet';

/** What a puzzle asks for, within so many `pieces`. */
export type Aim = { readonly pieces: number } & (
  | { readonly type: 'spin'; readonly lines: number }
  /** A combo: every piece clears a line. */
  | { readonly type: 'clears' }
  /** A dig: no garbage is left. */
  | { readonly type: 'garbage' }
);

export interface Problem {
  /** Top row first. Its rows of garbage are the lowest. */
  readonly board: readonly string[];
  /** From the piece in play. */
  readonly queue: readonly PieceType[];
  readonly held: PieceType;
  readonly aim: Aim;
}

/** One lock, and what remains after it. */
export interface Effect {
  readonly lines: number;
  readonly spin: Spin;
  readonly garbageRows: number;
  readonly piecesLeft: number;
}

/** The one rule by which both the player and the search are judged. */
export function outcomeOf(
  aim: Aim,
  { lines, spin, garbageRows, piecesLeft }: Effect,
): 'won' | 'lost' | 'open' {
  if (aim.type === 'clears') return lines === 0 ? 'lost' : piecesLeft === 0 ? 'won' : 'open';
  const isWon = aim.type === 'spin' ? spin === 'full' && lines >= aim.lines : garbageRows === 0;
  return isWon ? 'won' : piecesLeft === 0 ? 'lost' : 'open';
}

export function garbageIn(board: readonly string[]): number {
  return board.filter((line) => line.includes('#')).length;
}
