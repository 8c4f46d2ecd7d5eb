import type { PausePolicy } from '../../../core/Model';
import type { GameEnding, LockEvent } from './events';
import type { GameSetup } from './GameSetup';
import type { GarbageQueue } from './GarbageQueue';
import type { Grid } from './Grid';
import type { RuleSet } from './rules/RuleSet';
import type { Stats } from './Stats';

/** The parts of a board that a mode may read and change. */
export interface ModeContext {
  readonly setup: GameSetup;
  readonly grid: Grid;
  readonly garbage: GarbageQueue;
  readonly tally: Stats;
}

/** An event of a mode that happens by the clock. */
export interface ModeTimer {
  /** Returns the playing time in milliseconds at which the timer fires, after it has fired `count` times. */
  due(count: number): number;
  /** What the timer does: it ends the game, or queues rows of garbage. */
  readonly brings: GameEnding | { readonly rows: number };
}

/** What the engine needs to know about a mode. Whatever is left out works as in a plain game. */
export interface ModeRules {
  /** The default rule set. A game's set-up may name another. */
  readonly rules: RuleSet;
  readonly levelsUp?: boolean;
  /** Replaces the level's gravity. With `none`, a piece also never locks by itself. */
  readonly gravity?: 'none' | 'instant';
  /** Returns the lock delay in milliseconds, in place of the rule set's. */
  lockDelay?(level: number): number;
  /** With `wipes`, a top-out empties the board instead of ending the game. */
  readonly topOut?: 'wipes';
  readonly hasUndo?: boolean;
  readonly isEditable?: boolean;
  readonly hasSplits?: boolean;
  /** Whether gravity and attack rise in a long game, under a rule set that has margin time. */
  readonly hasMarginTime?: boolean;
  /** Whether the preset queue is all there is. Running out of pieces then fails the game. */
  readonly isQueueFinite?: boolean;
  /** Whether garbage cannot be cancelled, and rises even when a piece clears lines. */
  readonly isRelentless?: boolean;
  readonly pausing?: PausePolicy;
  readonly timer?: ModeTimer;
  /** Prepares the board before the first piece. */
  prepare?(board: ModeContext): void;
  /** Changes the board after each lock and its clear. */
  refill?(board: ModeContext): void;
  /** Returns the ending if this lock has ended the game. */
  outcome?(board: ModeContext, locked: LockEvent): GameEnding | undefined;
}
