import { isDeepStrictEqual } from 'node:util';
import type { Clock } from '../core/clock';
import { createInitialModel, type Finish, hasResult, type Replay } from '../core/GameType';
import type { Model } from '../core/Model';
import { Runner } from '../core/Runner';
import type { GameWriter, SaveState } from './GameWriter';
import type { Saveable, SaveRetryQueue } from './SaveRetryQueue';

/** The objects through which a session reaches the disk. */
export interface SessionStorage {
  readonly writer: GameWriter;
  readonly retryQueue: SaveRetryQueue;
}

/** A game in play that saves itself. Its log goes to disk at each milestone, and to the records when the game ends. */
export class GameSession<Setup, M extends Model> implements Saveable {
  readonly runner: Runner<M>;
  private status: SaveState['status'] = 'playing';
  private finish: Finish | undefined;
  private isSuperseded: boolean = false;
  /** The game that this game follows from. It is dropped once this game is on disk. */
  private predecessor: GameSession<Setup, M> | undefined;

  /** Without `storage`, nothing is saved. `model` must be in its initial state. */
  constructor(
    private readonly initialReplay: Replay<Setup, M>,
    private readonly clock: Clock,
    private readonly storage?: SessionStorage,
    model: M = createInitialModel(initialReplay),
  ) {
    this.runner = new Runner(model, clock, initialReplay.log);
    // This is the first listener, so a milestone is on disk before any view receives it.
    this.runner.addListener((events) => {
      if (model.isOver || events.some((event) => initialReplay.gameType.isMilestone(event))) this.save();
    });
    if (storage) storage.writer.journal.onDamage = () => storage.retryQueue.scheduleSave(this);
    if (hasResult(initialReplay.gameType, model)) this.save();
  }

  get model(): M {
    return this.runner.model;
  }

  get setup(): Setup {
    return this.initialReplay.setup;
  }

  get replay(): Replay<Setup, M> {
    return { ...this.initialReplay, log: this.runner.log };
  }

  get isShort(): boolean {
    return this.initialReplay.gameType.isShort?.(this.model, this.setup) ?? false;
  }

  /** Saves the game, and returns whether all of it is now on disk. */
  save(): boolean {
    const { gameType, setup } = this.initialReplay;
    this.runner.logCurrentTime();
    const result = hasResult(gameType, this.model) ? gameType.getResult(this.model, setup) : undefined;
    // A game that continues after its finish can still have its result corrected.
    const isCurrent =
      this.finish && (!gameType.continuesAfterFinish || isDeepStrictEqual(result, this.finish.result));
    if (!result) this.finish = undefined;
    else if (!isCurrent) this.finish = { finishedAt: this.clock.date().toISOString(), result };
    return this.storage?.retryQueue.save(this) ?? false;
  }

  /**
   * Stops play, and leaves the game under Continue unless it is blank. Returns whether the game is now under
   * Continue.
   */
  close(): boolean {
    const shouldKeep = this.status === 'playing' && !this.isBlank;
    const isSaved = this.stop(shouldKeep ? 'left' : 'dropped');
    return (
      shouldKeep &&
      isSaved &&
      (!this.model.isOver || this.initialReplay.gameType.continuesAfterFinish === true)
    );
  }

  /** Stops play, and removes the game from Continue. The game's record, if it has one, is kept. */
  discard(): void {
    this.stop('dropped');
  }

  /**
   * Makes this game the successor of `earlier`, which is discarded once this game is on disk. The data that they
   * share is therefore always in one file or the other.
   */
  supersede(earlier: GameSession<Setup, M>): void {
    earlier.runner.pause();
    earlier.isSuperseded = true;
    this.predecessor = earlier;
    this.save();
  }

  /** Reverses `later.supersede(this)`: this game is in play again, and `later` is discarded. */
  reinstate(later: GameSession<Setup, M>): void {
    if (later.predecessor === this) later.predecessor = undefined;
    this.status = 'playing';
    this.isSuperseded = false;
    this.storage?.writer.reopen();
    this.supersede(later);
  }

  write(): void {
    const endedBlank = this.isBlank && this.model.isOver;
    const replay = { ...this.replay, finish: endedBlank ? undefined : this.finish };
    this.storage?.writer.write({
      replay,
      status: endedBlank ? 'dropped' : this.status,
      isShort: this.isShort,
    });
    this.predecessor?.end('dropped');
    this.predecessor = undefined;
  }

  giveUp(): void {
    this.predecessor?.giveUp();
    try {
      this.storage?.writer.giveUp();
    } catch {
      // The file keeps this process's mark. Once the process has ended, the game is listed under Continue anyway.
    }
  }

  private get isBlank(): boolean {
    return this.initialReplay.gameType.isBlank(this.model, this.setup);
  }

  private stop(status: SaveState['status']): boolean {
    return this.status === 'playing' && !this.isSuperseded && this.end(status);
  }

  private end(status: SaveState['status']): boolean {
    this.runner.pause();
    this.status = status;
    return this.save();
  }
}
