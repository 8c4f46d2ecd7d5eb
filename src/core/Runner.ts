import { Alarm, type Cancel, type Clock } from './clock';
import { type CommandOf, type EventOf, type LogEntry, type Model, playEntry } from './Model';

/** A game that is waiting for its player counts at most this much of the wait. */
const MAX_IDLE_MS = 60_000;
/**
 * A timer that is later than this means that the process was frozen. The rest of the delay is not counted as game
 * time.
 */
const MAX_LAG_MS = 1000;

/** Plays a model in real time. The runner keeps the game time and the log of timed commands, and starts paused. */
export class Runner<M extends Model> {
  readonly log: LogEntry<CommandOf<M>>[];
  private listeners: readonly ((events: EventOf<M>[]) => void)[] = [];
  private readonly alarm: Alarm;
  private alarmDueTime: number | undefined;
  /** The clock's reading at game time 0. Undefined while the game is paused. */
  private clockOrigin: number | undefined;
  private time: number;

  /** Plays `log` on the model first, so that a saved game continues where it stopped. */
  constructor(
    readonly model: M,
    private readonly clock: Clock,
    log: readonly LogEntry<CommandOf<M>>[] = [],
  ) {
    for (const entry of log) playEntry(model, entry);
    this.log = [...log];
    this.time = this.lastLoggedTime;
    this.alarm = new Alarm(clock);
  }

  get isPaused(): boolean {
    return this.clockOrigin === undefined;
  }

  /** Calls `listener` with the events of each command and each step of time. Returns a function that removes it. */
  addListener(listener: (events: EventOf<M>[]) => void): Cancel {
    this.listeners = [...this.listeners, listener];
    return () => void (this.listeners = this.listeners.filter((other) => other !== listener));
  }

  resume(): void {
    this.clockOrigin ??= this.clock.now() - this.time;
    this.scheduleNextEvent();
  }

  pause(): void {
    this.catchUp();
    this.clockOrigin = undefined;
    this.scheduleNextEvent();
  }

  /** Applies a command at the current time, and logs it. A command that throws is not logged. */
  apply(command: CommandOf<M>): void {
    this.catchUp();
    const events = this.model.apply(command);
    this.log.push([this.time, command]);
    this.emit(events);
  }

  /** Advances the model to the current time, unless the game is paused. */
  catchUp(): void {
    if (this.clockOrigin === undefined) return;
    const { maxTime } = this;
    const now = Math.floor(this.clock.now() - this.clockOrigin);
    if (now > maxTime) this.clockOrigin += now - maxTime;
    this.time = Math.max(this.time, Math.min(now, maxTime));
    this.emit(this.model.advanceTo(this.time));
  }

  /** Logs the current game time, so that a replay includes what gravity did after the last command. */
  logCurrentTime(): void {
    if (this.time > this.lastLoggedTime) this.log.push([this.time]);
  }

  /** The latest game time to which `catchUp` may advance in one step. */
  private get maxTime(): number {
    const { nextDue, pausing } = this.model;
    if (pausing?.onStall === false) return Infinity;
    return nextDue === undefined
      ? Math.max(this.time, this.lastLoggedTime + MAX_IDLE_MS)
      : nextDue + MAX_LAG_MS;
  }

  private get lastLoggedTime(): number {
    return this.log.at(-1)?.[0] ?? 0;
  }

  private emit(events: EventOf<M>[]): void {
    if (events.length > 0) for (const listener of this.listeners) listener(events);
    this.scheduleNextEvent();
  }

  /** Sets the alarm for the model's next event. There is no frame timer. */
  private scheduleNextEvent(): void {
    const due = this.isPaused ? undefined : this.model.nextDue;
    if (due === this.alarmDueTime && this.alarm.isSet) return;
    this.alarmDueTime = due;
    if (due === undefined || this.clockOrigin === undefined) this.alarm.clear();
    else this.alarm.set(Math.max(1, this.clockOrigin + due - this.clock.now()), () => this.catchUp());
  }
}
