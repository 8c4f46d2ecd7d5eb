import { Random } from '../../../core/Random';
import { formatCount } from '../../../text/format';
import { PIECE_TYPES } from '../engine/geometry';
import { getRuleSet } from '../engine/rules';
import { withoutActions } from '../engine/rules/RuleSet';
import { findClear, getHeightsToTry, type PerfectClear } from '../solver/findClear';
import { QueuePattern } from '../solver/QueuePattern';
import { getAttempt, playAnswer } from './exerciseGame';
import { countSolved, type TrainingScore } from './progress';
import type { Exercise, ExercisePosition, Trainer } from './Trainer';

const LINES = 4;
/** The exercise sizes, as the number of pieces needed for the clear. The largest fills all four rows. */
const SIZES = [3, 4, 5, 6, 7, 8, 9, 10];
const FULL_SIZE = SIZES[SIZES.length - 1];
/** A size counts as learnt once this many of its recent exercises have been solved. */
const SOLVES_TO_LEARN = 3;
/** A queue that takes more search than this is skipped, because any other queue is as good. */
const SEARCH_LIMIT = 50_000;

const formatSize = (size: number): string => formatCount(size, 'piece');

/** Picks a size for a mix: half of the time the smallest size not yet learnt, and otherwise a random size. */
function pickSize(scores: readonly TrainingScore[], random: Random): number {
  const isLearnt = (size: number): boolean =>
    scores.some((score) => score.name === formatSize(size) && countSolved(score.recent) >= SOLVES_TO_LEARN);
  const next = SIZES.find((size) => !isLearnt(size));
  return next !== undefined && random.below(2) === 0 ? next : random.pick(SIZES);
}

/** Finds a perfect clear without half turns, because not every player has a key for them. */
function findSolution(position: ExercisePosition, lines?: number): PerfectClear | undefined {
  const rules = withoutActions(getRuleSet(position.rules), 'half');
  const answer = findClear({ ...position, rules, lines, limit: SEARCH_LIMIT });
  return answer.status === 'found' ? answer : undefined;
}

function createExercise(position: ExercisePosition, { lines, steps }: PerfectClear): Exercise {
  const kind = formatSize(steps.length);
  return {
    ...position,
    kind,
    title: 'Perfect clear',
    task: `Clear the board: ${formatCount(lines, 'row')}, with ${kind}.`,
    answer: steps.map(({ played }) => played),
  };
}

/**
 * Solves an empty board, starting part of the way through a bag, and plays the solution until `size` pieces remain.
 * The queue has one extra piece for hold. Returns undefined if there is no solution, or if the position has a shorter
 * one.
 */
function tryGenerate(rules: string | undefined, size: number, random: Random): Exercise | undefined {
  const bags = QueuePattern.parse(`*p${1 + random.below(PIECE_TYPES.length)},*!,*!`);
  const start = { rules, board: [], held: null, queue: bags.truncate(FULL_SIZE + 1).getRandomQueue(random) };
  const fullSolution = findSolution(start, LINES);
  if (!fullSolution) return undefined;
  const { board, queue, held } = getAttempt(
    playAnswer(createExercise(start, fullSolution), FULL_SIZE - size).game,
    [],
  );
  const position = { rules, board, queue, held };
  const shortest = findSolution(position);
  return shortest?.steps.length === size ? createExercise(position, shortest) : undefined;
}

/** Trains finishing a perfect clear from a partly built board. */
export const perfectClearTrainer: Trainer = {
  help: 'Leave the board empty. Every position can be cleared with the pieces shown, of which one is to spare, and any way of doing it counts. After each piece the solver looks again, and says as soon as no perfect clear is left.',
  getTopics: () => SIZES.map(formatSize),
  generatesInWorker: true,

  generate({ seed, rules, topic, scores }) {
    const random = Random.fromSeed(seed, 'perfect clears');
    const size = SIZES.find((candidate) => formatSize(candidate) === topic) ?? pickSize(scores, random);
    for (;;) {
      const exercise = tryGenerate(rules, size, random);
      if (exercise) return exercise;
    }
  },

  judge({ rules }, { locks, ...position }) {
    if (position.board.length === 0)
      return { isSolved: true, text: `A perfect clear, in ${formatSize(locks.length)}.` };
    if (getHeightsToTry({ ...position, rules: getRuleSet(rules) }).length > 0) return undefined;
    return { isSolved: false, text: `That ${locks.at(-1)?.kind} stands above the rows to clear.` };
  },

  judgeInWorker({ rules }, { board, queue, held }) {
    const { status } = findClear({ rules: getRuleSet(rules), board, queue, held });
    return status === 'none' ? { isSolved: false, text: 'No perfect clear is left.' } : undefined;
  },
};
