import type { Clock } from '../core/clock';
import type { Model } from '../core/contract';
import { openingOf, type Replay } from '../core/Rulebook';
import { Runner } from '../core/Runner';
import { writeWhole } from './files';
import { checkRoom, gameText, headerLine, toLines } from './gameFile';
import type { Journal } from './Journal';
import { recordName, type Records } from './Records';

export interface Keeping {
  readonly journal: Journal;
  readonly records: Records;
  readonly onFailure: (error: unknown) => void;
}

/** A game in play that keeps itself: its log goes to disk at each milestone, and to the records when it ends. */
export class Session<Setup, M extends Model> {
  readonly runner: Runner<M>;
  /** How many entries of the log are on disk. */
  private saved: number;
  /** `undone` while a record exists of an ending that undo has taken back. */
  private record: 'none' | 'filed' | 'undone';
  private isFailing: boolean = false;
  /** Unset once the file has left this session's hands. */
  private keeping: Keeping | undefined;

  constructor(
    private readonly start: Replay<Setup, M>,
    private readonly clock: Clock,
    keeping?: Keeping,
  ) {
    this.keeping = keeping;
    this.runner = new Runner(openingOf(start), clock, start.log);
    this.saved = keeping?.journal.isEmpty ? 0 : start.log.length;
    this.record = keeping?.records.has(recordName(keeping.journal.id)) ? 'filed' : 'none';
    // The first listener, so a milestone is on disk before any view hears of it.
    this.runner.listen((events) => {
      if (this.model.isOver || events.some((event) => start.rulebook.isMilestone(event))) this.save();
    });
    if (this.model.isOver) this.save();
  }

  get model(): M {
    return this.runner.model;
  }

  get setup(): Setup {
    return this.start.setup;
  }

  get replay(): Replay<Setup, M> {
    return { ...this.start, log: this.runner.log };
  }

  /** Writes whatever is not yet on disk, and says whether it could. */
  save(): boolean {
    this.runner.mark();
    const { isOver } = this.model;
    if (!isOver && this.record === 'filed') this.record = 'undone';
    // A failing disk is tried again only at the end, so that it cannot slow every piece.
    if (this.isFailing && !isOver) return false;
    return this.attempt((keeping) => {
      this.writeLog(keeping.journal);
      if (isOver && this.record !== 'filed') this.file(keeping);
      if (!isOver && this.record === 'undone') keeping.records.withdraw(recordName(keeping.journal.id));
      this.record = isOver ? 'filed' : 'none';
    });
  }

  /** Stops play, and leaves the game under Continue unless nothing has happened in it. Says whether it did. */
  close(): boolean {
    this.runner.pause();
    const hasBegun = this.runner.log.length > 0 || this.keeping?.journal.isEmpty === false;
    this.isFailing = false;
    const isSaved = hasBegun && this.save();
    const isKept = this.attempt(({ journal }) => journal.release()) && isSaved;
    this.keeping = undefined;
    return isKept;
  }

  /** Stops play, and takes the game out of Continue. Its record, if it has one, stays. */
  discard(): void {
    this.runner.pause();
    // A finished game that could not be filed has no other copy.
    if (this.model.isOver && this.record !== 'filed') return void this.close();
    this.attempt(({ journal }) => journal.remove());
    this.keeping = undefined;
  }

  private writeLog(journal: Journal): void {
    const { log } = this.runner;
    const text = (journal.isEmpty ? headerLine(this.start) : '') + toLines(log.slice(this.saved));
    checkRoom(journal.size + Buffer.byteLength(text), log.at(-1)?.[0] ?? 0);
    journal.append(text);
    this.saved = log.length;
  }

  private file(keeping: Keeping): void {
    const { rulebook, setup } = this.start;
    const { journal, records } = keeping;
    const name = recordName(keeping.journal.id);
    const finish = {
      finishedAt: this.clock.date().toISOString(),
      result: rulebook.resultOf(this.model, setup),
    };
    const replay = { ...this.replay, finish };
    if (rulebook.outlivesFinish) {
      writeWhole(records.fileOf(name), gameText(replay));
    } else {
      journal.append(toLines([finish]));
      // Nothing may follow the result, even if the move fails. Resuming the file would then finish the job.
      this.keeping = undefined;
      journal.moveTo(records.fileOf(name));
    }
    records.shelve(name, replay);
  }

  /** Play goes on whatever the disk does. */
  private attempt(action: (keeping: Keeping) => void): boolean {
    const { keeping } = this;
    try {
      if (keeping) action(keeping);
      return keeping !== undefined;
    } catch (error) {
      this.isFailing = true;
      keeping?.onFailure(error);
      return false;
    }
  }
}
