import type { Command } from '../engine/commands';
import type { GameEvent } from '../engine/events';
import type { Game } from '../engine/Game';

/** The interface through which a controller reads a board and sends commands to it. */
export interface ControlledBoard {
  /** Returns the current game. A match replaces its games every round. */
  getGame(): Game;
  /** Returns false during a pause, between rounds and after the board's game has ended. */
  isInPlay(): boolean;
  /** Advances the game to the current time. */
  catchUp(): void;
  send(command: Command): void;
}

/** Drives or follows one board: the keyboard, a bot, a replay or an aid such as hints. */
export interface Controller {
  /** Called when play begins, when it resumes after a pause, and at the start of each round. */
  start(): void;
  /** Receives the events of this controller's board. The list is empty if only other boards had events. */
  onEvents(events: readonly GameEvent[]): void;
  /** Called when play is paused. */
  stop(): void;
  /** Releases the controller's resources. It is not started again. */
  close?(): void;
}
