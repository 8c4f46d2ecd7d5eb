// Imports TETR.IO replays from files and folders.

import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describeError, InputError } from '../../../core/errors';
import { formatCount, formatList } from '../../../text/format';
import { quoteInput } from '../../../text/text';
import { readTetrioFile } from '../tetrio/commands/tetrioFile';
import { getTetrioModeTitle } from '../tetrio/matchText';
import { simulateGame } from '../tetrio/simulateGame';
import { type ImportSummary, summariseMatch } from './importFile';
import { compareByDatePlayed, ImportStore } from './ImportStore';
import { findOwnName, TetrioProfile } from './TetrioProfile';

/** Matches the name of a replay. A name that starts with a dot is hidden, as are the `._` files that macOS leaves. */
const REPLAY_NAME = /^[^.].*\.ttrm?$/is;
/** How many levels of folders inside a folder are searched. */
const MAX_FOLDER_DEPTH = 3;

export interface ImportRequest {
  readonly dataFolder: string;
  /** Replays, and folders of replays. */
  readonly paths: readonly string[];
  /** The user's name. A replay in which they did not play is refused. */
  readonly player?: string;
  readonly now: Date;
}

export interface RefusedFile {
  readonly file: string;
  /** A sentence that names the file and the cause. */
  readonly reason: string;
}

/** What an import did. The counts are of files. */
export interface ImportReport {
  readonly added: number;
  readonly duplicates: number;
  readonly refused: readonly RefusedFile[];
  /** The matches that were added or were there already, each once, most recently played first. */
  readonly matches: readonly ImportSummary[];
  /** The user's names, now that the import is done. */
  readonly ownNames: readonly string[];
  /** Whether the first of those names was worked out from the files. */
  readonly isNameInferred: boolean;
}

/** Imports one file at each step, and yields the fraction that is done. A bad file never stops the others. */
export function* importReplays(request: ImportRequest): Generator<number, ImportReport> {
  const profile = new TetrioProfile(request.dataFolder);
  const hasName = profile.readNames().length > 0;
  const refused: RefusedFile[] = [];
  const attempt = <T>(file: string, action: () => T): T | undefined => {
    try {
      return action();
    } catch (error) {
      const cause = describeError(error);
      refused.push({ file, reason: error instanceof InputError ? cause : `Cannot read ${file}: ${cause}.` });
      return undefined;
    }
  };
  const files = request.paths.flatMap((path) => attempt(path, () => findReplays(path, attempt)) ?? []);
  const accepted: { summary: ImportSummary; isAdded: boolean }[] = [];
  for (const [index, file] of files.entries()) {
    yield index / files.length;
    attempt(file, () => accepted.push(importReplay(file, request)));
  }
  const byId = new Map(accepted.map(({ summary }) => [summary.id, summary]));
  const matches = [...byId.values()].sort(compareByDatePlayed);
  const { player } = request;
  const inferred = player === undefined && !hasName ? findCommonPlayer(matches) : undefined;
  const name = player !== undefined && matches.length > 0 ? findOwnName([player], matches[0]) : inferred;
  if (name) profile.rememberName(name, matches);
  const added = accepted.filter(({ isAdded }) => isAdded).length;
  const ownNames = profile.readNames();
  return {
    added,
    duplicates: accepted.length - added,
    refused,
    matches,
    ownNames,
    isNameInferred: !!inferred,
  };
}

type Attempt = <T>(file: string, action: () => T) => T | undefined;

/** Returns the replays in a folder, or else the path itself. */
function findReplays(path: string, attempt: Attempt): string[] {
  if (!statSync(path).isDirectory()) return [path];
  const search = (folder: string, depth: number): string[] =>
    readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
      const inner = join(folder, entry.name);
      if (!entry.isDirectory()) return REPLAY_NAME.test(entry.name) ? inner : [];
      if (depth === MAX_FOLDER_DEPTH || entry.name.startsWith('.')) return [];
      return attempt(inner, () => search(inner, depth + 1)) ?? [];
    });
  const files = search(path, 0);
  if (files.length === 0) throw new InputError(`There is no .ttr or .ttrm file in ${path}.`);
  return files.sort();
}

function importReplay(
  file: string,
  { dataFolder, player, now }: ImportRequest,
): { summary: ImportSummary; isAdded: boolean } {
  const match = readTetrioFile(file);
  if (player !== undefined && !findOwnName([player], match)) {
    const names = match.players.map(({ name }) => quoteInput(name));
    throw new InputError(
      `${quoteInput(player)} did not play in ${file}, which has ${formatList(names, 'and')}.`,
    );
  }
  const games = match.games.map(simulateGame);
  if (games.every(({ status }) => status === 'unsupported'))
    throw new InputError(
      `No game in ${file} (${getTetrioModeTitle(match)}) can be played back. ${games[0].problem}`,
    );
  const summary = summariseMatch(match, games, now);
  const { isAdded, unverified } = new ImportStore(dataFolder).add(summary, match.games);
  return { summary: { ...summary, unverified }, isAdded };
}

/** Returns the names in some matches, from the one that played in most of them. */
export function rankPlayers(matches: readonly ImportSummary[]): string[] {
  const counts = new Map<string, number>();
  for (const { name } of matches.flatMap(({ players }) => players))
    counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a).map(([name]) => name);
}

/** Returns the player who is in all of several matches, if there is exactly one. */
function findCommonPlayer(matches: readonly ImportSummary[]): string | undefined {
  const common = rankPlayers(matches).filter((name) => matches.every((match) => findOwnName([name], match)));
  return matches.length > 1 && common.length === 1 ? common[0] : undefined;
}

/** Returns the sentences that sum up an import, without the reasons for refusals. */
export function describeImport(report: ImportReport): string[] {
  const { added, duplicates, refused, matches, ownNames, isNameInferred } = report;
  const counts = [
    `Added ${formatCount(added, 'replay')}`,
    duplicates > 0 && `${duplicates} already there`,
    refused.length > 0 && `${refused.length} refused`,
  ];
  const unverified = matches.filter((match) => match.unverified > 0).length;
  const others = ownNames.length > 0 ? matches.filter((match) => !findOwnName(ownNames, match)).length : 0;
  return [
    `${counts.filter(Boolean).join(', ')}.`,
    isNameInferred && `You are taken to be ${ownNames[0]}, the only player in every replay.`,
    unverified > 0 &&
      `Unverified games in ${formatCount(unverified, 'replay')} are left out of your figures.`,
    others > 0 &&
      `${ownNames[0]} did not play in ${formatCount(others, 'replay')}, which your figures leave out.`,
  ].filter((sentence) => sentence !== false);
}
