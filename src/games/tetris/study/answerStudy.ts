import { InputError } from '../../../core/errors';
import { getProblemSpace } from '../solver/ClearProblem';
import { type ClearCount, countClears } from '../solver/countClears';
import {
  findMinimalSet,
  findSolutions,
  type MinimalSet,
  type SolutionList,
} from '../solver/solutions/findSolutions';
import { getQuestionPatterns, type StudyQuestion } from './Study';

/** What is known about a study so far. The parts are found in this order. */
export interface StudyAnswer {
  readonly count?: ClearCount;
  readonly failing?: readonly string[];
  readonly list?: SolutionList;
  readonly minimal?: MinimalSet;
  /** Why the later parts are missing. */
  readonly refusal?: string;
}

/** The step that the search has reached, and how much of it is done, from 0 to 1. */
export interface StudyProgress {
  readonly step: string;
  readonly done: number;
  /** The parts of the answer that were found just before this step. */
  readonly found?: StudyAnswer;
}

/** Answers a study, on a worker thread. Each part is reported as soon as it is known, and the last is returned. */
export function answerStudy(
  question: StudyQuestion,
  onProgress: (progress: StudyProgress) => void,
): StudyAnswer {
  const startStep = (step: string, found?: StudyAnswer): ((done: number) => void) => {
    let shownPercent = 0;
    onProgress({ step, done: 0, found });
    return (done) => {
      if (Math.floor(100 * done) === shownPercent) return;
      shownPercent = Math.floor(100 * done);
      onProgress({ step, done });
    };
  };
  const { problem } = question;
  const patterns = getQuestionPatterns(question);
  const failing: string[] = [];
  const count = countClears(getProblemSpace(problem), patterns.getQueues(), problem.rules, {
    onFailing: (queue) => failing.push(queue),
    onProgress: startStep('Counting the queues'),
  });
  try {
    const list = findSolutions(
      problem,
      patterns,
      startStep('Finding the solutions', { count, failing: failing.sort() }),
    );
    return { minimal: findMinimalSet(list, startStep('Finding a minimal set', { list })) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { refusal: error.message };
  }
}
