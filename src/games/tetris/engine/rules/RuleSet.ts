import type { Random } from '../../../../core/Random';
import type { Action } from '../commands';
import type { Kind, Turn } from '../geometry';
import type { Grid } from '../Grid';
import type { Piece } from '../Piece';
import type { RotationSystem } from '../RotationSystem';

export const SPINS = ['none', 'mini', 'full'] as const;
export type Spin = (typeof SPINS)[number];

/** What one lock achieved. */
export interface Clear {
  readonly lines: number;
  readonly spin: Spin;
  readonly backToBack: boolean;
  /** 0 for the first clear of a run, and -1 when nothing was cleared. */
  readonly combo: number;
  readonly perfect: boolean;
}

export interface Reward {
  readonly points: number;
  readonly attack: number;
}

export interface LastTurn {
  readonly turn: Turn;
  readonly kick: number;
}

export interface LockDelay {
  readonly micros: number;
  readonly resets: number;
}

/** Everything in which Classic and the modern game differ. */
export interface RuleSet {
  readonly name: 'classic' | 'modern';
  readonly rotation: RotationSystem;
  readonly actions: readonly Action[];
  readonly previews: number;
  readonly fallsOnSpawn: boolean;
  /** Without one, a piece locks on the tick that finds it unable to fall. */
  readonly lockDelay?: LockDelay;
  readonly dropPoints: { readonly soft: number; readonly hard: number };
  readonly hasFinesse: boolean;
  /** Whether keys can be held, with DAS and ARR. */
  readonly hasHandling: boolean;
  /** Whether spins, combos and back-to-backs count. */
  readonly hasFeats: boolean;
  /** How many pieces are dealt together, if they come in bags. */
  readonly bag?: number;
  /** The next few pieces for the queue. */
  deal(random: Random): Kind[];
  spawn(kind: Kind, grid: Grid): Piece;
  /** Microseconds to fall one row. */
  rowTime(level: number): number;
  spinOf(piece: Piece, lastTurn: LastTurn | null, grid: Grid): Spin;
  reward(clear: Clear, level: number): Reward;
}
