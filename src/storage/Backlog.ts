import { Alarm, type Clock } from '../core/clock';
import { describeError } from '../core/errors';
import { TooLongError } from './gameFile';

const RETRY_WAIT = 1000;
/** Long enough for whatever is deleting a folder to finish. */
const REPAIR_WAIT = 250;

export interface Saveable {
  /** Throws if the disk refuses. */
  write(): void;
  giveUp(): void;
}

/** The games whose files are behind. Each is tried again until it is saved, even after it has been left. */
export class Backlog {
  /** Hears why saving has begun to fail, and of no further failure until it has worked again. */
  onWarning: (message: string) => void = () => undefined;
  /** Hears when `isBehind` changes. */
  onChange: () => void = () => undefined;
  private readonly failures: Map<Saveable, unknown> = new Map();
  private readonly due: Set<Saveable> = new Set();
  private readonly alarm: Alarm;

  constructor(clock: Clock) {
    this.alarm = new Alarm(clock);
  }

  get isBehind(): boolean {
    return this.failures.size > 0;
  }

  /** Says whether it was saved. Play goes on whatever the disk does. */
  save(game: Saveable): boolean {
    const wasBehind = this.isBehind;
    try {
      game.write();
      this.failures.delete(game);
      this.due.delete(game);
    } catch (error) {
      this.failures.set(game, error);
      if (!(error instanceof TooLongError)) this.saveSoon(game, RETRY_WAIT);
      if (!wasBehind) this.onWarning(`Cannot save: ${describeError(error)}. You can play on.`);
    }
    if (this.due.size === 0) this.alarm.clear();
    if (wasBehind !== this.isBehind) this.onChange();
    return !this.failures.has(game);
  }

  saveSoon(game: Saveable, wait: number = REPAIR_WAIT): void {
    this.due.add(game);
    if (!this.alarm.isSet) this.alarm.set(wait, () => this.saveDue());
  }

  /** The last try. Gives a message for what is still unsaved. */
  close(): string[] {
    this.saveDue();
    this.alarm.clear();
    const causes = [...this.failures.values()].map(describeError);
    for (const game of this.failures.keys()) game.giveUp();
    this.failures.clear();
    this.due.clear();
    return causes.slice(0, 1).map((cause) => `The latest play could not be saved: ${cause}.`);
  }

  private saveDue(): void {
    for (const game of [...this.due]) this.save(game);
  }
}
