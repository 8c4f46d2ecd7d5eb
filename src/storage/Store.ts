import { join } from 'node:path';
import type { Clock } from '../core/clock';
import type { Model } from '../core/contract';
import { causeOf } from '../core/errors';
import { type Library, newReplay, type Replay, type Rulebook } from '../core/Rulebook';
import type { Journal } from './Journal';
import { Records } from './Records';
import { Session } from './Session';
import { Unfinished } from './Unfinished';

/** Where games are kept. */
export class Store {
  readonly unfinished: Unfinished;
  readonly records: Records;
  /** Hears of the first failure to save, and of no other. */
  onWarning: (message: string) => void = () => undefined;
  private hasWarned: boolean = false;

  constructor(
    folder: string,
    library: Library,
    private readonly clock: Clock,
  ) {
    this.records = new Records(folder, library);
    this.unfinished = new Unfinished(join(folder, 'unfinished'), library, this.records);
  }

  newGame<Setup, M extends Model>(rulebook: Rulebook<Setup, M>, setup: Setup): Replay<Setup, M> {
    return newReplay(rulebook, setup, this.clock.date());
  }

  /** Plays on from `replay`: in the file it was resumed from, or else in a new one. */
  play<Setup, M extends Model>(
    replay: Replay<Setup, M>,
    journal: Journal = this.unfinished.start(),
  ): Session<Setup, M> {
    return new Session(replay, this.clock, {
      journal,
      records: this.records,
      onFailure: (error) => this.warn(error),
    });
  }

  private warn(error: unknown): void {
    if (!this.hasWarned) this.onWarning(`Cannot save: ${causeOf(error)}. You can play on.`);
    this.hasWarned = true;
  }
}
