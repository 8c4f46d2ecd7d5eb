import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describeError, getErrorCode, InputError } from '../core/errors';
import { type GameTypeLookup, playToEnd, type Replay } from '../core/GameType';
import { findCopies, playedText } from './copies';
import { firstLine, lastLine, namesIn, readBytes, statFile, writeWhole } from './files';
import {
  blaming,
  decodeGame,
  LARGEST_GAME,
  parseGame,
  parseHeader,
  readGameText,
  upToLastEntry,
} from './gameFile';
import { Journal } from './Journal';
import type { Keepsakes } from './Keepsakes';
import { isAlive } from './owner';
import { recordName, type Records } from './Records';

/** An id, and then the mark of the process that holds the game, or the word for a short game. */
const FILE_NAME = /^(.+?)(?:\.(\d+-\d+)|\.(short))?\.jsonl$/;
/** An id as `newId` makes them. */
const OWN_ID = /\d{8}T\d{6}-[a-z\d]+/;

const LONGEST_GLANCE = 200_000;

export interface Waiting {
  readonly id: string;
  readonly file: string;
  readonly leftAt: Date;
}

interface Found extends Waiting {
  readonly isHeld: boolean;
  readonly isShort: boolean;
}

/** A stored game that this process now holds. */
export interface Resumed {
  readonly replay: Replay;
  readonly isOver: boolean;
  readonly journal: Journal;
}

/** The games that wait to be resumed. A rename takes one, so two copies of the program cannot both have it. */
export class Unfinished {
  constructor(
    private readonly folder: string,
    private readonly library: GameTypeLookup,
    private readonly records: Records,
    private readonly keepsakes: Keepsakes,
  ) {}

  /** Those that no running copy holds, the last left first. Copies and earlier states of a game are left out. */
  list(): Waiting[] {
    const found = this.survey();
    const copies = copiesAmong(found);
    return found
      .filter((game) => !game.isHeld && !copies.has(game) && !this.hasSinceFinished(game))
      .sort((a, b) => b.leftAt.getTime() - a.leftAt.getTime());
  }

  get isAnyHeld(): boolean {
    return this.survey().some(({ isHeld }) => isHeld);
  }

  /** Its title and how long it has been played. Undefined if the file cannot be understood; `take` then says why. */
  glanceAt({ file }: Waiting): { title: string; time: number } | undefined {
    try {
      return {
        title: parseHeader(firstLine(file), file).title,
        time: Number(/^\[(\d{1,9})[,\]]/.exec(lastLine(file))?.[1] ?? 0),
      };
    } catch {
      return undefined;
    }
  }

  /** Such as `12 pieces`. Empty for a file that is damaged, or so long that playing it through would be felt. */
  progressOf({ file }: Waiting): string {
    try {
      const replay = parseGame(readGameText(file, LONGEST_GLANCE), file, this.library);
      return replay.gameType.describeProgress(playToEnd(replay), replay.setup);
    } catch {
      return '';
    }
  }

  start(): Journal {
    return new Journal(this.folder, newId());
  }

  /** A file that cannot be played is left exactly as it is. */
  take(waiting: Waiting): Resumed {
    const { file } = waiting;
    const seen = this.read(file);
    const { copies, others } = this.relativesOf(waiting);
    // A conflict copy that has got further than its original goes on under the original's name.
    const [id] = [waiting, ...copies].map((one) => one.id).sort((a, b) => a.length - b.length);
    // A game that was played on differently elsewhere must not take the place of that file, or of its record.
    const clashes =
      others.some((other) => other.id === id) ||
      (this.records.has(recordName(id)) && !(seen.isOver && seen.replay.gameType.continuesAfterFinish));
    const journal = new Journal(this.folder, clashes ? newId() : id);
    try {
      renameSync(file, journal.file);
    } catch (error) {
      if (getErrorCode(error) === 'ENOENT')
        throw new InputError(`Cannot resume ${file}: another copy of lcr-tui has just taken it.`);
      // The folder cannot be changed. The game goes on all the same, and its first save will say so.
      return { ...seen, journal: this.start() };
    }
    this.keepsakes.forget(file);
    // Left behind, these would come back under Continue once the game is over or deleted.
    for (const copy of copies) this.remove(copy.file);
    // Another copy may have played on between the reading and the rename.
    const { bytes, ...game } = readBytes(journal.file, LARGEST_GAME).equals(seen.bytes)
      ? seen
      : this.read(journal.file);
    const whole = upToLastEntry(decodeGame(bytes, journal.file));
    const size = Buffer.byteLength(whole);
    // Another program may have saved the file with a byte order mark, or without its last line end.
    if (!bytes.subarray(0, size).equals(Buffer.from(whole))) writeWhole(journal.file, whole);
    journal.goOnFrom(size);
    return { ...game, journal };
  }

  /** Deletes a game, with its copies and earlier states. */
  discard(waiting: Waiting): void {
    for (const { file } of [...this.relativesOf(waiting).copies, waiting]) this.remove(file);
  }

  /** Deletes the games that were left after only a few moves, so that the next such game is the only one. */
  discardShortGames(): void {
    for (const { file, isShort } of this.survey()) if (isShort) this.remove(file);
  }

  /** Splits the other files into those that hold nothing that `waiting` lacks, and the rest. */
  private relativesOf(waiting: Waiting): { copies: Found[]; others: Found[] } {
    const found = this.survey();
    const originals = copiesAmong(found);
    const rest = found.filter(({ file }) => file !== waiting.file);
    const copies = rest.filter((one) => !one.isHeld && originals.get(one)?.file === waiting.file);
    return { copies, others: rest.filter((one) => !copies.includes(one)) };
  }

  /** Whether the game's record holds all that this file does. An evening between two games still waits. */
  private hasSinceFinished({ id, file }: Waiting): boolean {
    const name = [id, originalId(id)].map(recordName).find((one) => this.records.has(one));
    const [left, finished] = name ? [file, this.records.fileOf(name)].map(playedText) : [];
    if (!left || !finished?.startsWith(left)) return false;
    return left !== finished || !this.outlivesFinish(file);
  }

  private outlivesFinish(file: string): boolean {
    try {
      const { game, mode } = parseHeader(firstLine(file), file);
      return this.library(game, mode)?.continuesAfterFinish === true;
    } catch {
      return true;
    }
  }

  private remove(file: string): void {
    try {
      rmSync(file, { force: true });
      this.keepsakes.forget(file);
    } catch (error) {
      throw new InputError(`Cannot delete ${file}: ${describeError(error)}.`);
    }
  }

  private survey(): Found[] {
    return namesIn(this.folder).flatMap((name) => {
      const [, id, mark, short] = FILE_NAME.exec(name) ?? [];
      const file = join(this.folder, name);
      const stats = id ? statFile(file) : undefined;
      // A marked file is empty when its writer died between making it and writing to it.
      if (!stats || (mark && stats.size === 0)) return [];
      const isHeld = mark !== undefined && isAlive(mark, stats.ctimeMs);
      return [{ id, file, leftAt: stats.mtime, isHeld, isShort: short !== undefined }];
    });
  }

  private read(file: string): { bytes: Buffer; replay: Replay; isOver: boolean } {
    const bytes = readBytes(file, LARGEST_GAME);
    // A result here means that its writer died just before filing it, so the game will finish again.
    const replay = { ...parseGame(decodeGame(bytes, file), file, this.library), finish: undefined };
    return { bytes, replay, isOver: blaming(file, () => playToEnd(replay)).isOver };
  }
}

/** Maps each copy to its original. No file is opened while each has an id of this program's, and no two the same. */
function copiesAmong(found: readonly Found[]): Map<Found, Found> {
  const ownIds = new Set(found.map(({ id }) => id).filter((id) => OWN_ID.exec(id)?.[0] === id));
  if (ownIds.size === found.length) return new Map();
  const headerOf = ({ file }: Found): string | undefined => {
    try {
      return firstLine(file);
    } catch {
      return undefined;
    }
  };
  // Of two equal files a held one is the original, so that its copy is not offered while it is being played.
  const heldFirst = found.toSorted(
    (a, b) => Number(b.isHeld) - Number(a.isHeld) || a.file.length - b.file.length,
  );
  return findCopies(heldFirst, headerOf, ({ file }) => file);
}

/** An id without what a syncing program has added to it. */
function originalId(id: string): string {
  return OWN_ID.exec(id)?.[0] ?? id.replace(/[ .([_-].*/, '');
}

/** The date, for people who look in the folder, and enough chance that no two are alike. */
function newId(): string {
  return `${new Date().toISOString().replace(/[-:]|\..*/g, '')}-${Math.random().toString(36).slice(2, 10)}`;
}
