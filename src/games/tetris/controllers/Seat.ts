import type { Command } from '../engine/commands';
import type { GameEvent } from '../engine/events';
import type { Game } from '../engine/Game';

/** One board, as whoever plays it sees it. */
export interface Place {
  /** A function, because a match replaces its games each round. */
  game(): Game;
  /** False in a pause, between rounds, and once the board is out. */
  isInPlay(): boolean;
  /** Brings the game up to the present. */
  catchUp(): void;
  send(command: Command): void;
}

/** Who plays a board. */
export interface Seat {
  /** Play has begun, or goes on after a pause, or a new round has. */
  start(): void;
  /** Its own board's events. The list is empty if only other boards had any. */
  hear(events: readonly GameEvent[]): void;
  stop(): void;
  /** For good. */
  close?(): void;
}
