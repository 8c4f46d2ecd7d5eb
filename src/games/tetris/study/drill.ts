import { Random } from '../../../core/Random';
import { formatCount } from '../../../text/format';
import type { PieceType } from '../engine/geometry';
import { toGreyBoard } from '../engine/Grid';
import { type ClearProblem, countPiecesNeeded } from '../solver/ClearProblem';
import { hasMember, listMembers, uniteBitSets } from '../solver/solutions/bitSet';
import { getSolutionMoves, type Solution } from '../solver/solutions/findSolutions';
import { drawTilesApart } from '../solver/solutions/tiles';
import { perfectClearTrainer } from '../training/perfectClearTrainer';
import type { Exercise, Trainer } from '../training/Trainer';

/** The kind under which Records lists the drills, among the other perfect clears. */
const EXERCISE_KIND = 'Studied boards';
const MAX_MISSED_QUEUES = 100;

/** Some solutions of a studied board, numbered as the study screen lists them. */
export interface SolutionSet {
  readonly title: string;
  /** The id of the rule set to play by. */
  readonly rules: string;
  readonly problem: ClearProblem;
  /** All the queues of the pattern. */
  readonly queues: readonly string[];
  readonly solutions: readonly Solution[];
}

/** The queues that the player has missed, and has not solved since. */
export interface MissedQueues {
  get(): readonly string[];
  set(queues: readonly string[]): void;
}

/** Returns the exercise of playing the queue at `position`. Its answer is the solution at `index`. */
export function createSolutionExercise(set: SolutionSet, index: number, position: number): Exercise {
  const { title, rules, problem, queues, solutions } = set;
  const { board, lines } = problem;
  return {
    kind: EXERCISE_KIND,
    title,
    task: `Clear the board: ${formatCount(lines, 'row')}, with ${formatCount(countPiecesNeeded(problem), 'piece')}.`,
    rules,
    board,
    queue: [...queues[position]] as PieceType[],
    held: null,
    answer: getSolutionMoves(problem, solutions[index], queues, position),
    answerPicture: {
      title: `${getSolutionName(index)} of ${solutions.length}`,
      rows: drawTilesApart(toGreyBoard(board), solutions[index].tiles),
    },
  };
}

/** Creates the trainer that deals the solvable queues of a studied board. It judges as the perfect-clear trainer does. */
export function createDrillTrainer(set: SolutionSet, missed: MissedQueues): Trainer {
  const { queues, solutions } = set;
  const topics = solutions.map((_, index) => getSolutionName(index));
  return {
    ...perfectClearTrainer,
    help: 'Leave the board empty. Every queue that is dealt has a perfect clear, and any way of doing it counts. After a miss you see the solution of the minimal set that fits the queue. A missed queue keeps coming back until you solve it.',
    generatesInWorker: false,
    getTopics: () => topics,

    generate({ seed, topic, previous }) {
      const random = Random.fromSeed(seed, 'drill');
      const chosen = solutions.filter((_, index) => topic === undefined || topics[index] === topic);
      const covered = uniteBitSets(
        chosen.map((solution) => solution.queues),
        queues.length,
      );
      const missedQueues = new Set(missed.get().filter((queue) => queue !== previous?.queue.join('')));
      const all = listMembers(covered);
      const weak = all.filter((position) => missedQueues.has(queues[position]));
      const position = random.pick(weak.length > 0 && random.below(2) === 0 ? weak : all);
      const index = solutions.findIndex(
        (solution) => chosen.includes(solution) && hasMember(solution.queues, position),
      );
      return createSolutionExercise(set, index, position);
    },

    saveResult(_, exercise, isSolved) {
      const queue = exercise.queue.join('');
      const others = missed.get().filter((other) => other !== queue);
      if (!isSolved) missed.set([...others, queue].slice(-MAX_MISSED_QUEUES));
      else if (others.length < missed.get().length) missed.set(others);
    },
  };
}

function getSolutionName(index: number): string {
  return `Solution ${index + 1}`;
}
