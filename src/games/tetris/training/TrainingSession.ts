import type { Clock } from '../../../core/clock';
import { describeError, InputError } from '../../../core/errors';
import type { GameStore } from '../../../storage/GameStore';
import { WorkerClient } from '../../../workers/WorkerClient';
import type { WorkerTask } from '../../../workers/WorkerTask';
import type { GameEvent } from '../engine/events';
import { AttemptRunner } from './AttemptRunner';
import { ExerciseGenerator, type RequestParameters } from './ExerciseGenerator';
import { ProgressStore } from './ProgressStore';
import type { AttemptResult, Exercise, Trainer, TrainerContext } from './Trainer';
import type { judgeAttempt } from './trainingWorker';

const JUDGE_TASK: WorkerTask<typeof judgeAttempt> = {
  module: 'games/tetris/training/trainingWorker',
  name: 'judgeAttempt',
};

/** What a `TrainingSession` needs from the app and from its view. */
export interface TrainingSessionContext {
  readonly clock: Clock;
  readonly store: GameStore;
  readonly seed: number;
  /** The id of the rule set for the exercises. */
  readonly rules: string;
  /** Whether the run has a fixed seed. If so, progress from earlier runs must not affect the exercises. */
  readonly isSeeded: boolean;
  /** Called after every change. `events` are the board's events, and the list is empty for any other change. */
  onChange(events: readonly GameEvent[]): void;
  warn(text: string): void;
}

/**
 * Runs one trainer, without a screen: it generates exercises, judges attempts and records the score.
 * Only the first attempt at an exercise counts.
 */
export class TrainingSession {
  readonly progressStore: ProgressStore;
  /** The current attempt, or undefined while an exercise is being generated. */
  current: AttemptRunner | undefined;
  /**
   * The result of the current attempt. If the trainer advances automatically, it is the result of the previous
   * attempt.
   */
  result: AttemptResult | undefined;
  private readonly generator: ExerciseGenerator;
  private readonly judgeWorker: WorkerClient<typeof judgeAttempt>;
  private readonly shownWarnings: Set<string> = new Set();
  private isScored: boolean = false;

  constructor(
    readonly name: string,
    readonly trainer: Trainer,
    private readonly context: TrainingSessionContext,
    public topic?: string,
  ) {
    const { store, seed, rules, isSeeded } = context;
    const progressStore = (this.progressStore = new ProgressStore(store, name));
    const onError = (error: unknown): void =>
      context.warn(`The trainer's search stopped: ${describeError(error)}`);
    const getParameters = (): RequestParameters => ({
      rules,
      topic: this.topic,
      scores: (isSeeded ? progressStore.sessionProgress : progressStore.progress).kinds,
      data: this.trainerData,
    });
    this.generator = new ExerciseGenerator(name, trainer, seed, getParameters, onError);
    this.judgeWorker = new WorkerClient(JUDGE_TASK, onError);
    this.warnOnInputError(() => progressStore.read());
  }

  get isThinking(): boolean {
    return this.generator.isPending || this.judgeWorker.isBusy;
  }

  get isDecided(): boolean {
    return this.result !== undefined && !this.trainer.autoAdvances;
  }

  get topics(): readonly string[] {
    return this.trainer.getTopics(this.trainerData);
  }

  /** Whether the player added the current topic, and may therefore remove it. */
  get isCustomTopic(): boolean {
    const { trainerData, topic = '' } = this;
    return trainerData !== undefined && !!this.trainer.customTopics?.getNames(trainerData).includes(topic);
  }

  get trainerContext(): TrainerContext {
    return { folder: this.context.store.folder, date: this.context.clock.date() };
  }

  startNext(): void {
    this.recordMissIfStarted();
    this.result = undefined;
    this.requestExercise();
  }

  restart(): void {
    this.retry();
  }

  /** Takes back the last piece. */
  undo(): void {
    this.retry(this.current);
  }

  /** Counts the exercise as missed and restarts it. Call this before showing the answer. */
  concede(): void {
    this.recordResult(false);
    this.restart();
  }

  setTopic(topic: string | undefined): void {
    this.topic = topic;
    this.generator.reset();
    this.startNext();
  }

  /** Stops the attempt's clock, which must not run while the board is hidden. */
  pause(): void {
    this.current?.runner.pause();
  }

  resume(): void {
    if (!this.isDecided) this.current?.runner.resume();
  }

  close(): void {
    this.stopAttempt();
    this.generator.reset();
    this.judgeWorker.close();
    this.progressStore.close();
  }

  private get trainerData(): unknown {
    return this.warnOnInputError(() => this.trainer.loadData?.(this.trainerContext));
  }

  private requestExercise(): void {
    this.stopAttempt();
    this.generator.requestNext((exercise) => {
      this.isScored = false;
      this.startAttempt(exercise);
    });
    this.context.onChange([]);
  }

  private retry(undoFrom?: AttemptRunner): void {
    const exercise = this.current?.exercise;
    if (!exercise) return;
    this.recordMissIfStarted();
    this.result = undefined;
    this.startAttempt(exercise, undoFrom);
  }

  private startAttempt(exercise: Exercise, undoFrom?: AttemptRunner): void {
    this.stopAttempt();
    this.current = new AttemptRunner(
      exercise,
      this.context.clock,
      (source, events) => this.onAttemptEvents(source, events),
      undoFrom,
    );
    this.judgeCurrent(this.current);
  }

  private stopAttempt(): void {
    const { current } = this;
    this.current = undefined;
    current?.runner.pause();
    this.judgeWorker.cancel();
  }

  private onAttemptEvents(source: AttemptRunner, events: readonly GameEvent[]): void {
    if (source !== this.current) return;
    this.context.onChange(events);
    if (events.some(({ type }) => type === 'locked')) this.judgeCurrent(source);
  }

  private judgeCurrent(current: AttemptRunner): void {
    const { trainer, name } = this;
    const { exercise, attempt } = current;
    const lastLock = attempt.locks.at(-1);
    const result = lastLock && trainer.judge(exercise, attempt);
    // After a miss the outline stays to show the right placement, unless a line clear has shifted the board.
    if (!result) current.outline = trainer.getOutline?.(exercise, attempt) ?? [];
    else if (result.isSolved || lastLock.rows.length > 0) current.outline = [];
    if (!lastLock || result || !trainer.judgeInWorker) return this.applyResult(current, result);
    this.judgeWorker.request({ trainer: name, exercise, attempt }, (workerResult) =>
      this.applyResult(current, workerResult),
    );
    this.context.onChange([]);
  }

  private applyResult({ exercise, runner }: AttemptRunner, judged: AttemptResult | undefined): void {
    const { isOver, ending } = runner.model;
    const failure = { isSolved: false, text: ending === 'failed' ? 'No pieces are left.' : 'Topped out.' };
    const result = judged ?? (isOver ? failure : undefined);
    this.context.onChange([]);
    if (!result) return;
    this.result = result;
    this.judgeWorker.cancel();
    runner.pause();
    this.recordResult(result.isSolved);
    if (this.trainer.autoAdvances && result.isSolved) this.requestExercise();
    else if (this.trainer.autoAdvances) this.startAttempt(exercise);
  }

  /** Counts the current attempt as missed if a piece has already been placed. */
  private recordMissIfStarted(): void {
    if (this.current?.locks.length) this.recordResult(false);
  }

  private recordResult(isSolved: boolean): void {
    const exercise = this.current?.exercise;
    if (!exercise || this.isScored) return;
    this.isScored = true;
    this.progressStore.add({ kind: exercise.kind, isSolved });
    this.warnOnInputError(() => this.trainer.saveResult?.(this.trainerContext, exercise, isSolved));
  }

  /** Runs an action that uses a file. If the file is unusable, warns once and lets training continue without it. */
  private warnOnInputError<T>(action: () => T): T | undefined {
    try {
      return action();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (!this.shownWarnings.has(error.message)) this.context.warn(error.message);
      this.shownWarnings.add(error.message);
      return undefined;
    }
  }
}
