import type { Fault } from './finesse';
import type { Location, PieceType } from './geometry';
import type { Clear } from './rules/scoring';

/** `goal`, `time` and `failed` are a mode's own finish; `quit` is the player's choice; the rest are the ways to lose. */
export type Ending = 'goal' | 'time' | 'failed' | 'quit' | 'blockOut' | 'lockOut' | 'pushOut';

export interface Locked {
  readonly type: 'locked';
  readonly kind: PieceType;
  /** Where it locked, and the rows it filled, before they were cleared. */
  readonly cells: readonly Location[];
  readonly rows: readonly number[];
  readonly clear: Clear;
  readonly points: number;
  readonly attack: number;
  /** The part of the attack left after cancelling queued garbage. */
  readonly sent: number;
  readonly fault?: Fault;
  /** Playing time, in milliseconds. */
  readonly elapsed: number;
}

export type GameEvent =
  | { readonly type: 'moved' | 'spawned' | 'undone' | 'redone' }
  /** The position has been edited, or an edit undone or redone. No placement has come or gone. */
  | { readonly type: 'edited' }
  /** Zen's answer to a top-out. */
  | { readonly type: 'wiped' }
  | Locked
  /** Garbage has been queued. */
  | { readonly type: 'received'; readonly rows: number }
  /** The finesse drill took the piece back. */
  | { readonly type: 'retry'; readonly fault: Fault }
  | { readonly type: 'over'; readonly ending: Ending };

export function isTopOut(ending: Ending | undefined): boolean {
  return ending === 'blockOut' || ending === 'lockOut' || ending === 'pushOut';
}
