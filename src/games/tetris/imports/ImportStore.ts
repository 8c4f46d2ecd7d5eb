import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describeError, InputError } from '../../../core/errors';
import { listFolder, readFirstLine, readText, writeAtomically } from '../../../storage/files';
import { withLock } from '../../../storage/lock';
import { TETRIO_LIMITS } from '../tetrio/limits';
import type { TetrioGame, TetrioMatch } from '../tetrio/TetrioMatch';
import {
  formatImportFile,
  type ImportSummary,
  NewerImportError,
  parseImportFile,
  parseImportSummary,
} from './importFile';

/** Matches the name of a stored match, which is its id. A copy under any other name would only be a duplicate. */
const FILE_NAME = /^([\da-f]{16})\.jsonl$/;

export interface ImportList {
  /** The matches, most recently played first. */
  readonly summaries: readonly ImportSummary[];
  /** A sentence for each file that cannot be read. */
  readonly problems: readonly string[];
}

interface AddResult {
  readonly isAdded: boolean;
  /** The number of unverified games in the copy that is now stored. */
  readonly unverified: number;
}

/** The imported matches in a data folder. Each is one file, which is written whole or not at all. */
export class ImportStore {
  private readonly folder: string;

  constructor(dataFolder: string) {
    this.folder = join(dataFolder, 'imports');
  }

  list(): ImportList {
    const [summaries, problems]: [ImportSummary[], string[]] = [[], []];
    for (const id of listFolder(this.folder).flatMap((name) => FILE_NAME.exec(name)?.[1] ?? [])) {
      const file = this.getPath(id);
      try {
        summaries.push({ ...parseImportSummary(readFirstLine(file), file), id });
      } catch (error) {
        problems.push(
          error instanceof InputError ? error.message : `Cannot read ${file}: ${describeError(error)}.`,
        );
      }
    }
    return { summaries: summaries.sort(compareByDatePlayed), problems };
  }

  read(id: string): TetrioMatch {
    const file = this.getPath(id);
    return parseImportFile(readText(file, 2 * TETRIO_LIMITS.fileBytes), file);
  }

  /**
   * Stores a match, unless it is there already. A stored copy is replaced if it is damaged, or if it has more
   * unverified games, so that an edited download cannot shut out the real one.
   */
  add(summary: ImportSummary, games: readonly TetrioGame[]): AddResult {
    const file = this.getPath(summary.id);
    let storedUnverified = Infinity;
    try {
      withLock(file, () => {
        storedUnverified = this.countUnverified(summary.id);
        if (summary.unverified < storedUnverified) writeAtomically(file, formatImportFile(summary, games));
      });
    } catch (error) {
      throw new InputError(`Cannot write ${file}: ${describeError(error)}.`, { cause: error });
    }
    return {
      isAdded: summary.unverified < storedUnverified,
      unverified: Math.min(summary.unverified, storedUnverified),
    };
  }

  remove(id: string): void {
    try {
      rmSync(this.getPath(id), { force: true });
    } catch (error) {
      throw new InputError(`Cannot delete ${this.getPath(id)}: ${describeError(error)}.`, { cause: error });
    }
  }

  /**
   * Returns the number of unverified games in the stored copy of a match, or Infinity if there is no sound copy. A
   * later release's file counts as 0, so that it is never replaced.
   */
  private countUnverified(id: string): number {
    const file = this.getPath(id);
    try {
      if (!existsSync(file) || this.read(id).id !== id) return Infinity;
      return parseImportSummary(readFirstLine(file), file).unverified;
    } catch (error) {
      if (error instanceof InputError) return error instanceof NewerImportError ? 0 : Infinity;
      throw error;
    }
  }

  private getPath(id: string): string {
    return join(this.folder, `${id}.jsonl`);
  }
}

/** Returns when a match was played, or else when it was imported. */
export function getMatchDate({ playedAt, importedAt }: ImportSummary): Date {
  return new Date(playedAt ?? importedAt);
}

/** Orders matches from the most recently played. */
export function compareByDatePlayed(a: ImportSummary, b: ImportSummary): number {
  return getMatchDate(b).getTime() - getMatchDate(a).getTime();
}
