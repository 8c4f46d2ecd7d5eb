import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describeError, getErrorCode, InputError } from '../core/errors';
import { type GameTypeLookup, hasResult, playToEnd, type Replay } from '../core/GameType';
import { findCopies, readPlayedText } from './conflictCopies';
import { listFolder, readBytes, readFirstLine, readLastLine, statFile, writeAtomically } from './files';
import {
  decodeGameFile,
  MAX_GAME_FILE_BYTES,
  parseGameFile,
  parseGameHeader,
  readGameText,
  trimToLastEntry,
  withFileName,
} from './gameFile';
import { isMarkOwnerAlive, Journal } from './Journal';
import { getRecordName, type Records } from './Records';
import type { SavedGameRepair } from './SavedGameRepair';

/** Matches a game's file name: an id, and then optionally the mark of the process that holds the game, or `short`. */
const FILE_NAME = /^(.+?)(?:\.(\d+-\d+)|\.(short))?\.jsonl$/;
/** Matches an id that `createId` made. */
const GENERATED_ID = /\d{8}T\d{6}-[a-z\d]+/;

const MAX_PROGRESS_FILE_BYTES = 200_000;

/** A saved game that can be resumed. */
export interface UnfinishedGame {
  readonly id: string;
  readonly file: string;
  readonly leftAt: Date;
}

interface GameFileInfo extends UnfinishedGame {
  readonly isHeld: boolean;
  readonly isShort: boolean;
}

/** A saved game that this process has claimed, and can now play. */
export interface ClaimedGame {
  readonly replay: Replay;
  readonly isOver: boolean;
  /** Whether the game is over or has an interim result, so that it may have a record already. */
  readonly hasResult: boolean;
  readonly journal: Journal;
}

/**
 * Manages the folder of games that can be resumed. A game is claimed by renaming its file, so two processes cannot
 * both hold it.
 */
export class UnfinishedGames {
  constructor(
    private readonly folder: string,
    private readonly findGameType: GameTypeLookup,
    private readonly records: Records,
    private readonly savedGameRepair: SavedGameRepair,
  ) {}

  /**
   * Returns the games that no running process holds, the most recently left first. Copies and earlier states of a
   * game are left out.
   */
  list(): UnfinishedGame[] {
    const files = this.scanFolder();
    const copies = mapCopiesToOriginals(files);
    return files
      .filter((game) => !game.isHeld && !copies.has(game) && !this.isAlreadyRecorded(game))
      .sort((a, b) => b.leftAt.getTime() - a.leftAt.getTime());
  }

  get isAnyHeld(): boolean {
    return this.scanFolder().some(({ isHeld }) => isHeld);
  }

  /**
   * Returns a game's title and playing time from its first and last lines. Returns undefined if the file cannot be
   * understood; `claim` then gives the reason.
   */
  readPreview({ file }: UnfinishedGame): { title: string; time: number } | undefined {
    try {
      return {
        title: parseGameHeader(readFirstLine(file), file).title,
        time: Number(/^\[(\d{1,9})[,\]]/.exec(readLastLine(file))?.[1] ?? 0),
      };
    } catch {
      return undefined;
    }
  }

  /**
   * Returns a game's progress, such as `12 pieces`. The text is empty if the file is damaged, or too long to play
   * through without a noticeable delay.
   */
  describeProgress({ file }: UnfinishedGame): string {
    try {
      const replay = parseGameFile(readGameText(file, MAX_PROGRESS_FILE_BYTES), file, this.findGameType);
      return replay.gameType.describeProgress(playToEnd(replay), replay.setup);
    } catch {
      return '';
    }
  }

  /** Returns every readable game without its log, including the games that a running process holds. */
  readHeaders(): Replay[] {
    return this.scanFolder().flatMap(({ file }) => {
      try {
        return [parseGameFile(readFirstLine(file), file, this.findGameType)];
      } catch {
        return [];
      }
    });
  }

  createJournal(): Journal {
    return new Journal(this.folder, createId());
  }

  /**
   * Reads a game, and takes its file for this process. If the game cannot be played, this throws and leaves the file
   * as it is.
   */
  claim(unfinished: UnfinishedGame): ClaimedGame {
    const { file } = unfinished;
    const firstRead = this.read(file);
    const { copies, others } = this.partitionOtherFiles(unfinished);
    // A conflict copy that has got further than its original continues under the original's id, which is the
    // shortest.
    const [id] = [unfinished, ...copies].map((candidate) => candidate.id).sort((a, b) => a.length - b.length);
    // A game that was continued differently elsewhere must not replace that other file, or its record.
    const isIdTaken =
      others.some((other) => other.id === id) ||
      (this.records.has(getRecordName(id)) &&
        !(firstRead.hasResult && firstRead.replay.gameType.continuesAfterFinish));
    const journal = new Journal(this.folder, isIdTaken ? createId() : id);
    try {
      renameSync(file, journal.file);
    } catch (error) {
      if (getErrorCode(error) === 'ENOENT')
        throw new InputError(`Cannot resume ${file}: another copy of lcr-tui has just taken it.`);
      // The folder cannot be changed. The game continues anyway, and its first save reports the problem.
      return { ...firstRead, journal: this.createJournal() };
    }
    this.savedGameRepair.untrack(file);
    // If the copies stayed, they would reappear under Continue once the game is over or deleted.
    for (const copy of copies) this.remove(copy.file);
    // Another process may have continued the game between the first read and the rename.
    const { bytes, ...game } = readBytes(journal.file, MAX_GAME_FILE_BYTES).equals(firstRead.bytes)
      ? firstRead
      : this.read(journal.file);
    const validText = trimToLastEntry(decodeGameFile(bytes, journal.file));
    const size = Buffer.byteLength(validText);
    // Another program may have saved the file with a byte order mark, or without its last line end.
    if (!bytes.subarray(0, size).equals(Buffer.from(validText))) writeAtomically(journal.file, validText);
    journal.continueFrom(size);
    return { ...game, journal };
  }

  /** Deletes a game, with its copies and earlier states. */
  discard(game: UnfinishedGame): void {
    for (const { file } of [...this.partitionOtherFiles(game).copies, game]) this.remove(file);
  }

  /** Deletes the games that were left after only a few moves, so that the next short game is the only one. */
  discardShortGames(): void {
    for (const { file, isShort } of this.scanFolder()) if (isShort) this.remove(file);
  }

  /** Splits the other files into the copies and earlier states of `game`, and the rest. */
  private partitionOtherFiles(game: UnfinishedGame): { copies: GameFileInfo[]; others: GameFileInfo[] } {
    const files = this.scanFolder();
    const originals = mapCopiesToOriginals(files);
    const rest = files.filter(({ file }) => file !== game.file);
    const copies = rest.filter((other) => !other.isHeld && originals.get(other)?.file === game.file);
    return { copies, others: rest.filter((other) => !copies.includes(other)) };
  }

  /**
   * Returns whether the game's record already holds everything in this file. An evening between two games does not
   * count, because it can continue.
   */
  private isAlreadyRecorded({ id, file }: UnfinishedGame): boolean {
    const name = [id, getOriginalId(id)].map(getRecordName).find((candidate) => this.records.has(candidate));
    const [unfinishedText, recordedText] = name ? [file, this.records.getPath(name)].map(readPlayedText) : [];
    if (!unfinishedText || !recordedText?.startsWith(unfinishedText)) return false;
    return unfinishedText !== recordedText || !this.continuesAfterFinish(file);
  }

  private continuesAfterFinish(file: string): boolean {
    try {
      const { game, mode } = parseGameHeader(readFirstLine(file), file);
      return this.findGameType(game, mode)?.continuesAfterFinish === true;
    } catch {
      return true;
    }
  }

  private remove(file: string): void {
    try {
      rmSync(file, { force: true });
      this.savedGameRepair.untrack(file);
    } catch (error) {
      throw new InputError(`Cannot delete ${file}: ${describeError(error)}.`);
    }
  }

  private scanFolder(): GameFileInfo[] {
    return listFolder(this.folder).flatMap((name) => {
      const [, id, mark, short] = FILE_NAME.exec(name) ?? [];
      const file = join(this.folder, name);
      const stats = id ? statFile(file) : undefined;
      // A marked file is empty if its process died between creating it and writing to it.
      if (!stats || (mark && stats.size === 0)) return [];
      const isHeld = mark !== undefined && isMarkOwnerAlive(mark, stats.ctimeMs);
      return [{ id, file, leftAt: stats.mtime, isHeld, isShort: short !== undefined }];
    });
  }

  private read(file: string): Omit<ClaimedGame, 'journal'> & { bytes: Buffer } {
    const bytes = readBytes(file, MAX_GAME_FILE_BYTES);
    // A result in the file means that its process died just before moving it to the records. The game will finish
    // again.
    const replay = {
      ...parseGameFile(decodeGameFile(bytes, file), file, this.findGameType),
      finish: undefined,
    };
    const model = withFileName(file, () => playToEnd(replay));
    return { bytes, replay, isOver: model.isOver, hasResult: hasResult(replay.gameType, model) };
  }
}

/**
 * Maps each copy to its original. If all the ids are generated and distinct, there are no copies, and no file is
 * opened.
 */
function mapCopiesToOriginals(files: readonly GameFileInfo[]): Map<GameFileInfo, GameFileInfo> {
  const generatedIds = new Set(files.map(({ id }) => id).filter((id) => GENERATED_ID.exec(id)?.[0] === id));
  if (generatedIds.size === files.length) return new Map();
  const readHeaderLine = ({ file }: GameFileInfo): string | undefined => {
    try {
      return readFirstLine(file);
    } catch {
      return undefined;
    }
  };
  // Of two equal files, a held file counts as the original, so that its copy is not offered while the game is being
  // played.
  const heldFirst = files.toSorted(
    (a, b) => Number(b.isHeld) - Number(a.isHeld) || a.file.length - b.file.length,
  );
  return findCopies(heldFirst, readHeaderLine, ({ file }) => file);
}

/** Returns an id without the suffix that a syncing program has added to it. */
function getOriginalId(id: string): string {
  return GENERATED_ID.exec(id)?.[0] ?? id.replace(/[ .([_-].*/, '');
}

/** Creates an id from the date, for people who look in the folder, and a random part that makes it unique. */
function createId(): string {
  return `${new Date().toISOString().replace(/[-:]|\..*/g, '')}-${Math.random().toString(36).slice(2, 10)}`;
}
