import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { type Replay, requireGameType } from '../../../core/GameType';
import { readText, statFile, writeAtomically } from '../../../storage/files';
import { formatGameFile, MAX_GAME_FILE_BYTES, parseGameFile } from '../../../storage/gameFile';
import type { GameStore } from '../../../storage/GameStore';
import type { Saveable } from '../../../storage/SaveRetryQueue';
import { lcrGameType } from '../gameType';
import type { Evening } from '../ledger/Evening';
import type { LcrModel } from '../model/LcrModel';

type LCRReplay = Replay<Evening, LcrModel>;

/**
 * Stores the games that undo has gone back past, so that redo still finds them after a restart. Each is an ordinary
 * game file, named after the game before it.
 */
export class UndoneGames implements Saveable {
  /** The changes that are not yet written to disk, by file. `undefined` deletes the file. */
  private readonly unsaved: Map<string, LCRReplay | undefined> = new Map();

  constructor(private readonly store: GameStore) {}

  /** Stores `later` as the game that redo leads to from the end of `earlier`. */
  add(earlier: LCRReplay, later: LCRReplay): void {
    this.unsaved.set(this.getFileAfter(earlier), later);
    this.store.retryQueue.save(this);
  }

  hasAfter(earlier: LCRReplay): boolean {
    const file = this.getFileAfter(earlier);
    return this.unsaved.has(file) ? this.unsaved.get(file) !== undefined : statFile(file) !== undefined;
  }

  /** Returns the undone game that came straight after `earlier`. Throws if its file is damaged. */
  findAfter(earlier: LCRReplay): LCRReplay | undefined {
    const file = this.getFileAfter(earlier);
    if (this.unsaved.has(file) || !statFile(file)) return this.unsaved.get(file);
    const stored = parseGameFile(readText(file, MAX_GAME_FILE_BYTES), file, (game) =>
      game === lcrGameType.game ? lcrGameType : undefined,
    );
    const later = requireGameType(stored, lcrGameType);
    return later.setup.ledger.games === earlier.setup.ledger.games + 1 ? later : undefined;
  }

  /** Returns all the undone games after `earlier`, in the order of play. */
  findAllAfter(earlier: LCRReplay): LCRReplay[] {
    const later = this.findAfter(earlier);
    return later ? [later, ...this.findAllAfter(later)] : [];
  }

  removeAfter(earlier: LCRReplay): void {
    this.unsaved.set(this.getFileAfter(earlier), undefined);
    this.store.retryQueue.save(this);
  }

  write(): void {
    for (const [file, replay] of this.unsaved) {
      if (replay) writeAtomically(file, formatGameFile(replay));
      else rmSync(file, { force: true });
      this.unsaved.delete(file);
    }
  }

  giveUp(): void {
    this.unsaved.clear();
  }

  private getFileAfter({ startedAt, setup }: LCRReplay): string {
    return join(this.store.folder, 'undone', `${Date.parse(startedAt)}-${setup.table.seed}.jsonl`);
  }
}
