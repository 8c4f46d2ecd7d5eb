import { renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { causeOf, codeOf, InputError } from '../core/errors';
import { type Library, playThrough, type Replay } from '../core/Rulebook';
import { decodeText, firstLine, namesIn, readBytes, writeWhole } from './files';
import { blaming, gameText, LARGEST_GAME, parseGame, parseHeader } from './gameFile';
import { Journal } from './Journal';
import { isAlive } from './owner';

const FILE_NAME = /^(.+?)(?:\.(\d+-\d+))?\.jsonl$/;

export interface Waiting {
  readonly id: string;
  readonly file: string;
  readonly leftAt: Date;
}

/** A stored game that this process now holds. */
export interface Resumed {
  readonly replay: Replay;
  readonly journal: Journal;
}

/** The games that wait to be resumed. A rename takes one, so two copies of the program cannot both have it. */
export class Unfinished {
  constructor(
    private readonly folder: string,
    private readonly library: Library,
  ) {}

  /** Those that no running copy holds, the last left first. */
  list(): Waiting[] {
    const waiting = namesIn(this.folder).flatMap((name) => {
      const [, id, mark] = FILE_NAME.exec(name) ?? [];
      const file = join(this.folder, name);
      const stats = id ? statSync(file, { throwIfNoEntry: false }) : undefined;
      // A marked file is empty when its writer died between making it and writing to it.
      if (!stats || (mark && (stats.size === 0 || isAlive(mark, stats.ctimeMs)))) return [];
      return [{ id, file, leftAt: stats.mtime }];
    });
    return waiting.sort((a, b) => b.leftAt.getTime() - a.leftAt.getTime());
  }

  /** Undefined if the file cannot be understood; `take` then says why. */
  titleOf({ file }: Waiting): string | undefined {
    try {
      return parseHeader(firstLine(file), file).title;
    } catch {
      return undefined;
    }
  }

  start(date: Date): Journal {
    const stamp = date.toISOString().replace(/[-:]|\..*/g, '');
    return new Journal(this.folder, `${stamp}-${Math.random().toString(36).slice(2, 10)}`);
  }

  /** A file that cannot be played is left exactly as it is. */
  take({ id, file }: Waiting): Resumed {
    const bytes = readBytes(file, LARGEST_GAME);
    // A result here means that its writer died just before filing it, so the game will finish again.
    const replay = { ...parseGame(decodeText(bytes), file, this.library), finish: undefined };
    blaming(file, () => playThrough(replay));
    const text = gameText(replay);
    const whole = Buffer.from(text);
    const journal = new Journal(this.folder, id, whole.length);
    try {
      renameSync(file, journal.file);
      // Appending needs the bytes as we write them, and another program may have re-saved the file.
      if (!whole.equals(bytes.subarray(0, whole.length))) writeWhole(journal.file, text);
    } catch (error) {
      const cause = codeOf(error) === 'ENOENT' ? 'another copy of lcr-tui has just taken it' : causeOf(error);
      throw new InputError(`Cannot resume ${file}: ${cause}.`);
    }
    return { replay, journal };
  }

  discard({ file }: Waiting): void {
    try {
      rmSync(file, { force: true });
    } catch (error) {
      throw new InputError(`Cannot delete ${file}: ${causeOf(error)}.`);
    }
  }
}
