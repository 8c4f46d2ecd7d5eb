import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { causeOf, codeOf, InputError } from '../core/errors';
import { type Library, playThrough, type Replay } from '../core/GameType';
import { decodeText, firstLine, lastLine, namesIn, readBytes, readText, statFile, writeWhole } from './files';
import { blaming, LARGEST_GAME, parseGame, parseHeader, upToLastEntry } from './gameFile';
import { Journal } from './Journal';
import type { Keepsakes } from './Keepsakes';
import { isAlive } from './owner';
import { recordName, type Records } from './Records';

const FILE_NAME = /^(.+?)(?:\.(\d+-\d+))?\.jsonl$/;

const LONGEST_GLANCE = 200_000;

export interface Waiting {
  readonly id: string;
  readonly file: string;
  readonly leftAt: Date;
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
    private readonly library: Library,
    private readonly records: Records,
    private readonly keepsakes: Keepsakes,
  ) {}

  /** Those that no running copy holds, the last left first. */
  list(): Waiting[] {
    return this.survey()
      .filter(({ isHeld }) => !isHeld)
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
      const replay = parseGame(readText(file, LONGEST_GLANCE), file, this.library);
      return replay.gameType.progressOf(playThrough(replay), replay.setup);
    } catch {
      return '';
    }
  }

  start(): Journal {
    return new Journal(this.folder, newId());
  }

  /** A file that cannot be played is left exactly as it is. */
  take({ id, file }: Waiting): Resumed {
    const seen = this.read(file);
    // An old copy of a game that has since finished must not take the place of its record.
    const clashes = this.records.has(recordName(id)) && !(seen.isOver && seen.replay.gameType.outlivesFinish);
    const journal = new Journal(this.folder, clashes ? newId() : id);
    try {
      renameSync(file, journal.file);
    } catch (error) {
      if (codeOf(error) === 'ENOENT')
        throw new InputError(`Cannot resume ${file}: another copy of lcr-tui has just taken it.`);
      // The folder cannot be changed. The game goes on all the same, and its first save will say so.
      return { ...seen, journal: this.start() };
    }
    this.keepsakes.forget(file);
    // Another copy may have played on between the reading and the rename.
    const { bytes, ...game } = readBytes(journal.file, LARGEST_GAME).equals(seen.bytes)
      ? seen
      : this.read(journal.file);
    const whole = upToLastEntry(decodeText(bytes));
    const size = Buffer.byteLength(whole);
    // Appending needs plain UTF-8, and another program may have saved the file otherwise.
    if (bytes.toString('utf8', 0, size) !== whole) writeWhole(journal.file, whole);
    journal.goOnFrom(size);
    return { ...game, journal };
  }

  discard({ file }: Waiting): void {
    try {
      rmSync(file, { force: true });
      this.keepsakes.forget(file);
    } catch (error) {
      throw new InputError(`Cannot delete ${file}: ${causeOf(error)}.`);
    }
  }

  private survey(): (Waiting & { isHeld: boolean })[] {
    return namesIn(this.folder).flatMap((name) => {
      const [, id, mark] = FILE_NAME.exec(name) ?? [];
      const file = join(this.folder, name);
      const stats = id ? statFile(file) : undefined;
      // A marked file is empty when its writer died between making it and writing to it.
      if (!stats || (mark && stats.size === 0)) return [];
      return [{ id, file, leftAt: stats.mtime, isHeld: mark !== undefined && isAlive(mark, stats.ctimeMs) }];
    });
  }

  private read(file: string): { bytes: Buffer; replay: Replay; isOver: boolean } {
    const bytes = readBytes(file, LARGEST_GAME);
    // A result here means that its writer died just before filing it, so the game will finish again.
    const replay = { ...parseGame(decodeText(bytes), file, this.library), finish: undefined };
    return { bytes, replay, isOver: blaming(file, () => playThrough(replay)).isOver };
  }
}

/** The date, for people who look in the folder, and enough chance that no two are alike. */
function newId(): string {
  return `${new Date().toISOString().replace(/[-:]|\..*/g, '')}-${Math.random().toString(36).slice(2, 10)}`;
}
