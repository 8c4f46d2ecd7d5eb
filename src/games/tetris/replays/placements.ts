// The review's input, as plain data. Any source of games can produce it, and the review converts this program's
// replays to it.

import type { BoardSnapshot } from '../engine/BoardState';
import type { LockEvent } from '../engine/events';
import type { FinesseFault } from '../engine/finesse';
import type { GameSetup } from '../engine/GameSetup';
import type { PieceType } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import { getAttack } from '../engine/rules/attack';
import { describeClear } from '../engine/rules/scoring';
import type { Goal } from '../modes/Mode';
import type { GameState } from '../movegen/GameState';
import type { Placement } from '../movegen/placement';

/** A game at the moment when a piece appears. Retry can start a game from it. */
export interface GamePosition {
  /** What the player saw, before any hold. */
  readonly state: GameState;
  /** The pieces that are known to follow the previews. New bags come after them. */
  readonly laterPieces?: readonly PieceType[];
  /**
   * The hidden state, for a game that this engine played. With it, a retry has the same mode, later bags and garbage.
   */
  readonly engineState?: EngineState;
}

/** The state of the engine that a player cannot see. */
export interface EngineState extends Omit<BoardSnapshot, 'board'> {
  readonly setup: GameSetup;
  readonly rulesVersion: number;
}

/** A position, and the placement that the player made in it. */
export interface RecordedPlacement extends GamePosition {
  readonly played: Placement;
  /** The round of a match or a race, counted from 1. */
  readonly round?: number;
  /** How the lock ended the game, if it did. `wiped` is a top-out in a mode that cannot be lost. */
  readonly outcome?: 'finished' | 'lost' | 'wiped';
  /** The playing time from the last lock to this one, if it is known. */
  readonly ms?: number;
  /**
   * The finesse faults, if the keys are known: first any for which a drill took the piece back, and then the
   * placement's own.
   */
  readonly faults?: readonly FinesseFault[];
}

export interface ReviewPlayer {
  /** The player's name, which differs from the other players' names. */
  readonly name: string;
  /** False for a bot, and for the recorded rival in a race. Only a person's mistakes become puzzles. */
  readonly isPerson: boolean;
  /** The placements in the order in which they were played. */
  readonly pieces: readonly RecordedPlacement[];
}

/** A whole game or match, as the review takes it. */
export interface ReviewInput {
  readonly goal: Goal;
  readonly rounds: number;
  readonly players: readonly ReviewPlayer[];
}

/** The rows that a placement fills, its clear and its attack. */
export type LockResult = Pick<LockEvent, 'rows' | 'clear' | 'attack'>;

/** Returns what a placement cleared and sent, so that no source has to record it. */
export function getLockResult({ state, played }: RecordedPlacement): LockResult {
  const { rules, board } = state;
  const stack = new Grid(board).place(played);
  const garbageBefore = stack.garbageRows;
  const rows = stack.clearFullRows();
  const garbageLines = garbageBefore - stack.garbageRows || undefined;
  const type = {
    kind: played.kind,
    lines: rows.length,
    spin: played.spin,
    perfect: stack.stackHeight === 0,
    garbageLines,
  };
  const clear = describeClear(rules, state, type);
  return { rows, clear, attack: getAttack(rules, clear, state.attackMultiplier) };
}

/** Returns the number of a piece within its round, counted from 1. */
export function getPieceNumber(pieces: readonly RecordedPlacement[], index: number): number {
  return index - pieces.findIndex(({ round }) => round === pieces[index].round) + 1;
}

/** Returns up to `count` pieces from `index` on, without going into the next round. */
export function getPiecesFrom(
  pieces: readonly RecordedPlacement[],
  index: number,
  count: number,
): RecordedPlacement[] {
  return pieces.slice(index, index + count).filter(({ round }) => round === pieces[index].round);
}
