import type { Action } from '../engine/commands';
import type { Kind, Location } from '../engine/geometry';
import type { Pose } from '../engine/Piece';
import type { RuleSet, Spin } from '../engine/rules/RuleSet';
import type { Streaks } from '../engine/rules/scoring';

export type Goal = 'attack' | 'lines' | 'garbage';

export interface Strength {
  readonly goal: Goal;
  /** How many positions to search for each piece. A count and not a time, so a seed reproduces a game. */
  readonly effort: number;
  /** The Grandmaster plays, which knows only the goal of attack. */
  readonly isLearned?: boolean;
}

/** What a player sees, as plain data. */
export interface Sight extends Streaks {
  readonly rules: RuleSet;
  /** The stack, top row first, as `Grid` draws it. */
  readonly board: readonly string[];
  readonly pose: Pose;
  readonly held: Kind | null;
  readonly canHold: boolean;
  readonly next: readonly Kind[];
  /** What the bag holds after the previews, as anyone can count. Without it, any piece may come. */
  readonly bag?: readonly Kind[];
  readonly incoming: number;
  /** The lines, or in Dig the rows of garbage, that finish the game. */
  readonly left: number | null;
}

/** Where and how a piece locks. */
export interface Landing {
  readonly kind: Kind;
  readonly cells: readonly Location[];
  readonly spin: Spin;
}

export interface Plan extends Landing {
  readonly hold: boolean;
  /** Taps from the sighted pose: `hold` first if it is used, and `hardDrop` last. */
  readonly keys: readonly Action[];
  /** How many positions were searched. */
  readonly positions: number;
}

/** Anything that chooses a move. */
export type Player = (sight: Sight, strength: Strength) => Plan | undefined;
