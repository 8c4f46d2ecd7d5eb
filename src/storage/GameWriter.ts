import type { Finish, Replay } from '../core/GameType';
import { writeAtomically } from './files';
import { checkGameLength, formatGameFile, formatHeaderLine, toJsonLines } from './gameFile';
import type { Journal } from './Journal';
import { getRecordName, type Records } from './Records';
import type { SavedGameRepair } from './SavedGameRepair';
import type { UnfinishedGames } from './UnfinishedGames';

/** A game as it stands in memory. `GameWriter` makes the files match it. */
export interface SaveState {
  /** The game, with its finish if it is over. */
  readonly replay: Replay;
  /** A `left` game waits under Continue. Of a `dropped` game only the record remains, if it has one. */
  readonly status: 'playing' | 'left' | 'dropped';
  /** Whether the game, once left, is kept only until another short game is left. */
  readonly isShort?: boolean;
}

/**
 * Writes one game's journal and record so that they match the game in memory, even if they were damaged or deleted. A
 * write may throw, and can then be retried.
 */
export class GameWriter {
  /** The number of log entries that the journal holds. */
  private writtenEntries: number;
  private hasResultLine: boolean = false;
  private isDone: boolean = false;
  /**
   * The finish that the game's record holds, or `earlier` for a record from before the game was resumed. An undo may
   * have taken that finish back.
   */
  private recordedFinish: Finish | 'earlier' | undefined;
  private readonly name: string;

  constructor(
    readonly journal: Journal,
    private readonly records: Records,
    private readonly savedGameRepair: SavedGameRepair,
    private readonly unfinished: Pick<UnfinishedGames, 'discardShortGames'>,
    existingEntries: number,
  ) {
    this.name = getRecordName(journal.id);
    this.writtenEntries = journal.isEmpty ? 0 : existingEntries;
    this.recordedFinish = !journal.isEmpty && records.has(this.name) ? 'earlier' : undefined;
  }

  /** Brings the files up to date. After a game has been left, dropped or moved to the records, this does nothing. */
  write({ replay, status, isShort }: SaveState): void {
    if (this.isDone) return;
    const { finish, gameType } = replay;
    if (finish && !gameType.continuesAfterFinish) return this.moveToRecords({ ...replay, finish });
    if (status !== 'dropped') this.writeLog(replay);
    this.updateRecord(replay);
    if (status === 'left' && isShort) this.unfinished.discardShortGames();
    if (status === 'left')
      this.savedGameRepair.track(this.journal.release(isShort), { ...replay, finish: undefined });
    if (status === 'dropped') this.journal.remove();
    if (status !== 'playing' && finish) this.savedGameRepair.track(this.records.getPath(this.name), replay);
    this.isDone = status !== 'playing';
  }

  /** Lets a dropped game be written again, under the same record. */
  reopen(): void {
    this.isDone = false;
  }

  /** Stops writing, and leaves whatever did reach the disk under Continue. */
  giveUp(): void {
    if (!this.isDone && !this.journal.isDamaged) this.journal.release();
    this.isDone = true;
  }

  private writeLog(replay: Replay): void {
    const { journal } = this;
    const { log } = replay;
    if (journal.isDamaged) journal.continueFrom(0);
    if (journal.isEmpty) [this.writtenEntries, this.hasResultLine] = [0, false];
    // Nothing may follow the result line. If the file is not moved to the records now, resuming it does that.
    if (this.hasResultLine) return;
    const text =
      (journal.isEmpty ? formatHeaderLine(replay) : '') + toJsonLines(log.slice(this.writtenEntries));
    checkGameLength(journal.size + Buffer.byteLength(text), log.at(-1)?.[0] ?? 0);
    journal.append(text);
    this.writtenEntries = log.length;
  }

  /**
   * Appends the result, and renames the journal into the records. With a rename, a kill cannot leave the game both
   * finished and unfinished.
   */
  private moveToRecords(replay: Replay & { readonly finish: Finish }): void {
    this.writeLog(replay);
    if (!this.hasResultLine) this.journal.append(toJsonLines([replay.finish]));
    this.hasResultLine = true;
    this.journal.moveTo(this.records.getPath(this.name));
    this.isDone = true;
    this.savedGameRepair.track(this.records.getPath(this.name), replay);
    this.records.addToIndex(this.name, replay);
  }

  /** Writes or removes the record of a game that can continue after its finish, to match the replay. */
  private updateRecord(replay: Replay): void {
    const { records, name } = this;
    const { finish } = replay;
    if (!finish) {
      if (this.recordedFinish) records.remove(name);
      this.savedGameRepair.untrack(records.getPath(name));
    } else if (!records.has(name) || (this.recordedFinish !== finish && this.recordedFinish !== 'earlier')) {
      writeAtomically(records.getPath(name), formatGameFile(replay));
      records.addToIndex(name, { ...replay, finish });
    }
    this.recordedFinish = finish;
  }
}
