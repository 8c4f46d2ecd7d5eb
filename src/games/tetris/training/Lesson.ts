import type { Clock } from '../../../core/clock';
import { describeError, InputError } from '../../../core/errors';
import type { GameStore } from '../../../storage/GameStore';
import { WorkerClient } from '../../../workers/WorkerClient';
import type { WorkerTask } from '../../../workers/WorkerTask';
import type { GameEvent } from '../engine/events';
import { type Brief, Dealer } from './Dealer';
import { Logbook } from './Logbook';
import type { Desk, Exercise, Trainer, Verdict } from './Trainer';
import type { judgeAttempt } from './trainingWorker';
import { Try } from './Try';

const JUDGE_TASK: WorkerTask<typeof judgeAttempt> = {
  module: 'games/tetris/training/trainingWorker',
  name: 'judgeAttempt',
};

export interface Classroom {
  readonly clock: Clock;
  readonly store: GameStore;
  readonly seed: number;
  /** What was stored before must not change the deal. */
  readonly isSeeded: boolean;
  /** Something has changed: the board by these events, or else anything. */
  hear(events: readonly GameEvent[]): void;
  warn(text: string): void;
}

/** A sitting with one trainer, with no screen: it deals, judges and keeps the score. Only a first try counts. */
export class Lesson {
  readonly logbook: Logbook;
  /** None while an exercise is being dealt. */
  current: Try | undefined;
  /** With a brisk trainer it is that of the try before. */
  verdict: Verdict | undefined;
  private readonly dealer: Dealer;
  private readonly judge: WorkerClient<typeof judgeAttempt>;
  private readonly warned: Set<string> = new Set();
  private isScored: boolean = false;

  constructor(
    readonly name: string,
    readonly trainer: Trainer,
    private readonly room: Classroom,
    public topic?: string,
  ) {
    const { store, seed, isSeeded } = room;
    const logbook = (this.logbook = new Logbook(store, name));
    const onError = (error: unknown): void =>
      room.warn(`The trainer's search stopped: ${describeError(error)}`);
    const brief = (): Brief => ({
      topic: this.topic,
      scores: (isSeeded ? logbook.sitting : logbook.progress).kinds,
      own: this.own,
    });
    this.dealer = new Dealer(name, trainer, seed, brief, onError);
    this.judge = new WorkerClient(JUDGE_TASK, onError);
    this.guarded(() => logbook.read());
  }

  get isThinking(): boolean {
    return this.dealer.isAwaited || this.judge.isBusy;
  }

  get isDecided(): boolean {
    return this.verdict !== undefined && !this.trainer.isBrisk;
  }

  get topics(): readonly string[] {
    return this.trainer.topics(this.own);
  }

  /** Whether the player made the present topic, and so may remove it. */
  get isTopicOwn(): boolean {
    const { own, topic = '' } = this;
    return own !== undefined && !!this.trainer.collection?.namesIn(own).includes(topic);
  }

  get desk(): Desk {
    return { folder: this.room.store.folder, date: this.room.clock.date() };
  }

  next(): void {
    this.abandon();
    this.verdict = undefined;
    this.deal();
  }

  again(): void {
    this.retry();
  }

  /** Takes the last piece back. */
  undo(): void {
    this.retry(this.current);
  }

  /** The player is about to see the answer. */
  concede(): void {
    this.score(false);
    this.again();
  }

  choose(topic: string | undefined): void {
    this.topic = topic;
    this.dealer.reset();
    this.next();
  }

  /** A try's time does not run while it cannot be seen. */
  pause(): void {
    this.current?.runner.pause();
  }

  resume(): void {
    if (!this.isDecided) this.current?.runner.resume();
  }

  close(): void {
    this.stop();
    this.dealer.reset();
    this.judge.close();
    this.logbook.close();
  }

  private get own(): unknown {
    return this.guarded(() => this.trainer.recall?.(this.desk));
  }

  private deal(): void {
    this.stop();
    this.dealer.deal((exercise) => {
      this.isScored = false;
      this.begin(exercise);
    });
    this.room.hear([]);
  }

  private retry(before?: Try): void {
    const exercise = this.current?.exercise;
    if (!exercise) return;
    this.abandon();
    this.verdict = undefined;
    this.begin(exercise, before);
  }

  private begin(exercise: Exercise, before?: Try): void {
    this.stop();
    this.current = new Try(exercise, this.room.clock, (from, events) => this.hear(from, events), before);
    this.assess(this.current);
  }

  private stop(): void {
    const { current } = this;
    this.current = undefined;
    current?.runner.pause();
    this.judge.cancel();
  }

  private hear(from: Try, events: readonly GameEvent[]): void {
    if (from !== this.current) return;
    this.room.hear(events);
    if (events.some(({ type }) => type === 'locked')) this.assess(from);
  }

  private assess(current: Try): void {
    const { trainer, name } = this;
    const { exercise, attempt } = current;
    const last = attempt.locks.at(-1);
    const verdict = last && trainer.judge(exercise, attempt);
    // After a miss the outline stays to show why, unless a clear has moved the board from under it.
    if (!verdict) current.outline = trainer.outline?.(exercise, attempt) ?? [];
    else if (verdict.isSolved || last.rows.length > 0) current.outline = [];
    if (!last || verdict || !trainer.judgeSlowly) return this.decide(current, verdict);
    this.judge.request({ trainer: name, exercise, attempt }, (later) => this.decide(current, later));
    this.room.hear([]);
  }

  private decide({ exercise, runner }: Try, given: Verdict | undefined): void {
    const { isOver, ending } = runner.model;
    const lost = { isSolved: false, text: ending === 'failed' ? 'No pieces are left.' : 'Topped out.' };
    const verdict = given ?? (isOver ? lost : undefined);
    this.room.hear([]);
    if (!verdict) return;
    this.verdict = verdict;
    this.judge.cancel();
    runner.pause();
    this.score(verdict.isSolved);
    if (this.trainer.isBrisk && verdict.isSolved) this.deal();
    else if (this.trainer.isBrisk) this.begin(exercise);
  }

  /** To walk away from a try that has begun is to miss it. */
  private abandon(): void {
    if (this.current?.locks.length) this.score(false);
  }

  private score(isSolved: boolean): void {
    const exercise = this.current?.exercise;
    if (!exercise || this.isScored) return;
    this.isScored = true;
    this.logbook.add({ kind: exercise.kind, isSolved });
    this.guarded(() => this.trainer.remember?.(this.desk, exercise, isSolved));
  }

  /** A file that cannot be used is named once, and training goes on without it. */
  private guarded<T>(action: () => T): T | undefined {
    try {
      return action();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (!this.warned.has(error.message)) this.room.warn(error.message);
      this.warned.add(error.message);
      return undefined;
    }
  }
}
