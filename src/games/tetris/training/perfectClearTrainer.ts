import { Random } from '../../../core/Random';
import { formatCount } from '../../../text/format';
import { PIECE_TYPES } from '../engine/geometry';
import { withoutActions } from '../engine/rules/RuleSet';
import { findClear, getHeightsToTry, type PerfectClear } from '../solver/findClear';
import { Pattern } from '../solver/Pattern';
import { attemptAt, EXERCISE_RULES, playAnswer } from './play';
import { type Score, solvedIn } from './progress';
import type { Exercise, Position, Trainer } from './Trainer';

const LINES = 4;
/** The pieces that a position takes to clear. The last fills all four rows. */
const SIZES = [3, 4, 5, 6, 7, 8, 9, 10];
const WHOLE = SIZES[SIZES.length - 1];
/** A size is learnt once so many of its recent positions were solved. */
const LEARNT = 3;
/** A queue that is slow to solve is passed over, since another is as good. */
const LIMIT = 50_000;

const { rules } = EXERCISE_RULES;

const nameOf = (size: number): string => formatCount(size, 'piece');

/** Half of a mix is the smallest size that is not yet learnt. */
function sizeFor(scores: readonly Score[], random: Random): number {
  const isLearnt = (size: number): boolean =>
    scores.some((score) => score.name === nameOf(size) && solvedIn(score.recent) >= LEARNT);
  const next = SIZES.find((size) => !isLearnt(size));
  return next !== undefined && random.below(2) === 0 ? next : random.pick(SIZES);
}

/** Not every player has a key for half turns, so no answer needs one. */
function solution(position: Position, lines?: number): PerfectClear | undefined {
  const answer = findClear({ ...position, rules: withoutActions(rules, 'half'), lines, limit: LIMIT });
  return answer.status === 'found' ? answer : undefined;
}

function exerciseOf(position: Position, { lines, steps }: PerfectClear): Exercise {
  const kind = nameOf(steps.length);
  return {
    ...position,
    kind,
    title: 'Perfect clear',
    task: `Clear the board: ${formatCount(lines, 'row')}, with ${kind}.`,
    answer: steps.map(({ played }) => played),
  };
}

/** Solves an empty board from some point in a bag, and stops `size` pieces short. One piece is to spare, for hold. */
function tryDealing(size: number, random: Random): Exercise | undefined {
  const bags = Pattern.parse(`*p${1 + random.below(PIECE_TYPES.length)},*!,*!`);
  const opening = { board: [], held: null, queue: bags.truncate(WHOLE + 1).getRandomQueue(random) };
  const whole = solution(opening, LINES);
  if (!whole) return undefined;
  const { board, queue, held } = attemptAt(playAnswer(exerciseOf(opening, whole), WHOLE - size).game, []);
  const position = { board, queue, held };
  const shortest = solution(position);
  return shortest?.steps.length === size ? exerciseOf(position, shortest) : undefined;
}

export const trainer: Trainer = {
  help: 'Leave the board empty. Every position can be cleared with the pieces shown, of which one is to spare, and any way of doing it counts. After each piece the solver looks again, and says as soon as no perfect clear is left.',
  topics: () => SIZES.map(nameOf),
  dealsSlowly: true,

  deal({ seed, topic, scores }) {
    const random = Random.fromSeed(seed, 'perfect clears');
    const size = SIZES.find((one) => nameOf(one) === topic) ?? sizeFor(scores, random);
    for (;;) {
      const exercise = tryDealing(size, random);
      if (exercise) return exercise;
    }
  },

  judge(_, { locks, ...position }) {
    if (position.board.length === 0)
      return { isSolved: true, text: `A perfect clear, in ${nameOf(locks.length)}.` };
    if (getHeightsToTry({ ...position, rules }).length > 0) return undefined;
    return { isSolved: false, text: `That ${locks.at(-1)?.kind} stands above the rows to clear.` };
  },

  judgeSlowly(_, { board, queue, held }) {
    const { status } = findClear({ rules, board, queue, held });
    return status === 'none' ? { isSolved: false, text: 'No perfect clear is left.' } : undefined;
  },
};
