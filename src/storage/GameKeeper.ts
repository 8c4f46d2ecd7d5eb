import type { Finish, Replay } from '../core/GameType';
import { writeWhole } from './files';
import { checkRoom, gameText, headerLine, toLines } from './gameFile';
import type { Journal } from './Journal';
import type { Keepsakes } from './Keepsakes';
import { recordName, type Records } from './Records';
import type { Unfinished } from './Unfinished';

/** A game as it stands in memory, which is the truth. */
export interface Truth {
  /** With its finish, if it is over. */
  readonly replay: Replay;
  /** `left` games wait under Continue. Of a `dropped` one only the record stays, if it has one. */
  readonly fate: 'playing' | 'left' | 'dropped';
  /** Once left, it waits only until another short game is left. */
  readonly isShort?: boolean;
}

/** Makes one game's files say what memory says, whatever has become of them. It may throw, and be tried again. */
export class GameKeeper {
  /** How many entries of the log the journal has, and whether the result follows them. */
  private written: number;
  private isSealed: boolean = false;
  private isDone: boolean = false;
  /** The ending that is on record. Undo may since have taken it back. */
  private filed: Finish | 'earlier' | undefined;
  private readonly name: string;

  constructor(
    readonly journal: Journal,
    private readonly records: Records,
    private readonly keepsakes: Keepsakes,
    private readonly unfinished: Pick<Unfinished, 'discardShortGames'>,
    entries: number,
  ) {
    this.name = recordName(journal.id);
    this.written = journal.isEmpty ? 0 : entries;
    this.filed = !journal.isEmpty && records.has(this.name) ? 'earlier' : undefined;
  }

  keep({ replay, fate, isShort }: Truth): void {
    if (this.isDone) return;
    const { finish, gameType } = replay;
    if (finish && !gameType.continuesAfterFinish) return this.moveToRecords({ ...replay, finish });
    if (fate !== 'dropped') this.writeLog(replay);
    this.updateRecord(replay);
    if (fate === 'left' && isShort) this.unfinished.discardShortGames();
    if (fate === 'left') this.keepsakes.note(this.journal.release(isShort), { ...replay, finish: undefined });
    if (fate === 'dropped') this.journal.remove();
    if (fate !== 'playing' && finish) this.keepsakes.note(this.records.fileOf(this.name), replay);
    this.isDone = fate !== 'playing';
  }

  /** Takes up a dropped game again, under the same record. */
  reopen(): void {
    this.isDone = false;
  }

  /** Leaves whatever did reach the disk under Continue. */
  giveUp(): void {
    if (!this.isDone && !this.journal.isHarmed) this.journal.release();
    this.isDone = true;
  }

  private writeLog(replay: Replay): void {
    const { journal } = this;
    const { log } = replay;
    if (journal.isHarmed) journal.goOnFrom(0);
    if (journal.isEmpty) [this.written, this.isSealed] = [0, false];
    // Nothing may follow the result. Resuming such a file finishes the job.
    if (this.isSealed) return;
    const text = (journal.isEmpty ? headerLine(replay) : '') + toLines(log.slice(this.written));
    checkRoom(journal.size + Buffer.byteLength(text), log.at(-1)?.[0] ?? 0);
    journal.append(text);
    this.written = log.length;
  }

  /** By renaming, so that a kill cannot leave the game both finished and unfinished. */
  private moveToRecords(replay: Replay & { readonly finish: Finish }): void {
    this.writeLog(replay);
    if (!this.isSealed) this.journal.append(toLines([replay.finish]));
    this.isSealed = true;
    this.journal.moveTo(this.records.fileOf(this.name));
    this.isDone = true;
    this.keepsakes.note(this.records.fileOf(this.name), replay);
    this.records.shelve(this.name, replay);
  }

  private updateRecord(replay: Replay): void {
    const { records, name } = this;
    const { finish } = replay;
    if (!finish) {
      if (this.filed) records.withdraw(name);
      this.keepsakes.forget(records.fileOf(name));
    } else if (!records.has(name) || (this.filed !== finish && this.filed !== 'earlier')) {
      writeWhole(records.fileOf(name), gameText(replay));
      records.shelve(name, { ...replay, finish });
    }
    this.filed = finish;
  }
}
