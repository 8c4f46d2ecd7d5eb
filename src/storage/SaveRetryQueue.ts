import { Alarm, type Clock } from '../core/clock';
import { describeError } from '../core/errors';
import { GameTooLongError } from './gameFile';

const RETRY_DELAY_MS = 1000;
/** The delay before a damaged file is written again. It lets whatever is deleting a folder finish first. */
const REPAIR_DELAY_MS = 250;

/** Something that `SaveRetryQueue` can save. */
export interface Saveable {
  /** Writes the current state to disk. Throws if that fails. */
  write(): void;
  /** Called when the program ends while the last write has failed. */
  giveUp(): void;
}

/** Saves games, and retries each failed save until it succeeds, even after the player has left the game. */
export class SaveRetryQueue {
  /** Called with a message when saving starts to fail. It is not called again until saving has worked in between. */
  onWarning: (message: string) => void = () => undefined;
  /** Called when `hasFailures` changes. */
  onChange: () => void = () => undefined;
  private readonly failures: Map<Saveable, unknown> = new Map();
  private readonly scheduled: Set<Saveable> = new Set();
  private readonly alarm: Alarm;

  constructor(clock: Clock) {
    this.alarm = new Alarm(clock);
  }

  get hasFailures(): boolean {
    return this.failures.size > 0;
  }

  /** Tries to save a game now, and returns whether that worked. It never throws, so a disk error cannot stop play. */
  save(game: Saveable): boolean {
    const hadFailures = this.hasFailures;
    try {
      game.write();
      this.failures.delete(game);
      this.scheduled.delete(game);
    } catch (error) {
      this.failures.set(game, error);
      if (!(error instanceof GameTooLongError)) this.scheduleSave(game, RETRY_DELAY_MS);
      if (!hadFailures) this.onWarning(`Cannot save: ${describeError(error)}. You can play on.`);
    }
    if (this.scheduled.size === 0) this.alarm.clear();
    if (hadFailures !== this.hasFailures) this.onChange();
    return !this.failures.has(game);
  }

  scheduleSave(game: Saveable, delayMs: number = REPAIR_DELAY_MS): void {
    this.scheduled.add(game);
    if (!this.alarm.isSet) this.alarm.set(delayMs, () => this.saveScheduled());
  }

  /** Makes a last attempt at each scheduled save. Returns a warning if anything is still unsaved. */
  close(): string[] {
    this.saveScheduled();
    this.alarm.clear();
    const causes = [...this.failures.values()].map(describeError);
    for (const game of this.failures.keys()) game.giveUp();
    this.failures.clear();
    this.scheduled.clear();
    return causes.slice(0, 1).map((cause) => `The latest play could not be saved: ${cause}.`);
  }

  private saveScheduled(): void {
    for (const game of [...this.scheduled]) this.save(game);
  }
}
