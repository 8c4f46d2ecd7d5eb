// The extra copies that syncing programs leave beside a file that two computers have both changed.

import { join, parse } from 'node:path';
import { InputError } from '../core/errors';
import { namesIn } from './files';
import type { Folders } from './folders';
import { readGameText, upToLastEntry } from './gameFile';

/** Everything in the settings and data folders that is read under one exact name. */
const STORED_NAMES = [
  'settings.jsonc',
  'people.json',
  'training.json',
  'openers.json',
  'mistakes.json',
  'options.json',
  'rooms.json',
  'host-key',
  'records',
  'unfinished',
];

/**
 * What is added to a name: ` (conflicted copy)` by Dropbox and Nextcloud, `.sync-conflict-…` by Syncthing, `-COMPUTER` by
 * OneDrive, ` 2` by iCloud, and ` (1)`, `[Conflict]` or `_conf(1)` by Google Drive. The words vary with the language.
 */
const COPY_SUFFIX = /^(?:[ ([_-]|\.sync-conflict-)/;

/** A warning for each conflict copy of a stored document, since what it holds would otherwise be missed unnoticed. */
export function conflictCopyWarnings({ config, data }: Folders): string[] {
  return [...new Set([config, data])].flatMap((folder) =>
    readableNamesIn(folder).flatMap((name) => {
      const original = STORED_NAMES.find((stored) => isCopyName(name, stored));
      return original
        ? `${join(folder, name)} looks like a conflict copy, and is not read. Move what you need into ${original}, then delete the copy.`
        : [];
    }),
  );
}

/** An unreadable folder is reported by whatever needs its files. */
function readableNamesIn(folder: string): string[] {
  try {
    return namesIn(folder);
  } catch {
    return [];
  }
}

function isCopyName(name: string, original: string): boolean {
  const copy = name.toLowerCase();
  const { name: stem, ext } = parse(original);
  const hasSuffixAfter = (start: string): boolean =>
    copy.startsWith(start) && COPY_SUFFIX.test(copy.slice(start.length));
  // A file such as records-2026.csv is no copy of the folder `records`.
  const isSameType = ext ? copy.endsWith(ext) : !/\.[a-z]{2,5}$/.test(copy);
  if (copy === `copy of ${original}` || (ext && hasSuffixAfter(original))) return true;
  return isSameType && hasSuffixAfter(stem);
}

/**
 * A game file's header and entries, without its result and however its lines end. Undefined if it cannot be read.
 * A game's file only grows, so an earlier state of a game gives the start of what a later state gives.
 */
export function playedText(file: string): string | undefined {
  try {
    return upToLastEntry(readGameText(file)).replace(/\s*\n\s*/g, '\n');
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/**
 * Maps each game file that adds nothing to another one, being the same game or an earlier state of it, to that other.
 * Only files with the same `keyOf` are read and compared. Of two equal files, the first in `games` is the original.
 */
export function findCopies<T>(
  games: readonly T[],
  keyOf: (game: T) => unknown,
  fileOf: (game: T) => string,
): Map<T, T> {
  const groups = new Map<unknown, T[]>();
  for (const game of games) {
    const key = keyOf(game);
    if (key !== undefined && !groups.get(key)?.push(game)) groups.set(key, [game]);
  }
  const copies = new Map<T, T>();
  for (const group of groups.values()) {
    if (group.length < 2) continue;
    const longestFirst = group
      .map((game) => ({ game, text: playedText(fileOf(game)) ?? '' }))
      .filter(({ text }) => text !== '')
      .sort((a, b) => b.text.length - a.text.length);
    const originals: typeof longestFirst = [];
    for (const one of longestFirst) {
      const original = originals.find(({ text }) => text.startsWith(one.text));
      if (original) copies.set(one.game, original.game);
      else originals.push(one);
    }
  }
  return copies;
}
