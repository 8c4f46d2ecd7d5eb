// The review's input, as plain data. Any source of games can make it; `replayInput.ts` does so for our own replays.

import type { BoardSnapshot } from '../engine/BoardState';
import type { LockEvent } from '../engine/events';
import type { FinesseFault } from '../engine/finesse';
import type { GameSetup } from '../engine/GameSetup';
import type { PieceType } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import { describeClear, getAttack } from '../engine/rules/scoring';
import type { Goal } from '../modes/Mode';
import type { GameState } from '../movegen/GameState';
import type { Placement } from '../movegen/placement';

/** A game at the moment when a piece appears. Retry can start a game from it. */
export interface GamePosition {
  /** What the player saw, before any hold. */
  readonly sight: GameState;
  /** The pieces that are known to follow the previews. New bags come after them. */
  readonly laterPieces?: readonly PieceType[];
  /** Only for a game that our engine played. With it, a retry has the same mode, later bags and garbage. */
  readonly engineState?: EngineState;
}

/** The state of our engine that a player cannot see. */
export interface EngineState extends Omit<BoardSnapshot, 'board'> {
  readonly setup: GameSetup;
  readonly rulesVersion: number;
}

/** A position, and the placement that the player made in it. */
export interface RecordedPlacement extends GamePosition {
  readonly played: Placement;
  /** In a match or a race, counted from 1. */
  readonly round?: number;
  /** What came of its lock, if play did not simply go on. `wiped` is a top-out where nobody loses. */
  readonly sequel?: 'finished' | 'lost' | 'wiped';
  /** The playing time from the last lock to this one, if it is known. */
  readonly ms?: number;
  /** Its finesse faults, if the keys are known: its own, after any for which a drill took it back. */
  readonly faults?: readonly FinesseFault[];
}

export interface ReviewPlayer {
  /** Different from the other players' names. */
  readonly name: string;
  /** False for a bot, and for the recorded rival in a race. Only a person's mistakes become puzzles. */
  readonly isPerson: boolean;
  /** In the order in which they were played. */
  readonly pieces: readonly RecordedPlacement[];
}

/** A whole game or match. */
export interface ReviewInput {
  readonly goal: Goal;
  readonly rounds: number;
  readonly players: readonly ReviewPlayer[];
}

/** The rows that a placement fills, its clear and its attack. */
export type LockResult = Pick<LockEvent, 'rows' | 'clear' | 'attack'>;

/** Works out what a placement cleared, so that no source has to record it. */
export function lockResultOf({ sight, played }: RecordedPlacement): LockResult {
  const { rules, board } = sight;
  const stack = new Grid(board).place(played);
  const rows = stack.clearFullRows();
  const type = { kind: played.kind, lines: rows.length, spin: played.spin, perfect: stack.stackHeight === 0 };
  const clear = describeClear(rules, sight, type);
  return { rows, clear, attack: getAttack(rules, clear) };
}

/** Returns the number of a piece within its round, counted from 1. */
export function pieceNumber(pieces: readonly RecordedPlacement[], index: number): number {
  return index - pieces.findIndex(({ round }) => round === pieces[index].round) + 1;
}

/** Returns up to `count` pieces from `index` on, without going into the next round. */
export function piecesFrom(
  pieces: readonly RecordedPlacement[],
  index: number,
  count: number,
): RecordedPlacement[] {
  return pieces.slice(index, index + count).filter(({ round }) => round === pieces[index].round);
}
