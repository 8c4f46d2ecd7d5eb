import type { Action } from '../engine/commands';
import { Goal } from '../modes/Mode';
import { GameState } from '../movegen/GameState';
import { Placement } from '../movegen/placement';

/** What a bot plays for, and how hard it searches. */
export interface BotStrength {
  readonly goal: Goal;
  /** The number of nodes to search for each piece. It is a count and not a time, so that a seed reproduces a game. */
  readonly effort: number;
  /** Whether the Grandmaster plays, with its learned evaluation. It can only play for attack, and under some rules. */
  readonly isLearned?: boolean;
}

/** The placement that a bot chose, with the keys that make it. */
export interface MovePlan extends Placement {
  readonly hold: boolean;
  /**
   * The keys to press from the piece's position in the game state: `hold` first if it is used, and `hardDrop` last.
   */
  readonly keys: readonly Action[];
  /** The number of nodes that were searched. */
  readonly nodeCount: number;
}

/** A function that chooses a move. It returns undefined if the piece has no placement. */
export type Bot = (state: GameState, strength: BotStrength) => MovePlan | undefined;
