import { Services } from '../command/Command';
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
import { KEY_PRESET } from '../ui/Keymap';

export const library: GameTypeLookup = (game, mode) => GAMES.find(({ id }) => id === game)?.gameType(mode);

export function basicsFor(
  flags: Flags,
  folders: Folders = findFolders(),
  clock: Clock = systemClock,
): Services {
  const keymaps = GAMES.flatMap((game) => game.keymaps);
  const known = [
    ...DISPLAY_SETTINGS,
    ...GAMES.flatMap((game) => [...game.settings, ...(game.fileSettings ?? [])]),
    KEY_PRESET,
    ...keymaps.flatMap((keymap) => keymap.settings),
  ];
  const settings = new Settings(folders.config, known);
  settings.problems.push(...keymaps.flatMap((keymap) => keymap.getConflicts(settings)));
  settings.override(ASCII_SETTING, flags.has('ascii') || undefined);
  return {
    clock,
    settings,
    store: new GameStore(folders.data, library, clock),
    conflictCopies: getConflictCopyWarnings(folders),
    newSeed: seedSource(flags.seed),
    isSeeded: flags.has('seed'),
    warnings: flags.warnings,
  };
}

/** The given seed and then its followers, so that a whole sitting can be repeated. */
function seedSource(first: number = createRandomSeed()): () => number {
  let next = first;
  return () => {
    const seed = next;
    next = getNextSeed(seed);
    return seed;
  };
}
