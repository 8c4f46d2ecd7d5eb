import type { Pausing } from '../../../core/contract';
import type { Ending, Locked } from './events';
import type { Garbage } from './Garbage';
import type { Grid } from './Grid';
import type { RuleSet } from './rules/RuleSet';
import type { Setup } from './setup';
import type { Stats } from './Tally';

/** As much of the field as a mode may read and change. */
export interface Ground {
  readonly setup: Setup;
  readonly grid: Grid;
  readonly garbage: Garbage;
  readonly tally: Stats;
}

/** Something of a mode's own that happens by the clock. */
export interface Timer {
  /** When, in milliseconds of play, after it has happened `count` times. */
  due(count: number): number;
  /** It ends the game, or says how many rows of garbage are due. */
  readonly brings: Ending | { readonly rows: number };
}

/** What the engine needs to know of a mode. Whatever is left out is as in a plain game. */
export interface ModeRules {
  /** The default rule set. A game's set-up may name another. */
  readonly rules: RuleSet;
  readonly levelsUp?: boolean;
  /** With `none`, nothing locks by itself either. */
  readonly gravity?: 'none' | 'instant';
  /** In milliseconds. */
  lockDelay?(level: number): number;
  readonly topOut?: 'wipes';
  readonly hasUndo?: boolean;
  readonly isEditable?: boolean;
  readonly hasSplits?: boolean;
  /** Chance does not take over after the set queue, and to run out of pieces is to fail. */
  readonly isQueueFinite?: boolean;
  /** Garbage cannot be cancelled, and rises on a clear too. */
  readonly isRelentless?: boolean;
  readonly pausing?: Pausing;
  readonly timer?: Timer;
  /** Before the first piece. */
  prepare?(ground: Ground): void;
  /** After each lock and its clear. */
  refill?(ground: Ground): void;
  /** Whether this lock has ended the game. */
  outcome?(ground: Ground, locked: Locked): Ending | undefined;
}
