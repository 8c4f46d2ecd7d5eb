// Finds conflict copies: the extra files that syncing programs leave beside a file that two computers have both
// changed.

import { join, parse } from 'node:path';
import { InputError } from '../core/errors';
import { groupBy } from '../core/groupBy';
import { listFolder } from './files';
import type { Folders } from './folders';
import { readGameText, trimToLastEntry } from './gameFile';

/** The files and folders in the settings and data folders that are read under one exact name. */
const STORED_NAMES = [
  'settings.jsonc',
  'people.json',
  'training.json',
  'openers.json',
  'studies.json',
  'mistakes.json',
  'options.json',
  'rooms.json',
  'phones.json',
  'tetrio.json',
  'imports',
  'host-key',
  'records',
  'unfinished',
];

/**
 * Matches the start of what is added to a name: ` (conflicted copy)` by Dropbox and Nextcloud, `.sync-conflict-…` by
 * Syncthing, `-COMPUTER` by OneDrive, ` 2` by iCloud, and ` (1)`, `[Conflict]` or `_conf(1)` by Google Drive. The
 * words vary with the language.
 */
const COPY_SUFFIX = /^(?:[ ([_-]|\.sync-conflict-)/;

/**
 * Returns a warning for each conflict copy of a stored file. Such a copy is never read, so its content could go
 * unnoticed.
 */
export function getConflictCopyWarnings({ config, data }: Folders): string[] {
  return [...new Set([config, data])].flatMap((folder) =>
    listFolderIfReadable(folder).flatMap((name) => {
      const original = STORED_NAMES.find((stored) => isCopyName(name, stored));
      return original
        ? `${join(folder, name)} looks like a conflict copy, and is not read. Move what you need into ${original}, then delete the copy.`
        : [];
    }),
  );
}

/**
 * Returns the names in a folder, or none if it is unreadable. That error is reported by the code that needs the
 * files.
 */
function listFolderIfReadable(folder: string): string[] {
  try {
    return listFolder(folder);
  } catch {
    return [];
  }
}

function isCopyName(name: string, original: string): boolean {
  const copy = name.toLowerCase();
  const { name: stem, ext } = parse(original);
  const hasSuffixAfter = (start: string): boolean =>
    copy.startsWith(start) && COPY_SUFFIX.test(copy.slice(start.length));
  // A file such as records-2026.csv is not a copy of the folder `records`.
  const isSameType = ext ? copy.endsWith(ext) : !/\.[a-z]{2,5}$/.test(copy);
  if (copy === `copy of ${original}` || (ext && hasSuffixAfter(original))) return true;
  return isSameType && hasSuffixAfter(stem);
}

/**
 * Returns a game file's header and log with uniform line ends, or undefined if it cannot be read. The result line is
 * left out. A game's file only grows, so the text of an earlier state is a prefix of the text of a later state.
 */
export function readPlayedText(file: string): string | undefined {
  try {
    return trimToLastEntry(readGameText(file)).replace(/\s*\n\s*/g, '\n');
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/**
 * Maps each game file that is a copy or an earlier state of another file to that other file. Only files with the same
 * key are read and compared. Of two equal files, the first in `games` is the original.
 */
export function findCopies<T>(
  games: readonly T[],
  getKey: (game: T) => unknown,
  getPath: (game: T) => string,
): Map<T, T> {
  const copies = new Map<T, T>();
  for (const [key, group] of groupBy(games, getKey)) {
    if (key === undefined || group.length < 2) continue;
    const longestFirst = group
      .map((game) => ({ game, text: readPlayedText(getPath(game)) ?? '' }))
      .filter(({ text }) => text !== '')
      .sort((a, b) => b.text.length - a.text.length);
    const originals: typeof longestFirst = [];
    for (const candidate of longestFirst) {
      const original = originals.find(({ text }) => text.startsWith(candidate.text));
      if (original) copies.set(candidate.game, original.game);
      else originals.push(candidate);
    }
  }
  return copies;
}
