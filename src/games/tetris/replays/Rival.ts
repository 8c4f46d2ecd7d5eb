import type { LogEntry } from '../../../core/Model';
import type { Command } from '../engine/commands';
import type { GameSetup } from '../engine/GameSetup';

/** One board's whole game, which replays alone. A race carries its own copy, so its file needs no other. */
export interface Rival {
  readonly name: string;
  readonly setup: GameSetup;
  readonly rulesVersion: number;
  readonly log: readonly LogEntry<Command>[];
}

/** Marks a game whose seed the player chose. Its pieces can be known beforehand, so it is never a best. */
export interface Seeded {
  readonly seeded?: true;
}

/** A game on one board, perhaps beside a rival, whom the rules ignore. */
export interface SoloSetup extends GameSetup, Seeded {
  readonly rival?: Rival;
}
