import type { Clock } from '../core/clock';
import { createInitialModel, type Finish, type Replay } from '../core/GameType';
import type { Model } from '../core/Model';
import { Runner } from '../core/Runner';
import type { Backlog, Saveable } from './Backlog';
import type { GameKeeper, Truth } from './GameKeeper';

export interface Keeping {
  readonly keeper: GameKeeper;
  readonly backlog: Backlog;
}

/** A game in play that keeps itself: its log goes to disk at each milestone, and to the records when it ends. */
export class Session<Setup, M extends Model> implements Saveable {
  readonly runner: Runner<M>;
  private fate: Truth['fate'] = 'playing';
  private finish: Finish | undefined;
  private isSucceeded: boolean = false;
  /** The game that this one follows from, until this one is on disk. */
  private forerunner: Session<Setup, M> | undefined;

  /** Without `keeping` nothing is stored. `model` must be at its opening. */
  constructor(
    private readonly start: Replay<Setup, M>,
    private readonly clock: Clock,
    private readonly keeping?: Keeping,
    model: M = createInitialModel(start),
  ) {
    this.runner = new Runner(model, clock, start.log);
    // The first listener, so a milestone is on disk before any view hears of it.
    this.runner.addListener((events) => {
      if (model.isOver || events.some((event) => start.gameType.isMilestone(event))) this.save();
    });
    if (keeping) keeping.keeper.journal.onHarm = () => keeping.backlog.saveSoon(this);
    if (model.isOver) this.save();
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

  get isShort(): boolean {
    return this.start.gameType.isShort?.(this.model, this.setup) ?? false;
  }

  /** Says whether all of the game is now on disk. */
  save(): boolean {
    const { gameType, setup } = this.start;
    this.runner.logCurrentTime();
    if (!this.model.isOver) this.finish = undefined;
    else
      this.finish ??= {
        finishedAt: this.clock.date().toISOString(),
        result: gameType.getResult(this.model, setup),
      };
    return this.keeping?.backlog.save(this) ?? false;
  }

  /** Stops play, and leaves the game under Continue unless nothing has happened in it. Says whether it is there. */
  close(): boolean {
    const isToKeep = this.fate === 'playing' && !this.isBlank;
    const isSaved = this.stop(isToKeep ? 'left' : 'dropped');
    return isToKeep && isSaved && (!this.model.isOver || this.start.gameType.continuesAfterFinish === true);
  }

  /** Stops play, and takes the game out of Continue. Its record, if it has one, stays. */
  discard(): void {
    this.stop('dropped');
  }

  /** Discards `earlier` once this game is on disk, so that what they share is always in one file or the other. */
  followOn(earlier: Session<Setup, M>): void {
    earlier.runner.pause();
    earlier.isSucceeded = true;
    this.forerunner = earlier;
    this.save();
  }

  /** Takes back `later.followOn(this)`. */
  takeOverFrom(later: Session<Setup, M>): void {
    if (later.forerunner === this) later.forerunner = undefined;
    this.fate = 'playing';
    this.isSucceeded = false;
    this.keeping?.keeper.reopen();
    this.followOn(later);
  }

  write(): void {
    const isVoid = this.isBlank && this.model.isOver;
    const replay = { ...this.replay, finish: isVoid ? undefined : this.finish };
    this.keeping?.keeper.keep({ replay, fate: isVoid ? 'dropped' : this.fate, isShort: this.isShort });
    this.forerunner?.end('dropped');
    this.forerunner = undefined;
  }

  giveUp(): void {
    this.forerunner?.giveUp();
    try {
      this.keeping?.keeper.giveUp();
    } catch {
      // Its file keeps the mark of a process that has ended, and so waits like any other.
    }
  }

  private get isBlank(): boolean {
    return this.start.gameType.isBlank(this.model, this.setup);
  }

  private stop(fate: Truth['fate']): boolean {
    return this.fate === 'playing' && !this.isSucceeded && this.end(fate);
  }

  private end(fate: Truth['fate']): boolean {
    this.runner.pause();
    this.fate = fate;
    return this.save();
  }
}
