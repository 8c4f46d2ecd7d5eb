import type { Action } from '../engine/commands';
import { Goal } from '../modes/Mode';
import { FULL_EFFORT, STRONGEST_OPPONENT } from '../modes/opponents';
import { GameState } from '../movegen/GameState';
import { Placement } from '../movegen/placement';

export interface Strength {
  readonly goal: Goal;
  /** How many positions to search for each piece. A count and not a time, so a seed reproduces a game. */
  readonly effort: number;
  /** The Grandmaster plays, which knows only the goal of attack. */
  readonly isLearned?: boolean;
}

export interface Plan extends Placement {
  readonly hold: boolean;
  /** Taps from the sighted pose: `hold` first if it is used, and `hardDrop` last. */
  readonly keys: readonly Action[];
  /** How many positions were searched. */
  readonly positions: number;
}

/** Anything that chooses a move. */
export type Player = (sight: GameState, strength: Strength) => Plan | undefined;
export function fullStrength(goal: Goal): Strength {
  const { effort, isLearned } = STRONGEST_OPPONENT;
  return goal === 'attack' ? { goal, effort, isLearned } : { goal, effort: FULL_EFFORT };
}
