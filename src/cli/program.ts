import type { GameModule } from '../app/GameModule';
import type { Program, Services } from '../command/Command';
import type { Flags } from '../command/Flags';
import type { Clock } from '../core/clock';
import type { GameTypeLookup } from '../core/GameType';
import { createRandomSeed, getNextSeed } from '../core/Random';
import { systemClock } from '../core/systemClock';
import { GAMES } from '../games';
import { getConflictCopyWarnings } from '../storage/conflictCopies';
import { findFolders, type Folders } from '../storage/folders';
import { GameStore } from '../storage/GameStore';
import { Settings } from '../storage/Settings';
import { ASCII_SETTING, DISPLAY_SETTINGS } from '../ui/displaySettings';
import { KEY_PRESET_SETTING } from '../ui/Keymap';

export const findGameType: GameTypeLookup = (game, mode) =>
  GAMES.find(({ id }) => id === game)?.findGameType(mode);

/** Reads the settings and opens the data folder for a command. */
export function createServices(
  flags: Flags,
  folders: Folders = findFolders(),
  clock: Clock = systemClock,
): Services {
  const keymaps = GAMES.flatMap((game) => game.keymaps);
  const knownSettings = [
    ...DISPLAY_SETTINGS,
    ...GAMES.flatMap((game) => [...game.settings, ...(game.fileSettings ?? [])]),
    KEY_PRESET_SETTING,
    ...keymaps.flatMap((keymap) => keymap.settings),
  ];
  const settings = new Settings(folders.config, knownSettings);
  settings.problems.push(...keymaps.flatMap((keymap) => keymap.getConflicts(settings)));
  settings.override(ASCII_SETTING, flags.has('ascii') || undefined);
  return {
    clock,
    settings,
    store: new GameStore(folders.data, findGameType, clock),
    conflictCopies: getConflictCopyWarnings(folders),
    newSeed: createSeedSource(flags.seed),
    isSeeded: flags.has('seed'),
    warnings: flags.warnings,
  };
}

/**
 * Returns a function that gives `first` and then the seeds that follow from it, so that a whole run can be repeated.
 */
function createSeedSource(first: number = createRandomSeed()): () => number {
  let next = first;
  return () => {
    const seed = next;
    next = getNextSeed(seed);
    return seed;
  };
}

/** The object through which commands reach the list of games, the services and the full-screen app. */
export const PROGRAM: Program<GameModule> = {
  games: GAMES,
  findGameType,
  createServices,
  // The app is loaded lazily, so that a command which only prints does not load blessed.
  runFullScreen: (services, initialView) =>
    (require('./fullScreen') as typeof import('./fullScreen')).runFullScreen(services, initialView),
};
