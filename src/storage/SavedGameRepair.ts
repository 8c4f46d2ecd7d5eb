import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Replay } from '../core/GameType';
import { statFile, writeAtomically } from './files';
import { formatGameFile } from './gameFile';
import type { Saveable } from './SaveRetryQueue';

/** Keeps memory from growing with every game played. */
const MAX_TRACKED_GAMES = 20;

interface TrackedGame {
  readonly replay: Replay;
  readonly size: number;
  readonly folderIdentity: string | undefined;
}

/** Returns a value that distinguishes a folder from a later folder of the same name. */
function getFolderIdentity(folder: string): string | undefined {
  try {
    const { ino, birthtimeMs } = statSync(folder);
    return `${ino} ${birthtimeMs}`;
  } catch {
    return undefined;
  }
}

/**
 * Remembers the last games that this process left or finished, and rewrites any whose file was truncated or lost with
 * its folder. A file that is missing from an intact folder is not rewritten, because another process has resumed it
 * or it was deleted on purpose.
 */
export class SavedGameRepair implements Saveable {
  private readonly games: Map<string, TrackedGame> = new Map();

  track(file: string, replay: Replay): void {
    this.games.delete(file);
    this.games.set(file, {
      replay,
      size: statFile(file)?.size ?? 0,
      folderIdentity: getFolderIdentity(dirname(file)),
    });
    for (const oldest of [...this.games.keys()].slice(0, -MAX_TRACKED_GAMES)) this.games.delete(oldest);
  }

  untrack(file: string): void {
    this.games.delete(file);
  }

  write(): void {
    for (const [file, { replay, size, folderIdentity }] of [...this.games]) {
      const stats = statFile(file);
      if (stats && stats.size >= size) continue;
      if (stats || getFolderIdentity(dirname(file)) !== folderIdentity) {
        writeAtomically(file, formatGameFile(replay));
        this.track(file, replay);
      } else this.untrack(file);
    }
  }

  giveUp(): void {}
}
