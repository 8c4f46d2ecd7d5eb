import { describeError, InputError } from '../../../core/errors';
import { WorkerClient } from '../../../workers/WorkerClient';
import type { WorkerTask } from '../../../workers/WorkerTask';
import type { answerStudy, StudyAnswer, StudyProgress } from './answerStudy';
import { getStudyQuestion, type Study, type StudyQuestion } from './Study';

const STUDY_TASK: WorkerTask<typeof answerStudy> = {
  module: 'games/tetris/study/answerStudy',
  name: 'answerStudy',
};

/** Answers one study at a time in a worker, and keeps what has been found so far. */
export class StudySearch {
  question: StudyQuestion | undefined;
  answer: StudyAnswer = {};
  /** The step in progress, or undefined if no search is running. */
  progress: StudyProgress | undefined;
  private readonly worker: WorkerClient<typeof answerStudy>;

  constructor(private readonly onChange: () => void) {
    this.worker = new WorkerClient(
      STUDY_TASK,
      (error) => this.finish({ refusal: `The search stopped: ${describeError(error)}` }),
      (progress) => this.update(progress, progress.found),
    );
  }

  /** Whether the search was cancelled before it had found everything. */
  get isCancelled(): boolean {
    return !!this.question && !this.progress && !this.answer.minimal && !this.answer.refusal;
  }

  /** Forgets the last answer, and starts on a study. If that cannot be answered, the answer has only the reason. */
  start(study: Study): void {
    this.reset();
    try {
      this.question = getStudyQuestion(study);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return this.finish({ refusal: error.message });
    }
    this.worker.request(this.question, (found) => this.finish(found));
    this.update({ step: 'Starting', done: 0 });
  }

  reset(): void {
    this.cancel();
    this.answer = {};
    this.question = undefined;
  }

  /** Stops the search and its thread. What has been found stays. */
  cancel(): void {
    this.worker.close();
    this.progress = undefined;
  }

  private finish(found: StudyAnswer): void {
    this.cancel();
    this.update(undefined, found);
  }

  private update(progress: StudyProgress | undefined, found?: StudyAnswer): void {
    this.progress = progress;
    this.answer = { ...this.answer, ...found };
    this.onChange();
  }
}
