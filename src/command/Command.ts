import type { Clock } from '../core/clock';
import { InputError } from '../core/errors';
import type { GameTypeLookup } from '../core/GameType';
import { GameStore } from '../storage/GameStore';
import { Settings } from '../storage/Settings';
import { hasFullScreen } from '../terminal/abilities';
import type { AppContext, View } from '../ui/View';
import type { Flags } from './Flags';

export type InitialView = (context: AppContext) => View;
/** `cure` says what works without one. */

export function requireFullScreen(what: string, cure: string = 'Run it in one, without a pipe.'): void {
  if (!hasFullScreen()) throw new InputError(`${what} needs a full-screen terminal. ${cure}`);
}
/** What every command starts from. This is where the list of games meets the parts that know no game. */

export interface Services {
  readonly clock: Clock;
  readonly settings: Settings;
  readonly store: GameStore;
  /** A warning for each conflict copy of a stored document. */
  readonly conflictCopies: readonly string[];
  readonly newSeed: () => number;
  readonly isSeeded: boolean;
  /** About the command line, for a full screen to repeat, since it hides the standard error. */
  readonly warnings?: readonly string[];
}

/**
 * What the launcher gives to a command. Commands live beside their features, below the list of games and the menu, so
 * they reach both through this object. `Game` is as much of a game's entry as the command needs.
 */
export interface Program<Game = unknown> {
  readonly games: readonly Game[];
  /** Finds the type of a stored game by its game and mode. */
  readonly library: GameTypeLookup;
  /** Reads the settings and opens the data folder. */
  createServices(flags: Flags): Services;
  /** Takes over the terminal and shows the menu, with the command's own view on top of it. */
  runFullScreen(services: Services, createInitialView?: InitialView): void;
}

/** The module of one command, such as `lcr-tui odds`. */
export interface CliCommand<Game = unknown> {
  run(flags: Flags, program: Program<Game>): void | Promise<void>;
  /** Checks the flags of a full-screen command, and returns the view to open over the menu. */
  createInitialView?(flags: Flags, services: Services, program: Program<Game>): InitialView;
}
