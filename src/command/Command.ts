import type { Clock } from '../core/clock';
import { InputError } from '../core/errors';
import type { GameTypeLookup } from '../core/GameType';
import { GameStore } from '../storage/GameStore';
import { Settings } from '../storage/Settings';
import { hasFullScreen } from '../terminal/capabilities';
import type { AppContext, View } from '../ui/View';
import type { Flags } from './Flags';

/** Creates the view that a command opens on top of the menu. */
export type InitialView = (context: AppContext) => View;
/** Throws an `InputError` unless there is a full-screen terminal. `advice` tells the user what to do instead. */

export function requireFullScreen(feature: string, advice: string = 'Run it in one, without a pipe.'): void {
  if (!hasFullScreen()) throw new InputError(`${feature} needs a full-screen terminal. ${advice}`);
}
/**
 * The services that every command starts from. The launcher builds them from the list of games, which the shared code
 * does not know.
 */

export interface Services {
  readonly clock: Clock;
  readonly settings: Settings;
  readonly store: GameStore;
  /** A warning for each conflict copy of a stored file. */
  readonly conflictCopies: readonly string[];
  readonly newSeed: () => number;
  /** Whether the seeds follow from a `--seed` flag. */
  readonly isSeeded: boolean;
  /** Warnings about the command line. The full-screen app shows them again, because it hides the standard error. */
  readonly warnings?: readonly string[];
}

/**
 * The parts of the whole program that the launcher passes to a command. Commands live beside their features, and
 * cannot import the list of games or the menu. `Game` is the part of a game's entry that the command needs.
 */
export interface Program<Game = unknown> {
  readonly games: readonly Game[];
  /** Finds the type of a stored game by its game and mode. */
  readonly findGameType: GameTypeLookup;
  /** Reads the settings and opens the data folder. */
  createServices(flags: Flags): Services;
  /** Takes over the terminal and shows the menu, with the command's own view on top of it. */
  runFullScreen(services: Services, createInitialView?: InitialView): void;
}

/** The implementation of one command, such as `lcr-tui odds`. */
export interface CliCommand<Game = unknown> {
  run(flags: Flags, program: Program<Game>): void | Promise<void>;
  /** Checks the flags of a full-screen command, and returns the view to open over the menu. */
  createInitialView?(flags: Flags, services: Services, program: Program<Game>): InitialView;
}
