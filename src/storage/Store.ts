import { join } from 'node:path';
import type { Clock } from '../core/clock';
import { createReplay, type Finish, type GameType, type GameTypeLookup, type Replay } from '../core/GameType';
import type { Model } from '../core/Model';
import { Backlog } from './Backlog';
import { GameKeeper } from './GameKeeper';
import type { Journal } from './Journal';
import { Keepsakes } from './Keepsakes';
import { Records } from './Records';
import { Session } from './Session';
import { Unfinished } from './Unfinished';

/** Where games are kept. */
export class Store {
  readonly unfinished: Unfinished;
  readonly records: Records;
  readonly backlog: Backlog;
  private readonly keepsakes: Keepsakes = new Keepsakes();

  constructor(
    readonly folder: string,
    library: GameTypeLookup,
    private readonly clock: Clock,
  ) {
    this.records = new Records(folder, library);
    this.unfinished = new Unfinished(join(folder, 'unfinished'), library, this.records, this.keepsakes);
    this.backlog = new Backlog(clock);
  }

  /** Writes again the games that were put away, and have since been lost. */
  repair(): void {
    this.backlog.save(this.keepsakes);
  }

  /** The last chance to save. Gives a message for what is still unsaved. */
  close(): string[] {
    this.repair();
    return this.backlog.close();
  }

  newGame<Setup, M extends Model>(gameType: GameType<Setup, M>, setup: Setup): Replay<Setup, M> {
    return createReplay(gameType, setup, this.clock.date());
  }

  /** Files a finished game that was played elsewhere, exactly as it is. */
  keep(replay: Replay & { readonly finish: Finish }): void {
    const keeper = new GameKeeper(this.unfinished.start(), this.records, this.keepsakes, this.unfinished, 0);
    this.backlog.save({
      write: () => keeper.keep({ replay, fate: 'dropped' }),
      giveUp: () => keeper.giveUp(),
    });
  }

  /** Plays on from `replay`: in the file it was resumed from, or else in a new one. */
  play<Setup, M extends Model>(
    replay: Replay<Setup, M>,
    journal: Journal = this.unfinished.start(),
    opening?: M,
  ): Session<Setup, M> {
    const keeper = new GameKeeper(journal, this.records, this.keepsakes, this.unfinished, replay.log.length);
    return new Session(replay, this.clock, { keeper, backlog: this.backlog }, opening);
  }
}
