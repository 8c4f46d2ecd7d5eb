import { join } from 'node:path';
import type { Clock } from '../core/clock';
import { createReplay, type Finish, type GameType, type GameTypeLookup, type Replay } from '../core/GameType';
import type { Model } from '../core/Model';
import { GameSession } from './GameSession';
import { GameWriter } from './GameWriter';
import type { Journal } from './Journal';
import { Records } from './Records';
import { SavedGameRepair } from './SavedGameRepair';
import { SaveRetryQueue } from './SaveRetryQueue';
import { UnfinishedGames } from './UnfinishedGames';

/** The entry point to the games in the data folder, both unfinished and finished. */
export class GameStore {
  readonly unfinished: UnfinishedGames;
  readonly records: Records;
  readonly retryQueue: SaveRetryQueue;
  private readonly savedGameRepair: SavedGameRepair = new SavedGameRepair();

  constructor(
    readonly folder: string,
    findGameType: GameTypeLookup,
    private readonly clock: Clock,
  ) {
    this.records = new Records(folder, findGameType);
    this.unfinished = new UnfinishedGames(
      join(folder, 'unfinished'),
      findGameType,
      this.records,
      this.savedGameRepair,
    );
    this.retryQueue = new SaveRetryQueue(clock);
  }

  /** Rewrites recently saved games whose files have since been truncated or lost. */
  repair(): void {
    this.retryQueue.save(this.savedGameRepair);
  }

  /** Makes a last attempt to save everything. Returns a warning if anything is still unsaved. */
  close(): string[] {
    this.repair();
    return this.retryQueue.close();
  }

  createReplay<Setup, M extends Model>(gameType: GameType<Setup, M>, setup: Setup): Replay<Setup, M> {
    return createReplay(gameType, setup, this.clock.date());
  }

  /** Stores a finished game that was played elsewhere, exactly as it is. */
  addFinishedGame(replay: Replay & { readonly finish: Finish }): void {
    const writer = new GameWriter(
      this.unfinished.createJournal(),
      this.records,
      this.savedGameRepair,
      this.unfinished,
      0,
    );
    this.retryQueue.save({
      write: () => writer.write({ replay, status: 'dropped' }),
      giveUp: () => writer.giveUp(),
    });
  }

  /**
   * Starts a session that continues `replay`. It is saved in the journal that it was resumed from, or else in a new
   * journal.
   */
  startSession<Setup, M extends Model>(
    replay: Replay<Setup, M>,
    journal: Journal = this.unfinished.createJournal(),
    initialModel?: M,
  ): GameSession<Setup, M> {
    const writer = new GameWriter(
      journal,
      this.records,
      this.savedGameRepair,
      this.unfinished,
      replay.log.length,
    );
    return new GameSession(replay, this.clock, { writer, retryQueue: this.retryQueue }, initialModel);
  }
}
