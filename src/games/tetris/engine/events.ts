import type { FinesseFault } from './finesse';
import type { Location, PieceType } from './geometry';
import type { Clear } from './rules/scoring';

/**
 * How a game ended. `goal`, `time` and `failed` are a mode's own endings, `quit` is the player's choice, and the rest
 * are top-outs.
 */
export type GameEnding = 'goal' | 'time' | 'failed' | 'quit' | 'blockOut' | 'lockOut' | 'pushOut';

/** A piece has locked. */
export interface LockEvent {
  readonly type: 'locked';
  readonly kind: PieceType;
  /** The cells where the piece locked. These and the full `rows` are as they were before the clear. */
  readonly cells: readonly Location[];
  readonly rows: readonly number[];
  readonly clear: Clear;
  readonly points: number;
  readonly attack: number;
  /** The part of the attack that is left after cancelling queued garbage. */
  readonly sent: number;
  /** The same rows, as the packets in which they travel. Each packet rises with its own hole. */
  readonly packets: readonly number[];
  readonly fault?: FinesseFault;
  /** The playing time, in milliseconds. */
  readonly elapsed: number;
}

/** Something that happened in a game of Tetris. `apply` and `advanceTo` return these. */
export type GameEvent =
  | { readonly type: 'moved' | 'spawned' | 'undone' | 'redone' }
  /** The position has been edited, or an edit undone or redone. No placement was added or removed. */
  | { readonly type: 'edited' }
  /** Zen has emptied the board in place of a top-out. */
  | { readonly type: 'wiped' }
  | LockEvent
  /** Garbage has been queued. `rows` is 0 if a crossing attack cancelled all of it. */
  | { readonly type: 'received'; readonly rows: number }
  /** The finesse drill took the piece back. */
  | { readonly type: 'retry'; readonly fault: FinesseFault }
  | { readonly type: 'over'; readonly ending: GameEnding };

export function isTopOut(ending: GameEnding | undefined): boolean {
  return ending === 'blockOut' || ending === 'lockOut' || ending === 'pushOut';
}
